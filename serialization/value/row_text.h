#pragma once

#include "serialization/tree/tree.h"

/// Vectors, rotators and colours as one text: `X=1,Y=2,Z=3`.
namespace sw {

/// Whether the node is a few numbers that are read and typed together.
bool isNumberRow(const Node& node);
/// In stored order; colours always as R, G, B, A.
std::vector<Node> rowMembers(const Node& node);
std::string rowText(const Node& node);

/// Takes `1,2,3`, `1 2 3`, `(X=1,Z=3)` and, for a colour of bytes, `#RRGGBB[AA]`. Unnamed numbers of a
/// colour are R, G, B and A, however it is stored. Yields each member that is given, with its text.
Result<std::vector<std::pair<NodeId, std::string>>> parseRowText(const Node& node, std::string_view typed);

} // namespace sw

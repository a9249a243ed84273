#pragma once

#include "serialization/tree/tree.h"

/// How a Value relates to a node that is already in a tree.
namespace sw {

/// Whether both can name one type. What either leaves out, as older engines do, is no difference.
bool typesAgree(const TypeName& a, const TypeName& b);

/// Whether assigning `value` to `node` would change nothing. The node's own name is not compared.
bool holdsValue(const Node& node, const Value& value);

/// For each child of `value`, the child of the struct `node` with its name, C array index and repeat; or a
/// null node.
std::vector<Node> pairByName(const Node& node, const Value& value);

} // namespace sw

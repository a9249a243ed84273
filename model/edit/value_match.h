#pragma once

#include "serialization/tree/tree.h"
#include "serialization/value/type_agreement.h"

/// How a Value relates to a node that is already in a tree.
namespace sw {

/// Whether assigning `value` to `node` would change nothing. The node's own name is not compared.
bool holdsValue(const Node& node, const Value& value);

/// For each child of `value`, the child of the struct `node` with its name, C array index and repeat; or a
/// null node.
std::vector<Node> pairByName(const Node& node, const Value& value);

} // namespace sw

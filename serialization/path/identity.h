#pragma once

#include "serialization/tree/tree.h"

namespace sw {

/// The leaves whose values tell an element of an array, set or map from its siblings, in any file:
/// those of a map entry's key or a set's element; otherwise the child marked Shape::identifies, or
/// a record's path, name, id or GUID. None when only its position does. Siblings may still share one.
std::vector<Node> identityLeaves(const Node& element);

/// Their values as one string, for matching; empty when there are none.
std::string identityKey(const Node& element);

/// Equal for the elements of a set or map whose keys the engine takes for one: it ignores the case of text.
std::string engineKeyOf(const Node& element);

} // namespace sw

#pragma once

#include "model/document/snapshot.h"

namespace sw {

/// The properties that `list` lacks and that its peers have: other objects of the same class, or other
/// records of the same array. One example node for each. Absent means "class default", not zero.
std::vector<Node> absentProperties(const Node& list, const ObjectGraph& objects);

} // namespace sw

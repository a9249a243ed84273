#pragma once

#include "model/graph/object_graph.h"

namespace sw {

/// Whether a member only says which object or file this is, as a class, an outer, an id or a header does.
bool isBookkeeping(const Node& member, const ObjectGraph& objects);

} // namespace sw

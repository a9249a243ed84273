#pragma once

#include "model/document/snapshot.h"

namespace sw {

/// Where to look to see how `after` differs from `before`, two states of one opening: a changed value, an
/// added node, or the neighbour of a removed one. A change within `near` comes first. noNode for none.
NodeId firstChange(const Snapshot& before, const Snapshot& after, NodeId near);

} // namespace sw

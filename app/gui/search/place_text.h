#pragma once

#include "model/document/snapshot.h"
#include "model/graph/object_graph.h"

#include <QString>

namespace sw {

/// Short enough for a column: the middle of a long name goes.
QString briefName(const SavedObject& object);
/// Where a node is, as a person would say it: `Chest_1 › Loot › Gold`.
QString placeText(const Snapshot& snapshot, const Node& node);
/// displayValue(), but only the end of a path or an enumerator, whose beginnings are all alike.
QString briefValue(const Node& node);

} // namespace sw

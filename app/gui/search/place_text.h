#pragma once

#include "model/document/snapshot.h"

#include <QString>

namespace sw {

/// Where a node is, as a person would say it: `Chest_1 › Loot › Gold`.
QString placeText(const Snapshot& snapshot, const Node& node);

} // namespace sw

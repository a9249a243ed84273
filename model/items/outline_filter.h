#pragma once

#include "model/document/snapshot.h"

#include <QString>

namespace sw {

/// What the outliner's filter box leaves, as nodes for an Outline: the rows whose names, classes and outers
/// have all the words, and the properties that complete some of them. Where there are none, the properties
/// that have all. Call it in a job.
std::vector<NodeId> filterOutline(const SnapshotPtr& snapshot, const QString& words,
                                  const Progress* progress);

} // namespace sw

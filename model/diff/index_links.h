#pragma once

#include "model/diff/comparer.h"

namespace sw {

/// Whether a number of any name may be an outer's position.
bool profilesNameOuterIndex(const Snapshot& snapshot);

/// Compares again the lists whose records name their outers by position, now by the outers themselves.
/// Renumbering is then no difference, and neither is what parallel lists do to keep in step.
void reconcileIndexLinks(Pairing& root, const BySide<SnapshotPtr>& snapshots, const Comparer& comparer);

} // namespace sw

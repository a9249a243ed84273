#pragma once

#include "model/diff/diff.h"

namespace sw {

/// For each property that one side lacks and whose default the project knows: ignores it where the other side
/// holds just that default. Returns each side with its other such properties set to their defaults, or null.
BySide<SnapshotPtr> weighDefaults(Pairing& root, const BySide<SnapshotPtr>& snapshots);

} // namespace sw

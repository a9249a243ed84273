#pragma once

#include "model/document/snapshot_pairs.h"
#include "model/scenario/lasting_path.h"

namespace sw {

/// Carries paths from the save that they were written for to another, in which the game may have renumbered
/// or moved their objects. Both saves must outlive it. It may pair their objects, so use it in a job.
class PathFollower {
public:
    PathFollower(const Snapshot& from, const Snapshot& to);

    /// The path as it is, unless the object that it names is only found in `to` under another spelling.
    Path follow(const Path& path);
    /// Whether follow() could change this path, for any save.
    static bool namesAnObject(const Snapshot& from, const Path& path);

private:
    const Snapshot& m_from;
    const Snapshot& m_to;
    BySide<ChildIndex> m_indexes;
    std::optional<ObjectPairs> m_pairs;
    LastingSpeller m_speller;
};

} // namespace sw

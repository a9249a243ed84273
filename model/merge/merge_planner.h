#pragma once

#include "model/document/snapshot_paths.h"
#include "model/graph/object_graph.h"
#include "model/merge/merge.h"

#include <map>

namespace sw {

/// Walks their changes, and makes of each a step for ours, a conflict, or nothing if we made it too.
class MergePlanner {
public:
    explicit MergePlanner(Merge& merge);

    void run();

private:
    using Step = Merge::Step;
    /// Our additions to one parent, by what they are matched by.
    using Additions = std::multimap<std::uint64_t, Node>;

    void visit(const Pairing& theirs);
    void visitRemoved(const Pairing& theirs);
    void visitAdded(const Pairing& theirs);
    void visitMoved(const Pairing& theirs, const Diff::Found& ours);
    void visitName(const Pairing& theirs, const Diff::Found& ours);
    void visitWhole(const Pairing& theirs, const Diff::Found& ours);

    std::optional<std::size_t> conflictOverRemovedOuter(const Node& theirs);
    std::size_t restore(const Node& base);
    bool changedByUs(const Node& base) const;
    std::optional<std::size_t> conflictOverRemoval(const Node& base);
    bool hasOurWorkBelow(ObjectIndex ours) const;
    Additions& ourAdditionsTo(const Node& base);
    bool agree(const Node& ours, const Node& theirs) const;
    std::size_t addConflict(Conflict::Kind kind, const Node& base, const Node& ours, const Node& theirs);

    Merge& m_merge;
    const Diff& m_ours;
    const Diff& m_theirs;
    const Snapshot& m_base;
    const Snapshot& m_ourSave;
    const Snapshot& m_theirSave;
    PathSpeller m_baseSpeller{PathStyle::ByIdentity, objectsOf(m_base)};
    PathSpeller m_theirSpeller{PathStyle::ByIdentity, objectsOf(m_theirSave)};
    std::unordered_map<NodeId, Additions> m_additions;
    std::unordered_map<NodeId, std::size_t> m_restored;                ///< By the node in the base.
    std::unordered_map<NodeId, std::optional<std::size_t>> m_removals; ///< Likewise.
    std::unordered_map<NodeId, std::size_t> m_contested;               ///< By the node that they added.
};

} // namespace sw

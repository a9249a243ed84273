#pragma once

#include "model/diff/diff.h"
#include "model/edit/editor.h"

#include <unordered_map>

namespace sw {

enum class Choice : std::uint8_t { Open, Ours, Theirs, Both };

/// A place that both sides changed, each in its own way. Nodes are null where a save lacks them.
struct Conflict {
    enum class Kind : std::uint8_t {
        BothChanged,
        BothAdded,
        BothMoved,
        BothRenamed,
        OursRemoved,   ///< What they changed, or added to.
        TheirsRemoved, ///< What we changed, or added to.
    };

    Kind kind;
    std::string path;
    Node base, ours, theirs;
    /// Whether Choice::Both can add their element or object next to ours. Elsewhere it keeps ours.
    bool canKeepBoth = false;

    Message reason() const;
    /// One of the three nodes in a few words.
    QString textOf(const Node& node) const;
};

struct Merged {
    SnapshotPtr snapshot; ///< An edit of ours; or theirs itself, where ours is still the base.
    /// The errors that `check` finds in it and in neither side. It should not be written with any.
    std::vector<Error> problems{};
    std::vector<Error> warnings{};
};

class Merge;
using MergePtr = std::shared_ptr<const Merge>;

/// What it takes to bring their changes since `base` into ours. It never changes; any thread may read it.
class Merge {
public:
    /// Their changes that are noise are left out. Saves of different formats, and damaged ones, are refused.
    static Result<MergePtr> plan(const SnapshotPtr& base, const SnapshotPtr& ours, const SnapshotPtr& theirs,
                                 const NoiseRules& noise = {}, Progress* progress = nullptr);

    const std::vector<Conflict>& conflicts() const { return m_conflicts; }
    /// From the base to each side.
    const Diff& ours() const { return *m_ours; }
    const Diff& theirs() const { return *m_theirs; }

    /// `choices` has an entry for each conflict. An open one stays as we have it.
    Result<Merged> apply(std::span<const Choice> choices, Progress* progress = nullptr) const;

    Merge(DiffPtr ours, DiffPtr theirs);

private:
    friend class MergePlanner;

    /// One edit of ours. It is made unless it belongs to a conflict that is not settled their way.
    struct Step {
        enum class Kind : std::uint8_t { Overwrite, Rename, Add, Move, Remove };

        Kind kind;
        NodeId theirs = noNode; ///< For Remove, the parent that lacks it.
        NodeId ours = noNode;
        std::optional<std::size_t> conflict{};
    };

    Node oursFor(const Node& theirs) const;
    bool isFastForward() const;
    Status carryOver(Editor& editor, std::span<const Choice> choices) const;

    DiffPtr m_ours, m_theirs;
    std::vector<Conflict> m_conflicts;
    std::vector<Step> m_steps;
    std::unordered_map<NodeId, NodeId> m_addedByBoth; ///< From theirs to ours.
};

} // namespace sw

#pragma once

#include "model/knowledge/knowledge.h"
#include "serialization/archive/progress.h"

#include <QString>
#include <unordered_map>

namespace sw {

class Editor;

/// A property that a struct lacks. Views show and edit a stand-in: the property as it would be, in a scratch
/// copy of the save.
struct AbsentProperty {
    std::string name;
    std::uint32_t arrayIndex;
    TypeName type;
    bool isIndexed = arrayIndex != 0; ///< A script's `a[0]` is too.
    bool hasDefault = false;          ///< Otherwise the stand-in holds zeros, which mean nothing.
    std::uint32_t row = 0;            ///< Before which of its list's children it belongs.
    NodeId standIn = noNode;
    SnapshotPtr scratch{}; ///< The same for all that were found together.

    QString label() const;
    bool operator==(const AbsentProperty& other) const
    {
        return standIn == other.standIn && name == other.name;
    }
};
/// By the list that lacks them, which may lie in a stand-in itself.
using AbsentLists = std::unordered_map<NodeId, std::vector<AbsentProperty>>;

/// Finds absent properties. Its first answer takes a pass over the save, so keep it, and ask it in a job.
class AbsentFinder {
public:
    explicit AbsentFinder(const Snapshot& snapshot);

    /// Whether its answer for these would hold for a later state too.
    bool suits(const Snapshot& snapshot, std::span<const NodeId> branches) const;
    /// What these lack, and what the empty structs among their children do.
    AbsentLists find(std::span<const NodeId> branches);
    /// Ends a pass that is under way. Its answers are of no use after that.
    void abandon() { m_progress.cancel(); }

private:
    void collect(const Node& list, AbsentLists& found, int depth);
    std::vector<AbsentProperty> makeStandIns(const Node& list);

    SnapshotPtr m_base;
    Progress m_progress;
    std::mutex m_mutex;
    Tree m_scratch;
    Knowledge m_knowledge;
    AbsentLists m_made;
};

AbsentLists findAbsent(const Snapshot& snapshot, std::span<const NodeId> lists);

/// The way from a list in the save down to a stand-in, or to a part of one.
class AbsentRoute {
public:
    AbsentRoute(const Snapshot& save, const Node& standIn);

    /// Where it leads in a later state, or in that state's scratch copy; a null node if nowhere.
    Node followIn(const Tree& tree) const;
    /// Adds no more to the save than the way needs, and returns its end. Without `isTypedNext`, an enum gets
    /// an entry.
    Result<NodeId> add(Editor& editor, bool isTypedNext) const;

private:
    struct Step {
        KnownProperty property;
        std::uint32_t row;
    };
    static Node follow(const Node& parent, const Step& step);

    NodeId m_list;
    std::vector<Step> m_steps;
};

} // namespace sw

#pragma once

#include "model/document/snapshot.h"
#include "serialization/path/child_index.h"
#include "serialization/path/path.h"

#include <functional>
#include <set>

namespace sw {

class EnumEntries;
class Knowledge;
struct Fault;

/// One transaction: edits to a private copy of a snapshot. finish() yields the next snapshot. An edit that
/// fails changes nothing, and all fail once `progress` is cancelled. Any one thread may use it.
///
/// These edits keep each node valid (types, ranges, the engine's rules, derived fields), and errors carry the
/// node's path. They know nothing of objects: what users ask for goes through model/verbs/verbs.h.
class Editor {
public:
    explicit Editor(SnapshotPtr base, const Progress* progress = nullptr);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// These nodes follow the edits, and live as long as the editor.
    Node root() const { return m_tree.root(); }
    Node node(NodeId id) const { return m_tree.node(id); }
    /// Fails for a node that is no longer in the tree.
    Result<Node> existing(NodeId id) const;
    const Tree& tree() const { return m_tree; }
    const Snapshot& base() const { return *m_base; }
    const FormatTraits& traits() const { return m_base->save().info.traits; }
    bool isScript() const { return traits().sourceOf != nullptr; }
    /// Of the edited tree. After an edit that can have changed it, this takes a copy of the whole graph.
    std::shared_ptr<const ObjectGraph> objects();
    /// The same as a working graph (model/graph/graph_follower.h), which costs only what the edits touched,
    /// provided that the last one was let go.
    std::shared_ptr<const ObjectGraph> workingObjects();
    /// A working graph, perhaps from before the latest edits, but from when `id` was in the tree: enough to
    /// tell what that node is.
    std::shared_ptr<const ObjectGraph> objectsKnowing(NodeId id);
    /// The node, or why it cannot take this many more children.
    Result<Node> resizableParent(NodeId id, std::uint32_t added) const;
    /// As sw::select() from the root, with indexes that follow the edits.
    Result<std::vector<Node>> select(const Path& path) { return sw::select(root(), path, pathContext()); }
    PathContext pathContext();
    /// The child of a struct that goes by this name and C array index, or a null node.
    Node property(const Node& parent, std::string_view name, std::uint32_t arrayIndex);
    ChildIndex& index() { return m_index; }
    /// Of the save as the editor found it. The first call takes a pass over that.
    EnumEntries& enumEntries();
    /// It follows the edits.
    Knowledge& knowledge();

    /// A leaf, a branch's primary leaf, or a stream's stored bytes. A string may be text as a user typed it.
    Status set(NodeId id, const Scalar& value);
    /// Makes a node equal to `value`, whatever its kind. It keeps its id and name, and the bytes of what is
    /// equal.
    Status assign(NodeId id, const Value& value);
    /// `row` is clamped to the rows that are not pinned, so `atEnd` appends.
    Result<NodeId> insert(NodeId parent, std::uint32_t row, const Value& value);
    /// Appends Knowledge::newElement(). In a set or map it gets an unused key, unless `fill` gives it one.
    Result<NodeId> appendBlank(NodeId parent, const std::function<Status(NodeId)>& fill = {});
    /// Gives an entry to the enums in a new node that have none.
    Status giveKnownEntries(const Node& blank);
    /// A byte-exact copy, right after the original. In a set or map the copy gets an unused key, unless
    /// `fill` gives it one.
    Result<NodeId> duplicate(NodeId id, const std::function<Status(NodeId)>& fill = {});
    Status remove(std::span<const NodeId> ids);
    /// Among its siblings; `row` is where it ends up.
    Status move(NodeId id, std::uint32_t row);
    /// Where the format lets users choose names; see BranchCodec::rename().
    Status rename(NodeId id, std::string_view name);
    /// Back to what it is in `earlier`, a snapshot of the same opening. One that was added since is removed.
    Status revert(NodeId id, const Snapshot& earlier);

    /// Runs `edits` as one: the engine's rules hold only at its end, and a failure takes them all back.
    Status together(const std::function<Status()>& edits);

    /// Something that the user should hear although the edit goes ahead, such as a narrowed number.
    void warn(Error warning) { m_warnings.push_back(std::move(warning)); }
    const std::vector<Error>& warnings() const { return m_warnings; }
    /// For an edit that the game would reject or misread: fails with ErrorCode::BreaksRule, or only warns
    /// if the edit is forced.
    Status refuseUnlessForced(Error fault);
    void setForced(bool forced) { m_isForced = forced; }
    /// After an edit that may have broken outers, names or references; see warnOfBrokenObjects().
    void noteObjectsUnchecked() { m_objectsAreUnchecked = true; }
    /// The same, unless `place` lies among an object's own properties.
    void noteObjectsUnchecked(const Node& place);
    bool objectsAreUnchecked() const { return m_objectsAreUnchecked; }

    bool hasChanges() const { return m_tree.stamp() != m_base->tree().stamp(); }
    SnapshotPtr finish();

    static constexpr std::uint32_t atEnd = 0xFFFF'FFFF;

private:
    Result<NodeId> insertThen(NodeId parent, std::uint32_t row, const Value& value,
                              const std::function<Status(NodeId)>& fill);
    void noteComingOrGoing(const Node& node);
    Status afterEdit(const Node& node);
    Status afterWriting(const Node& node);
    Status checkKeys();
    Status checkWritten();
    void askProject(const Node& written, std::map<NodeId, Fault>& faults);
    std::vector<std::string> entriesFor(const Node& leaf);
    Status checkLocations(const Node& written);
    void withdrawDoubts(const std::set<NodeId>& rewritten);
    bool hasTwin(const Node& element);
    Status giveUnusedKey(const Node& element);
    void warnOfNarrowing(const Node& node, const Value& wanted);

    Status assignNode(const Node& node, const Value& value);
    Status assignInPlace(const Node& node, const Value& value);
    Status assignMembers(const Node& node, const Value& value);
    Status assignProperties(const Node& node, const Value& value);
    Status assignElements(const Node& node, const Value& value);
    Status rebuild(const Node& node, const Value& value);
    Status setStream(const Node& node, const Scalar& bytes);

    SnapshotPtr m_base;
    const Progress* m_progress;
    Tree m_tree;
    std::shared_ptr<const ObjectGraph> m_graph; ///< Null once an edit can have changed it.
    std::shared_ptr<const ObjectGraph> m_latestGraph;
    /// Perhaps from before the latest edits, but none of those changed which objects there are or their
    /// names.
    std::shared_ptr<const ObjectGraph> m_namingGraph;
    std::vector<Error> m_warnings;
    ChildIndex m_index;
    std::vector<NodeId> m_keysToCheck;       ///< Elements of sets and maps whose key was edited.
    std::vector<NodeId> m_written;           ///< New values that the engine's rules have yet to see.
    std::map<NodeId, std::string> m_doubted; ///< The quaternions that were warned of, and their paths.
    std::shared_ptr<EnumEntries> m_enumEntries;
    std::shared_ptr<Knowledge> m_knowledge;
    int m_openGroups = 0;
    bool m_objectsAreUnchecked = false;
    bool m_isForced = false;
};

} // namespace sw

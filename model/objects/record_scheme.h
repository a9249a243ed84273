#pragma once

#include "model/graph/path_index.h"
#include "model/graph/record_finder.h"
#include "model/objects/scheme.h"

#include <set>
#include <unordered_map>

namespace sw {

/// Unreal's way: a record for each object, in lists, and references that are paths.
/// Each of its jobs has a file: record_index, record_references, record_names, record_edits,
/// record_duplication and record_checks.
class RecordScheme final : public Scheme {
public:
    explicit RecordScheme(std::vector<std::shared_ptr<const Profile>> profiles)
        : m_profiles(std::move(profiles))
    {
    }

    std::vector<SavedObject> collect(const Tree& tree) override;
    bool dependsOn(const Node& leaf) const override;
    bool holdsName(const Node& leaf, ObjectIndex object) const override;
    bool isRecordList(NodeId list) const override { return m_listsByNode.contains(list); }
    const RecordList* recordList(NodeId list) const override;
    std::optional<ObjectIndex> indexLink(const Node& leaf) const override;
    std::vector<NodeId> placingLeaves(ObjectIndex object) const override;

    bool mayRefer(const Shape& shape) const override;
    ObjectIndex targetOf(const Node& reference) const override;
    bool needs(const Node& reference, const ObjectSet& objects) const override;
    bool maintains(const Node& reference) const override;
    Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const override;

    Status remove(Editor& editor, std::span<const ObjectIndex> objects) const override;
    Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                             std::optional<std::string_view> name) const override;
    Status rename(Editor& editor, ObjectIndex object, std::string_view name,
                  bool updateReferences) const override;
    Result<NodeId> move(Editor& editor, ObjectIndex object, ObjectIndex outer) const override;
    Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const override;
    Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const override;

    void check(const Tree& tree, ProblemList& problems) const override;

private:
    enum class OuterBy : std::uint8_t { Nothing, Index, Path, Name, Level, Nesting };

    /// How a saved object is tied to the others.
    struct Ties {
        OuterBy outerBy = OuterBy::Nothing;
        NodeId indexed = noNode;      ///< The record or external outer at its outer index.
        std::string_view outerText{}; ///< The outer's path or name, as the record has it.
    };
    /// A leaf and the text that it is to have.
    struct Rewrite {
        NodeId leaf;
        std::string text;
    };
    class Indexer;
    class Renumbering;
    class Duplication;

    bool isSaved(ObjectIndex object) const { return object < m_records.size(); }
    const RecordList& listOf(ObjectIndex object) const { return m_lists[m_records[object].list]; }
    NodeId fieldOf(ObjectIndex object, RecordField field) const { return m_records[object].fields[field]; }

    bool isOwnPath(const Node& leaf, ObjectIndex target) const;
    /// The flag that says that the level makes this actor, if it is set.
    NodeId placedFlagOf(const Tree& tree, ObjectIndex object) const;
    void warnIfPlaced(Editor& editor, std::span<const ObjectIndex> objects) const;
    Node childListOf(const Tree& tree, ObjectIndex object) const;
    /// The entry for `object` in its outer's list of children, if there is one.
    Node childListEntry(const Tree& tree, ObjectIndex object) const;
    /// The entries for `object` in the lists that have one for each record.
    std::vector<Node> parallelEntries(const Tree& tree, ObjectIndex object) const;

    Result<std::string> completePathOf(const Tree& tree, ObjectIndex object, const Node& place) const;
    Status clearReferences(Editor& editor, std::span<const NodeId> references) const;
    Status listAsChild(Editor& editor, ObjectIndex outer, const Value& entry, std::string_view path) const;
    /// Adds what changes in the fields of `member` when the path of `object` becomes `path`.
    void rewriteFields(const Tree& tree, ObjectIndex member, ObjectIndex object, std::string_view path,
                       std::vector<Rewrite>& rewrites) const;
    void rewriteReferences(const Node& root, ObjectIndex object, std::string_view path, bool maintainedOnly,
                           std::vector<Rewrite>& rewrites) const;
    void rewriteName(const Tree& tree, ObjectIndex object, std::string_view name,
                     std::vector<Rewrite>& rewrites) const;
    std::vector<Rewrite> rewritesForPath(Editor& editor, ObjectIndex object, std::string_view path,
                                         bool updateReferences) const;
    void warnOfHiddenReferences(Editor& editor, const Node& root, const ObjectSet& objects,
                                bool skipTheirRecords) const;
    static Status apply(Editor& editor, std::span<const Rewrite> rewrites);

    bool hasName(ObjectIndex object) const;
    ObjectIndex namesakeUnder(ObjectIndex outer, ObjectIndex object, std::string_view name) const;
    Status checkName(const Tree& tree, ObjectIndex object, std::string_view name, bool forCopy) const;
    std::string unusedNameFor(const Tree& tree, ObjectIndex object, std::vector<std::string>& given) const;
    Status refuseUnlessSaved(const Tree& tree, ObjectIndex object) const;
    Status setOuter(Editor& editor, ObjectIndex object, ObjectIndex outer, Renumbering& renumbering) const;
    Result<NodeId> moveNested(Editor& editor, ObjectIndex object, ObjectIndex outer) const;
    Status moveRecord(Editor& editor, ObjectIndex object, std::uint32_t row) const;
    Status moveBehind(Editor& editor, ObjectIndex object, ObjectIndex outer) const;
    Status settleInserted(Editor& editor, ObjectIndex object) const;
    Status emptyChildList(Editor& editor, ObjectIndex object) const;

    void checkOuter(const Tree& tree, ObjectIndex object, ProblemList& problems) const;
    void checkProfileFields(const Tree& tree, ProblemList& problems) const;
    void checkNames(const Tree& tree, ProblemList& problems) const;
    /// Each class with the names of the children that its objects have; filled on first use.
    using ChildNames = std::set<std::pair<std::string_view, std::string_view>>;
    bool mustBeSaved(ObjectIndex outer, std::string_view childName, ChildNames& known) const;
    void checkReference(const Node& reference, ChildNames& known, ProblemList& problems) const;

    std::vector<std::shared_ptr<const Profile>> m_profiles;
    std::vector<RecordList> m_lists;
    std::vector<FoundRecord> m_records; ///< Parallel to the saved objects, as is m_ties.
    std::vector<Ties> m_ties;
    std::unordered_map<NodeId, std::uint32_t> m_listsByNode; ///< Also by their external outers.
    PathIndex m_paths;
};

} // namespace sw

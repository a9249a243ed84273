#pragma once

#include "model/graph/object_reader.h"
#include "model/graph/path_index.h"
#include "model/graph/record_finder.h"

#include <unordered_map>
#include <unordered_set>

namespace sw {

enum class OuterBy : std::uint8_t { Nothing, Index, Path, Name, Level, Nesting };

/// How a saved object is tied to the others.
struct Ties {
    OuterBy outerBy = OuterBy::Nothing;
    NodeId indexed = noNode;      ///< The record or external outer at its outer index.
    std::string_view outerText{}; ///< The outer's path or name, as the record has it.
};

/// The records of an Unreal save: where each lies, which of its fields tell about its object, and what
/// ties it to its outer.
class RecordIndex {
public:
    RecordIndex() = default;
    RecordIndex(const RecordIndex& other, const NewPlaces& places);

    /// Fills the index, and returns the objects for the graph.
    std::vector<SavedObject> collect(const Tree& tree,
                                     std::span<const std::shared_ptr<const Profile>> profiles);

    std::span<const RecordList> lists() const { return m_lists; }
    /// Parallel to the saved objects, as is ties().
    std::span<const FoundRecord> records() const { return m_records; }
    std::span<const Ties> ties() const { return m_ties; }
    const PathIndex& paths() const { return m_paths; }
    /// The list whose records or external outers this node holds, or null.
    const RecordList* listAt(NodeId node) const;

    bool hasIndexedLists() const { return m_hasIndexedLists; }
    /// Whether the leaf is one of those that tell about this saved object.
    bool isFieldOf(ObjectIndex object, NodeId leaf) const;
    /// The record or external outer at the object's outer index, as `tree` has it now; or noNode.
    NodeId nodeAtOuterIndex(const Tree& tree, ObjectIndex object) const;

    bool isSaved(ObjectIndex object) const { return object < m_records.size(); }
    const RecordList& listOf(ObjectIndex object) const { return m_lists[m_records[object].list]; }
    NodeId fieldOf(ObjectIndex object, RecordField field) const { return m_records[object].fields[field]; }
    bool hasName(ObjectIndex object) const;
    /// The flag that says that the level makes this actor, if it is set.
    NodeId placedFlagOf(const Tree& tree, ObjectIndex object) const;
    Node childListOf(const Tree& tree, ObjectIndex object) const;
    /// The entries for `object` in the lists that have one for each record.
    std::vector<Node> parallelEntries(const Tree& tree, ObjectIndex object) const;

private:
    friend class GraphFollower;
    class Indexer;

    /// Reads these objects again, among which are all that lay under any of them. `objects` are those of
    /// `graph`, which knows their records already. Fails if that may change any other object.
    bool reread(const ObjectGraph& graph, std::vector<SavedObject>& objects,
                std::span<const ObjectIndex> changed);
    std::int64_t outerIndexOf(const Tree& tree, ObjectIndex object) const;

    std::vector<RecordList> m_lists;
    std::vector<FoundRecord> m_records;
    std::vector<Ties> m_ties;
    std::unordered_map<NodeId, std::uint32_t> m_listsByNode;
    PathIndex m_paths;
    KeptTexts m_texts;
    bool m_hasIndexedLists = false;

    std::unordered_map<std::string_view, ObjectIndex> m_externals; ///< Those that only their children name.
    std::optional<IndexTable> m_byName;                            ///< Only where outers go by name.
    // Hashes, which tell whether a name that comes or goes can matter to objects that were not edited.
    std::unordered_set<std::uint32_t> m_externalNames, m_outerNames, m_sharedNames;
    std::vector<bool> m_awaitsPath;
};

} // namespace sw

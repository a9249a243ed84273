#pragma once

#include "model/graph/index_table.h"
#include "serialization/format/format.h"

#include <unordered_map>

namespace sw {

class GraphFollower;
class ObjectReader;
class NameIndex;
class Profiles;
class Scheme;
struct NewPlaces;
struct RecordList;

/// An object's place in one ObjectGraph. Across edits, hold its record's NodeId instead.
using ObjectIndex = std::uint32_t;
inline constexpr ObjectIndex noObject = IndexTable::none;

enum class ObjectKind : std::uint8_t {
    Actor,
    Component,
    Object,
    Group,    ///< A saved object whose job is to hold others.
    External, ///< Not saved, but an outer of what is: a level, an entry of PersistentOuters.
};

/// The strings live as long as the graph and the tree it was built from.
struct SavedObject {
    ObjectKind kind = ObjectKind::Object;
    ObjectIndex outer = noObject;
    NodeId record = noNode;     ///< Holds all that is saved about it. May be noNode for an External.
    NodeId properties = noNode; ///< The struct of its own properties: the record or a node below it.
    NodeId transform = noNode;  ///< See model/objects/placement.h.
    std::string_view name{};
    std::string_view className{};
    /// What references call it. It lacks the level where the save does not tell that, and is empty where
    /// references go by name alone.
    std::string_view objectPath{};
    std::string_view nickname{}; ///< What players call it; looked for only where its name is a GUID.

    /// Only a working graph has such places; see graph_follower.h.
    bool isVacant() const { return record == noNode && name.empty() && objectPath.empty(); }
};

/// `Cart_C` for `/Game/Park/Cart.Cart_C`.
std::string_view shortClassName(std::string_view className);

/// Its name, or in place of a GUID its nickname or class and the first digits: `Sheepball 3005EF`.
std::string readableName(const SavedObject& object);
bool isNamedByGuid(const SavedObject& object);

/// The objects of one tree, with their classes and outers. The outer hierarchy is not the byte hierarchy.
/// It holds ids and no nodes, so it stays valid across edits that change only values.
class ObjectGraph {
public:
    static std::shared_ptr<const ObjectGraph> build(const Tree& tree, const SaveInfo& info,
                                                    const Profiles* profiles);

    ObjectGraph(const Tree& tree, std::unique_ptr<ObjectReader> reader);
    ObjectGraph(const ObjectGraph&) = delete;
    ObjectGraph& operator=(const ObjectGraph&) = delete;
    ~ObjectGraph();

    /// The state that it was read from.
    const Tree& tree() const { return m_tree; }
    /// Saved objects in file order, then the External ones.
    std::span<const SavedObject> objects() const { return m_objects; }
    const SavedObject& object(ObjectIndex index) const { return objects()[index]; }
    std::size_t savedCount() const { return m_savedCount; }

    /// With noObject, those that have no outer. All of these take constant time.
    std::span<const ObjectIndex> children(ObjectIndex outer) const;
    /// Its place in children(its outer).
    std::uint32_t rowOf(ObjectIndex index) const { return m_rows[index]; }
    ObjectIndex objectOfRecord(NodeId record) const;
    /// The innermost object whose record holds `node`, or noObject.
    ObjectIndex objectHolding(const Node& node) const;
    /// The object whose name this leaf is, alone or at the end of its path; or noObject.
    ObjectIndex objectNamedBy(const Node& leaf) const;

    /// The saved object that a reference, a GUID, or an object's name in script leads to; or noObject.
    ObjectIndex targetOf(const Node& reference) const;
    /// The record, map entry or array element that a GUID leads to, or noNode.
    NodeId guidTargetOf(const Node& leaf) const;
    /// The record of the object that holds `node`, or else the entry or element with a GUID; or noNode.
    NodeId referableHolding(const Node& node) const;
    /// Whether setting this leaf can change the graph: it is an object's name, class, outer or GUID.
    bool dependsOn(const Node& leaf) const;
    /// Whether nodes of this shape can lead to objects; see targetOf().
    bool mayRefer(const Shape& shape) const;
    /// For a leaf that names an object by its position, as `OuterID` does: that object, or noObject if it
    /// names none. Nothing for any other leaf. Two such leaves mean the same when their objects do.
    std::optional<ObjectIndex> indexLink(const Node& leaf) const;
    /// The leaves of its record that must follow when its outer gets another name.
    std::vector<NodeId> placingLeaves(ObjectIndex object) const;
    /// Whether adding to this node must go through insertObject().
    bool isRecordList(NodeId list) const;
    /// What must be kept in step with a list of records (model/graph/record_finder.h); null for other
    /// nodes.
    const RecordList* recordList(NodeId list) const;

    /// Whether one is saved before the other. In all but a working graph, that is the order of their indices.
    bool comesBefore(ObjectIndex one, ObjectIndex other) const;
    void sortInFileOrder(std::vector<ObjectIndex>& objects) const;
    /// These and all that lie under them, each once, in file order.
    std::vector<ObjectIndex> withDescendants(std::span<const ObjectIndex> roots) const;
    /// Whether `index` is `ancestor` or lies under it.
    bool isWithin(ObjectIndex index, ObjectIndex ancestor) const;
    /// One object of each cycle of outers. It is shown with no outer, so that the graph is a forest.
    std::span<const ObjectIndex> cycles() const { return m_cycles; }
    /// Finds objects by name and by class.
    const NameIndex& names() const { return *m_names; }
    const ObjectReader& reader() const { return *m_reader; }
    /// Only for programs written against the first release, whose headers define it.
    const Scheme& scheme() const;

private:
    friend class GraphFollower;

    ObjectGraph(const ObjectGraph& other, const NewPlaces& places);
    void breakCycles();
    void linkChildren();

    Tree m_tree;
    std::unique_ptr<ObjectReader> m_reader;
    mutable std::shared_ptr<const Scheme> m_scheme;
    std::vector<SavedObject> m_objects;
    std::size_t m_savedCount = 0;
    std::vector<ObjectIndex> m_children;      ///< Grouped by outer; those with none come last.
    std::vector<std::uint32_t> m_childStarts; ///< Of each group, and the end of the last.
    std::vector<std::uint32_t> m_rows;
    std::vector<ObjectIndex> m_cycles;
    IndexTable m_byRecord;
    std::unique_ptr<NameIndex> m_names;

    // What sets a working graph apart.
    bool m_isTidy = true;
    std::size_t m_sparePlaces = 0;   ///< At the end of the saved objects.
    std::vector<bool> m_isDisplaced; ///< Whether its index tells nothing of its place in the file.
    std::unordered_map<ObjectIndex, std::vector<ObjectIndex>> m_changedChildren;
};

} // namespace sw

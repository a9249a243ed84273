#pragma once

#include "serialization/format.h"

namespace sw {

class Profiles;

/// An object's place in one ObjectGraph. Across edits, hold its record's NodeId instead.
using ObjectIndex = std::uint32_t;
inline constexpr ObjectIndex noObject = 0xFFFF'FFFF;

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
    std::string_view name;
    std::string_view className;
    std::string_view objectPath; ///< What references call it; empty where they go by name alone.
};

/// The objects of one tree, with their classes and outers. The outer hierarchy is not the byte hierarchy.
/// It holds ids and no nodes, so it stays valid across edits that change only values.
class ObjectGraph {
public:
    static std::shared_ptr<const ObjectGraph> build(const Tree& tree, const SaveInfo& info,
                                                    const Profiles* profiles);

    /// Saved objects in file order, then the External ones.
    std::span<const SavedObject> objects() const;
    const SavedObject& object(ObjectIndex index) const { return objects()[index]; }
    std::size_t savedCount() const;

    /// With noObject, those that have no outer. All of these take constant time.
    std::span<const ObjectIndex> children(ObjectIndex outer) const;
    /// Its place in children(its outer).
    std::uint32_t rowOf(ObjectIndex index) const;
    ObjectIndex objectOfRecord(NodeId record) const;
    /// The innermost object whose record holds `node`, or noObject.
    ObjectIndex objectHolding(const Node& node) const;

    /// The saved object that a reference, or a script value that is an object's name, leads to; or noObject.
    ObjectIndex targetOf(const Node& reference) const;
    /// Whether setting this leaf can change the graph: it is an object's name, class or outer.
    bool dependsOn(const Node& leaf) const;
};

} // namespace sw

#pragma once

#include "model/document/snapshot.h"
#include "model/knowledge/known_property.h"
#include "model/project/save_schema.h"

namespace sw {

class ChildIndex;
class LikeValues;

/// What is known of a save's properties, present or absent: from its schema if it has one, and from like
/// values in the save. It caches, so each thread has its own.
class Knowledge {
public:
    /// The snapshot must outlive it.
    explicit Knowledge(const Snapshot& snapshot, const Progress* progress = nullptr);
    /// For a tree that is being edited, starting from `base`.
    Knowledge(const Snapshot& base, const Tree& tree, GraphSource graphs, const Progress* progress,
              ChildIndex* index = nullptr);
    Knowledge(const Knowledge&) = delete;
    Knowledge& operator=(const Knowledge&) = delete;
    ~Knowledge();

    // These ask only the schema, and within a record the object graph.

    /// Null without a schema.
    const schema::Binder* binder() const { return m_binder ? &*m_binder : nullptr; }
    KnownProperty about(const Node& node) const;
    /// The display name of an enum's entry; empty where the project gives none.
    std::string labelOf(const Node& leaf) const;
    /// The entries that the schema offers for an enum, as saves store them.
    std::vector<std::string> entriesOf(const Node& leaf) const;
    /// What the save stores for an entry's bare or display name, or for the short name of an asset or class.
    std::optional<std::string> valueMeant(const Node& leaf, std::string_view typed) const;
    /// Where the engine would write a member that `list` lacks; past the end where that is not known.
    std::uint32_t rowFor(const Node& list, const KnownProperty& member) const;

    // These take a pass over the save: choicesFor() each time, and the others once.

    /// The members that a struct or an object could have and lacks. Absent means "default", not zero.
    std::vector<KnownProperty> absentFrom(const Node& list) const;
    /// One of those, by stored name, label or display name. With `widely`, an object of another class may be
    /// its model, if all agree on the type.
    std::optional<KnownProperty> absentNamed(const Node& list, std::string_view name,
                                             std::uint32_t arrayIndex, bool widely = false) const;
    /// Of a struct, present or absent; or of a container's element, which in a map is its value.
    std::vector<KnownProperty> membersOf(const Node& node) const;
    /// For an array, set or map: with its members, at their defaults or else zeroed.
    Value newElement(const Node& container) const;
    /// For a member of `list`: its default, or else the same as for a new element.
    Value newValue(const Node& list, const KnownProperty& member) const;
    /// The project's values, or else those that the same property or type has in this save.
    Choices choicesFor(const Node& leaf) const;

    /// After edits that may have added models.
    void forgetLikeValues();

private:
    const LikeValues& likeValues() const;
    KnownProperty declaredIn(const Node& list, const schema::Member& member, std::uint32_t arrayIndex) const;
    /// Those of the schema that the game would save in this list.
    std::vector<const schema::Member*> savedMembersOf(const Node& list) const;

    const Tree& m_tree;
    GraphSource m_graphs;
    const Progress* m_progress;
    ChildIndex* m_index;
    std::optional<schema::Binder> m_binder;
    mutable std::unique_ptr<LikeValues> m_likeValues;
};

/// The choice that typed text is most likely a slip for; null when none is near.
const ValueChoice* nearestChoice(const Choices& choices, std::string_view typed);

} // namespace sw

#pragma once

#include "model/diff/selection.h"
#include "model/graph/object_graph.h"

namespace sw {

/// What a change means to a reader, in the order in which a summary tells of them.
enum class Topic : std::uint8_t {
    Vanished,
    Appeared,
    VanishedWithContainer, ///< As the objects of a level that the other save lacks.
    AppearedWithContainer,
    Moved,     ///< In the world.
    Relocated, ///< To another level or list.
    Renamed,
    Retyped,
    Field,
    Reordered,
    Renumbering, ///< This and those that follow are folded.
    Respelling,
    Jitter,
    Clock,
    EmptyContainer,
};

constexpr bool isFolded(Topic topic)
{
    return topic >= Topic::Renumbering;
}

/// One change, told as what happened to which object. A new level gives one for each object in it.
struct ChangeEvent {
    Topic topic;
    Side side;            ///< Whose graph `object` is of: After, unless it vanished.
    std::uint32_t change; ///< Its place in Diff::changes().
    /// What holds the change, or noObject. A component that came or went with its actor counts as the actor.
    ObjectIndex object;
    std::uint32_t field;  ///< Its place in ChangeEvents::fields.
    const Pairing* value; ///< The change's own pairing, or the vector or reference that it is a part of.
};

struct ChangeEvents {
    std::vector<ChangeEvent> events; ///< In the order of the changes.
    /// The names from an object down to a value, without the places in lists: `Inventory/Count`.
    /// Empty for the object itself.
    std::vector<QString> fields;
};

/// `filter` is what made the selection; see RecordFilter.
ChangeEvents eventsOf(const Diff& diff, const ChangeSelection& selection, const ChangeFilter& filter,
                      Progress* progress = nullptr);

} // namespace sw

#pragma once

#include "model/base/side.h"
#include "model/diff/noise_rules.h"
#include "model/document/snapshot.h"

#include <array>
#include <unordered_map>

namespace sw {

inline constexpr std::uint32_t noRow = 0xFFFF'FFFF;

/// What differs in a pair itself, apart from its place and its children.
enum class Difference : std::uint8_t {
    None,
    Added,
    Removed,
    Value,    ///< Of two leaves.
    Type,     ///< They are too unlike to compare their children.
    Name,     ///< A script object was renamed.
    Removals, ///< The default entries that a set or map takes out.
};

/// Why a change may matter less than it seems to.
enum class Nuance : std::uint8_t {
    None,
    Renumbered, ///< An object's name or path, in which only a run-time number changed.
    Followed,   ///< A reference, path or level that went along with an object's new name or place.
    SameValue,  ///< Only the spelling: 0 and -0, "0.5" and "0.500000", or a move that ends in the same row.
    OnlyType,   ///< The same value in another type.
};

enum class ChangeKind : std::uint8_t { Changed, Added, Removed, Moved };

inline constexpr std::array<ChangeKind, 4> allChangeKinds{ChangeKind::Changed, ChangeKind::Added,
                                                          ChangeKind::Removed, ChangeKind::Moved};

struct ChangeCounts {
    std::uint32_t changed = 0, added = 0, removed = 0, moved = 0;

    std::uint32_t total() const { return changed + added + removed + moved; }
    std::uint32_t of(ChangeKind kind) const
    {
        return std::array{changed, added, removed, moved}[static_cast<std::size_t>(kind)];
    }
    ChangeCounts& operator+=(const ChangeCounts& other);
};

/// A node and its counterpart, a node that has none, or a run of equal neighbours.
struct Pairing {
    BySide<NodeId> id{noNode, noNode};
    BySide<std::uint32_t> row{noRow, noRow};
    std::uint32_t span = 1; ///< The length of a run; `id` and `row` are those of its first pair.
    std::uint32_t line = 0; ///< The sum of the spans of the siblings above it.
    Difference difference = Difference::None;
    bool moved = false;
    bool ignored = false;  ///< It may differ, but that is noise.
    ChangeCounts counts{}; ///< At and below it.
    const Pairing* parent = nullptr;
    /// In the order of the After side, with what was removed in between. Without any, the children of
    /// two equal nodes pair up row by row.
    std::vector<Pairing> children{};
    BySide<std::vector<std::uint32_t>> childrenByRow{}; ///< Indices into `children`, for Diff::find().
    Nuance nuance = Nuance::None;                       ///< Of `difference`.
    /// An object that went to another list has two pairings. The one at its new place has both ids and is
    /// `moved`, and its `row.before` counts in the old list. The one at its old place is an ignored removal.
    bool relocated = false;
    /// Added with its parent, and so no change of its own. An added node has children only where a relocated
    /// object lies below it.
    bool implied = false;
    bool knowsDefault = false; ///< One side lacks this property, and Diff::defaultOf() has its value there.

    bool has(Side side) const { return id[side] != noNode; }
    bool differs() const { return counts.total() != 0; }
    /// Whether it is among the changes itself.
    bool isChange() const { return !ignored && !implied && (moved || difference != Difference::None); }
};

struct Change {
    ChangeKind kind;
    const Pairing* pairing;

    Nuance nuance() const;
};

/// Calls `visit` for the relocated objects that an added node holds.
template <typename Visit>
void forEachArrival(const Pairing& added, const Visit& visit)
{
    for (const Pairing& child : added.children) {
        if (child.relocated)
            visit(child);
        else
            forEachArrival(child, visit);
    }
}

struct DiffOptions {
    NoiseRules noise{};
    /// Also report a new order of properties and of the entries of sets and maps.
    bool exactOrder = false;
    Progress* progress = nullptr;
    /// Arrays of the Before side, in ascending order, whose elements pair up by their index.
    std::vector<NodeId> rowByRow{};
    /// Without it, an object that went to another list is one removal and one addition.
    bool acrossLists = true;
    /// For a reader: a property that holds the project's default equals its absence.
    bool usesDefaults = false;
};

class Diff;
using DiffPtr = std::shared_ptr<const Diff>;

/// What differs between two saves. It never changes, keeps both alive, and may be read on any thread.
class Diff {
public:
    /// Fails only when it is cancelled.
    static Result<DiffPtr> compare(SnapshotPtr before, SnapshotPtr after, const DiffOptions& options = {});

    const SnapshotPtr& snapshot(Side side) const { return m_snapshots[side]; }
    /// As given, without the progress.
    const DiffOptions& options() const { return m_options; }
    const Pairing& root() const { return m_root; }
    /// From the top down. An added or removed subtree is one change.
    const std::vector<Change>& changes() const { return m_changes; }
    bool empty() const { return m_changes.empty(); }

    /// Null on the side that lacks it.
    Node node(const Pairing& pairing, Side side) const;
    /// What the game has on the side that lacks a property; null where that is not known.
    Node defaultOf(const Pairing& pairing) const;
    /// The side on which to name a pairing: After, unless it is only Before.
    static Side sideOf(const Pairing& pairing)
    {
        return pairing.has(Side::After) ? Side::After : Side::Before;
    }

    struct Found {
        const Pairing* pairing; ///< The node's own, or else the innermost one that holds it.
        bool own;
        Node counterpart; ///< Null when the other side has none.
    };
    /// Looks up a node of snapshot(side), in logarithmic time for each of its ancestors.
    Found find(Side side, const Node& node) const;
    Node counterpart(Side side, const Node& node) const { return find(side, node).counterpart; }

    Diff(BySide<SnapshotPtr> snapshots, DiffOptions options, Pairing root,
         BySide<SnapshotPtr> atDefaults = {});
    Diff(const Diff&) = delete;
    Diff& operator=(const Diff&) = delete;

private:
    void index(Pairing& pairing);

    BySide<SnapshotPtr> m_snapshots;
    DiffOptions m_options;
    Pairing m_root;
    std::vector<Change> m_changes;
    BySide<SnapshotPtr> m_atDefaults;
    std::unordered_map<NodeId, const Pairing*> m_relocated; ///< By their records on the Before side.
};

/// Whether two nodes of any saves hold the same values, by the rules of a Diff but for ignored paths.
bool haveSameValues(const Node& a, const Node& b, const NoiseRules& noise = {});

} // namespace sw

#pragma once

#include "model/diff/diff.h"
#include "model/graph/object_pairs.h"

#include <unordered_set>

namespace sw {

/// The pairs and partings of the rules that select one record in each save.
std::vector<GivenPair> givenPairsIn(const BySide<SnapshotPtr>& snapshots, const NoiseRules& rules);

/// What the pairing of objects says about the nodes that a comparison meets. Any thread may ask.
class ObjectHints {
public:
    ObjectHints(const ObjectPairs& pairs, std::span<const GivenPair> given);

    const ObjectPairs& pairs() const { return m_pairs; }
    /// In place of matchKey(): an object's identity, or a key with its paths as the Before side spells them.
    Token keyOf(Side side, const Node& child, bool inSequence) const;
    bool mayPair(const Node& before, const Node& after) const;
    /// Whether two nodes of the same bytes may be taken as equal.
    bool maySkip(const Node& before, const Node& after) const;
    /// Of two leaves that differ: Renumbered, Followed or None.
    Nuance nuanceOf(const BySide<Node>& leaves) const;

private:
    ObjectIndex listedAt(Side side, const Node& node) const;
    Nuance nuanceOfField(const BySide<Node>& leaves, BySide<ObjectIndex> objects) const;
    bool leadToPartners(const BySide<Node>& references) const;

    const ObjectPairs& m_pairs;
    std::unordered_set<NodeId> m_aboveGiven; ///< Of the Before side.
};

} // namespace sw

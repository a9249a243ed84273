#pragma once

#include "model/base/side.h"
#include "model/graph/object_clues.h"

#include <set>

namespace sw {

/// The user's word that two records are the same object, or are not.
struct GivenPair {
    BySide<NodeId> record;
    bool same = true;
};

/// Which object of one save is which of another. docs/objects.md gives the rules. It must not outlive the
/// trees and graphs, and may be read on any thread.
class ObjectPairs {
public:
    explicit ObjectPairs(BySide<ObjectClues> saves, std::span<const GivenPair> given = {});

    const ObjectClues& save(Side side) const { return m_saves[side]; }
    /// The same object on the other side, or noObject.
    ObjectIndex partnerOf(Side side, ObjectIndex object) const
    {
        return object < m_partners[side].size() ? m_partners[side][object] : noObject;
    }
    /// The record of the same object on the other side, or noNode.
    NodeId recordFor(Side side, NodeId record) const;

    /// Whether its partner's name differs only in a number that the game gave out while it ran.
    bool isRenumbered(Side side, ObjectIndex object) const;
    /// Whether its partner is in another level or list.
    bool changedLevel(Side side, ObjectIndex object) const;
    /// Whether any partners have different paths.
    bool anyPathChanged() const { return m_anyPathChanged; }
    /// How the other side spells a path that was read `from` a node of this one.
    std::string pathOnOtherSide(Side side, std::string path, const Node& from) const;

    /// Equal for partners, and for objects without one that have the same name under the same outers.
    Token identityOf(Side side, ObjectIndex object) const { return m_identities[side][object]; }
    /// Whether two objects are known to differ: an actor and a component, or two that the user parted.
    bool areKeptApart(BySide<ObjectIndex> objects) const;

private:
    class Finder;

    BySide<ObjectClues> m_saves;
    BySide<std::vector<ObjectIndex>> m_partners;
    BySide<std::vector<Token>> m_identities;
    std::set<std::pair<ObjectIndex, ObjectIndex>> m_parted;
    bool m_anyPathChanged = false;
};

} // namespace sw

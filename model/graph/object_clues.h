#pragma once

#include "model/base/sequence.h"
#include "model/graph/record_reader.h"

namespace sw {

inline constexpr Token noClue = 0;

/// What tells the saved objects of one save apart, as hashes that can be compared with another save's.
class ObjectClues {
public:
    ObjectClues(const Tree& tree, const ObjectGraph& graph);

    const Tree& tree() const { return *m_tree; }
    const ObjectGraph& graph() const { return *m_graph; }
    /// Null for script.
    const RecordIndex* index() const { return m_index; }
    Node record(ObjectIndex object) const { return m_tree->node(m_graph->object(object).record); }
    /// Its outer, if that is saved; otherwise noObject.
    ObjectIndex savedOuter(ObjectIndex object) const;

    bool hasName(ObjectIndex object) const;
    /// Whether its name is one that the engine knows it by, and not a label that others may bear too.
    bool hasEngineName(ObjectIndex object) const;
    /// Whether its record is one of a list, and not a property of its own.
    bool isListed(ObjectIndex object) const;
    bool isComponent(ObjectIndex object) const;

    Token name(ObjectIndex object) const;
    Token className(ObjectIndex object) const;
    /// The path of an outer that is neither saved nor a level, without its run-time numbers.
    Token unsavedOuter(ObjectIndex object) const;
    /// The list that holds its record, by the names and keys on the way there.
    Token list(ObjectIndex object) const;
    /// Where it stands, to the nearest unit.
    std::array<double, 3> position(ObjectIndex object) const;
    /// Its position; noClue at the origin, where all that has no place stands.
    Token location(ObjectIndex object) const;
    /// The GUIDs among its own properties, or noClue.
    Token guids(ObjectIndex object) const;
    /// All that is saved about it, but for its name, its outer and any run-time numbers.
    Token content(ObjectIndex object) const;

private:
    const Tree* m_tree;
    const ObjectGraph* m_graph;
    const RecordIndex* m_index;
    std::vector<Token> m_lists; ///< Parallel to the index's.
};

} // namespace sw

#pragma once

#include "model/diff/alignment.h"

namespace sw {

/// Builds the pairings of two subtrees. Counts and ignored paths are left to the Diff.
class Comparer {
public:
    explicit Comparer(const DiffOptions& options, const ObjectHints* hints = nullptr)
        : m_options(options)
        , m_hints(hints)
    {
    }

    /// Its rows are left to the caller.
    Pairing compare(const BySide<Node>& nodes) const;
    /// Gives up at the first difference that may concern which object is which. Most comparisons of a save
    /// with its own edits are thus spared the building of two object graphs.
    std::optional<Pairing> compareIfOnlyNumbersDiffer(const BySide<Node>& nodes);
    Alignment align(const BySide<Node>& parents) const;
    /// Replaces the children of `pairing`, which stands for `nodes`.
    void compareChildren(Pairing& pairing, const BySide<Node>& nodes, const Alignment& alignment) const;
    /// One pair, one node without a counterpart, or a run that the alignment found to be the same.
    Pairing compareRows(const BySide<Node>& parents, const AlignedRows& rows) const;

private:
    enum class Trial : std::uint8_t { None, Running, Failed };

    void noteDiffering(const Node& node) const;
    void markMoves(std::vector<Pairing>& children, const BySide<Node>& parents) const;

    const DiffOptions& m_options;
    const ObjectHints* m_hints;
    mutable Trial m_trial = Trial::None;
};

/// Whether it stands for equal nodes whose children pair up row by row.
bool isPlain(const Pairing& pairing);
/// Joins neighbouring plain pairings into runs.
void appendPairing(std::vector<Pairing>& siblings, Pairing next);

/// The entries that a set or map takes out of its default, as the format stores them.
std::string_view removalsOf(const Node& container);

} // namespace sw

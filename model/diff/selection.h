#pragma once

#include "model/diff/diff.h"

#include <bitset>
#include <unordered_map>
#include <unordered_set>

/// Choosing some of a diff's changes, for a view or a report.
namespace sw {

/// Places in Diff::changes(), in rising order.
using ChangeSelection = std::vector<std::uint32_t>;

/// A change passes when it meets all of these.
struct ChangeFilter {
    /// It is at or below one of these paths, or it adds or removes something that holds a match.
    std::vector<Path> only{};
    /// It has this text, in any case, in its path, its object's class or its values.
    QString text{};
    std::bitset<allChangeKinds.size()> kinds = 0b1111; ///< By ChangeKind.

    bool passesAll() const { return only.empty() && text.isEmpty() && kinds.all(); }
};

ChangeSelection allChanges(const Diff& diff);
/// Fails when a path matches nothing in either save, or when it is cancelled.
Result<ChangeSelection> selectChanges(const Diff& diff, const ChangeFilter& filter,
                                      Progress* progress = nullptr);
/// Without the references that only followed their objects, unless there is nothing else.
ChangeSelection withoutFollowers(const Diff& diff, const ChangeSelection& selection);
/// Those of `among` that are at or below one of `tops`.
ChangeSelection changesBelow(const Diff& diff, const std::unordered_set<const Pairing*>& tops,
                             const ChangeSelection& among);

/// A change that passes a filter may add or remove a whole level. This tells which of its objects are why.
class RecordFilter {
public:
    RecordFilter(const Diff& diff, const ChangeFilter& filter);

    bool passes(Side side, const Node& record) const;

private:
    const ChangeFilter& m_filter;
    BySide<std::unordered_set<NodeId>> m_matches, m_aboveMatches;
};

ChangeCounts countsOf(const Diff& diff, const ChangeSelection& selection);
/// The selected changes at and below each pairing that has any.
using CountsByPairing = std::unordered_map<const Pairing*, ChangeCounts>;
CountsByPairing countsByPairing(const Diff& diff, const ChangeSelection& selection);

} // namespace sw

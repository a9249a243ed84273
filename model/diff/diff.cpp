#include "model/diff/diff.h"

#include "model/diff/comparer.h"
#include "model/diff/index_links.h"
#include "model/diff/known_defaults.h"
#include "model/diff/likeness.h"
#include "model/diff/object_hints.h"
#include "model/diff/relocation.h"
#include "model/document/snapshot_pairs.h"

#include <algorithm>

namespace sw {
namespace {

bool holdsDifference(const Pairing& pairing)
{
    return !pairing.ignored
        && (pairing.difference != Difference::None || pairing.moved
            || std::any_of(pairing.children.begin(), pairing.children.end(), holdsDifference));
}

ChangeKind changeKindOf(Difference difference)
{
    if (difference == Difference::Added)
        return ChangeKind::Added;
    return difference == Difference::Removed ? ChangeKind::Removed : ChangeKind::Changed;
}

void countChange(ChangeCounts& counts, ChangeKind kind)
{
    const std::array counters{&counts.changed, &counts.added, &counts.removed, &counts.moved};
    ++*counters[static_cast<std::size_t>(kind)];
}

void indexChildrenByRow(Pairing& pairing, Side side)
{
    std::vector<std::uint32_t>& order = pairing.childrenByRow[side];
    for (std::uint32_t index = 0; index < pairing.children.size(); ++index) {
        const Pairing& child = pairing.children[index];
        if (child.has(side) && !(side == Side::Before && child.relocated && child.moved))
            order.push_back(index);
    }
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
        return pairing.children[a].row[side] < pairing.children[b].row[side];
    });
}

const Pairing& childHoldingRow(const Pairing& pairing, Side side, std::uint32_t row)
{
    const std::vector<std::uint32_t>& order = pairing.childrenByRow[side];
    const auto next = std::partition_point(order.begin(), order.end(), [&](std::uint32_t index) {
        return pairing.children[index].row[side] <= row;
    });
    return pairing.children[*(next - 1)];
}

} // namespace

ChangeCounts& ChangeCounts::operator+=(const ChangeCounts& other)
{
    changed += other.changed;
    added += other.added;
    removed += other.removed;
    moved += other.moved;
    return *this;
}

Nuance Change::nuance() const
{
    if (kind != ChangeKind::Moved)
        return pairing->nuance;
    return !pairing->relocated && pairing->row.before == pairing->row.after ? Nuance::SameValue
                                                                            : Nuance::None;
}

Result<DiffPtr> Diff::compare(SnapshotPtr before, SnapshotPtr after, const DiffOptions& options)
{
    BySide<SnapshotPtr> snapshots{std::move(before), std::move(after)};
    const std::vector<GivenPair> given = givenPairsIn(snapshots, options.noise);
    const BySide<Node> roots{snapshots.before->root(), snapshots.after->root()};
    // Script nests each object in its outer, so there the names of the nodes say it all.
    const bool isScript = snapshots.before->save().info.traits.sourceOf != nullptr;
    std::optional<Pairing> root;
    if (given.empty() && isScript)
        root = Comparer(options).compare(roots);
    else if (given.empty() && !profilesNameOuterIndex(*snapshots.before))
        root = Comparer(options).compareIfOnlyNumbersDiffer(roots);

    if (!root && !isCancelled(options.progress)) {
        const ObjectPairs pairs = pairObjects(*snapshots.before, *snapshots.after, given);
        const ObjectHints hints(pairs, given);
        const Comparer comparer(options, &hints);
        root = comparer.compare(roots);
        reconcileIndexLinks(*root, snapshots, comparer);
        if (options.acrossLists)
            joinRelocated(*root, pairs, comparer);
    }
    if (!root || isCancelled(options.progress))
        return cancelledError();
    BySide<SnapshotPtr> atDefaults =
        options.usesDefaults ? weighDefaults(*root, snapshots) : BySide<SnapshotPtr>();
    return std::make_shared<const Diff>(std::move(snapshots), options, std::move(*root),
                                        std::move(atDefaults));
}

Diff::Diff(BySide<SnapshotPtr> snapshots, DiffOptions options, Pairing root, BySide<SnapshotPtr> atDefaults)
    : m_snapshots(std::move(snapshots))
    , m_options(std::move(options))
    , m_root(std::move(root))
    , m_atDefaults(std::move(atDefaults))
{
    m_options.progress = nullptr;
    m_root.row = {0, 0};
    index(m_root);
}

void Diff::index(Pairing& pairing)
{
    if (isPlain(pairing))
        return;
    const auto isNoise = [&](Side side) {
        return pairing.has(side) && m_options.noise.ignores(*m_snapshots[side], node(pairing, side));
    };
    pairing.ignored = pairing.ignored || (pairing.parent != nullptr && pairing.parent->ignored)
        || (!m_options.noise.ignored.empty() && std::any_of(bothSides.begin(), bothSides.end(), isNoise));

    const auto report = [&](ChangeKind kind) {
        m_changes.push_back({kind, &pairing});
        countChange(pairing.counts, kind);
    };
    if (pairing.moved && !pairing.ignored)
        report(ChangeKind::Moved);
    if (pairing.difference != Difference::None && pairing.isChange())
        report(changeKindOf(pairing.difference));

    if (pairing.relocated && pairing.moved)
        m_relocated.emplace(pairing.id.before, &pairing);

    std::uint32_t line = 0;
    for (Pairing& child : pairing.children) {
        child.parent = &pairing;
        child.line = line;
        line += child.span;
        index(child);
        pairing.counts += child.counts;
    }
    for (const Side side : bothSides)
        indexChildrenByRow(pairing, side);
}

Node Diff::node(const Pairing& pairing, Side side) const
{
    return pairing.has(side) ? m_snapshots[side]->node(pairing.id[side]) : Node();
}

Node Diff::defaultOf(const Pairing& pairing) const
{
    const Side present = sideOf(pairing);
    return pairing.knowsDefault ? m_atDefaults[present]->node(pairing.id[present]) : Node();
}

Diff::Found Diff::find(Side side, const Node& node) const
{
    const Node parent = node.parent();
    if (!parent)
        return {&m_root, true, m_snapshots[opposite(side)]->root()};
    if (side == Side::Before && !m_relocated.empty()) {
        if (const auto arrival = m_relocated.find(node.id()); arrival != m_relocated.end())
            return {arrival->second, true, this->node(*arrival->second, Side::After)};
    }
    const Found above = find(side, parent);
    const bool holdsArrivals =
        side == Side::After && above.own && !above.counterpart && !above.pairing->children.empty();
    if ((!above.counterpart && !holdsArrivals) || above.pairing->difference == Difference::Type)
        return {above.pairing, false, {}};
    const std::uint32_t row = node.row();
    if (!above.own || above.pairing->children.empty())
        return {above.pairing, false, above.counterpart.child(row)};

    const Pairing& found = childHoldingRow(*above.pairing, side, row);
    if (!found.has(opposite(side)))
        return {&found, true, {}};
    if (found.relocated)
        return {&found, true, this->node(found, opposite(side))};
    const std::uint32_t otherRow = found.row[opposite(side)] + (row - found.row[side]);
    return {&found, found.span == 1, above.counterpart.child(otherRow)};
}

bool haveSameValues(const Node& a, const Node& b, const NoiseRules& noise)
{
    const DiffOptions options{.noise = {{}, noise.tolerance, noise.ignoreMoves}};
    return isSurelySame(a, b) || !holdsDifference(Comparer(options).compare({a, b}));
}

} // namespace sw

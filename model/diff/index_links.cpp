#include "model/diff/index_links.h"

#include "model/diff/indexed_list.h"
#include "model/diff/likeness.h"

#include <algorithm>

namespace sw {
namespace {

class LinkReconciler {
public:
    LinkReconciler(const BySide<SnapshotPtr>& snapshots, const Comparer& comparer)
        : m_snapshots(snapshots)
        , m_comparer(comparer)
    {
    }

    void visit(Pairing& parent)
    {
        for (Pairing& child : parent.children) {
            if (!child.children.empty() && graph(Side::Before).isRecordList(child.id.before))
                reconcile(child, parent);
        }
        for (Pairing& child : parent.children)
            visit(child);
    }

private:
    BySide<Node> nodesOf(const Pairing& pairing) const
    {
        return {m_snapshots.before->node(pairing.id.before), m_snapshots.after->node(pairing.id.after)};
    }

    const ObjectGraph& graph(Side side) const { return *m_graphs[side]; }

    void reconcile(Pairing& pairing, Pairing& parent)
    {
        const BySide<Node> nodes = nodesOf(pairing);
        const std::optional<IndexedList> before = IndexedList::of(graph(Side::Before), nodes.before);
        const std::optional<IndexedList> after = IndexedList::of(graph(Side::After), nodes.after);
        if (!before || !after)
            return;
        // Equal bytes may name another outer, so each record is judged by itself.
        Alignment alignment;
        for (const AlignedRows& rows : m_comparer.align(nodes)) {
            alignment.push_back({rows.row, 1, false, rows.outOfOrder});
            for (std::uint32_t offset = 1; offset < rows.span; ++offset)
                alignment.push_back({{rows.row.before + offset, rows.row.after + offset}});
        }
        std::vector<std::uint32_t> rowAfter(nodes.before.childCount(), noRow);
        for (const AlignedRows& rows : alignment) {
            if (rows.row.before != noRow)
                rowAfter[rows.row.before] = rows.row.after;
        }

        pairing.children.clear();
        for (const AlignedRows& rows : alignment) {
            Pairing record = m_comparer.compareRows(nodes, rows);
            if (record.has(Side::Before) && record.has(Side::After))
                judgeLink(record, {&*before, &*after}, rowAfter);
            appendPairing(pairing.children, std::move(record));
        }
        for (Pairing& sibling : parent.children) {
            if (std::count(before->parallel().begin(), before->parallel().end(), sibling.id.before) != 0)
                keepInStep(sibling, nodes, alignment);
        }
    }

    void judgeLink(Pairing& pairing, const BySide<const IndexedList*>& lists,
                   std::span<const std::uint32_t> rowAfter)
    {
        const BySide<Node> records = nodesOf(pairing);
        const BySide<Node> outers{lists.before->outerOf(records.before), lists.after->outerOf(records.after)};
        if (!outers.before || !outers.after || pairing.difference == Difference::Type
            || !hasIndexedOuter(graph(Side::Before), records.before)
            || !hasIndexedOuter(graph(Side::After), records.after))
            return;
        const BySide<std::int64_t> numbers{lists.before->numberOf(records.before),
                                           lists.after->numberOf(records.after)};
        const bool sameOuter = numbers.before >= 0
            ? rowAfter[outers.before.row()] == numbers.after
            : numbers.after < 0 && haveSameValues(outers.before, outers.after);
        if (sameOuter && pairing.children.empty())
            return;

        spreadChildren(pairing, records);
        const BySide<NodeId> link{lists.before->linkOf(records.before).id(),
                                  lists.after->linkOf(records.after).id()};
        for (Pairing& field : pairing.children) {
            if (field.id.before != link.before || field.id.after != link.after)
                continue;
            field.ignored = sameOuter && field.difference != Difference::None;
            if (!sameOuter && field.difference == Difference::None)
                field.difference = Difference::Value;
        }
    }

    /// Gives each child a pairing of its own.
    static void spreadChildren(Pairing& pairing, const BySide<Node>& nodes)
    {
        if (pairing.children.empty() && nodes.before.childCount() != 0)
            pairing.children.push_back({.row = {0, 0}, .span = nodes.before.childCount()});
        std::vector<Pairing> spread;
        for (Pairing& child : pairing.children) {
            if (!isPlain(child)) {
                spread.push_back(std::move(child));
                continue;
            }
            for (std::uint32_t offset = 0; offset < child.span; ++offset) {
                const BySide<std::uint32_t> row{child.row.before + offset, child.row.after + offset};
                spread.push_back(
                    {{nodes.before.child(row.before).id(), nodes.after.child(row.after).id()}, row});
            }
        }
        pairing.children = std::move(spread);
    }

    void keepInStep(Pairing& parallel, const BySide<Node>& records, const Alignment& alignment) const
    {
        const BySide<Node> lists = nodesOf(parallel);
        if (parallel.children.empty() || lists.before.childCount() != records.before.childCount()
            || lists.after.childCount() != records.after.childCount())
            return;
        m_comparer.compareChildren(parallel, lists, alignment);
        for (Pairing& entry : parallel.children) {
            entry.moved = false;
            entry.ignored = !entry.has(Side::Before) || !entry.has(Side::After);
        }
    }

    const BySide<SnapshotPtr>& m_snapshots;
    const Comparer& m_comparer;
    BySide<const ObjectGraph*> m_graphs{&m_snapshots.before->objects(), &m_snapshots.after->objects()};
};

} // namespace

bool profilesNameOuterIndex(const Snapshot& snapshot)
{
    const Profiles& profiles = snapshot.profiles() ? *snapshot.profiles() : Profiles::builtIn();
    for (const auto& profile : profiles.all()) {
        for (const RecordRule& rule : profile->records) {
            if (!rule.fields[static_cast<std::size_t>(RecordField::OuterIndex)].empty()
                && profile->appliesTo(snapshot.save().info))
                return true;
        }
    }
    return false;
}

void reconcileIndexLinks(Pairing& root, const BySide<SnapshotPtr>& snapshots, const Comparer& comparer)
{
    LinkReconciler(snapshots, comparer).visit(root);
}

} // namespace sw

#include "app/gui/diff/diff_model.h"

#include "app/gui/diff/diff_branch.h"
#include "app/gui/diff/row_text.h"
#include "app/gui/workspace/job.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"

#include <algorithm>

namespace sw {
namespace {

std::vector<std::uint32_t> linesDownTo(const Pairing& pairing)
{
    std::vector<std::uint32_t> lines;
    for (const Pairing* at = &pairing; at->parent != nullptr; at = at->parent)
        lines.insert(lines.begin(), at->line);
    return lines;
}

std::uint32_t childCountOf(const Node& node)
{
    return node ? node.childCount() : 0;
}

/// The children of unlike nodes are not pairs: they are listed one side after the other.
bool hasStackedChildren(const DiffModel::Row& row)
{
    return row.pairing != nullptr && row.pairing->difference == Difference::Type;
}

} // namespace

ChangeCounts DiffModel::Filter::countsAt(const Pairing& pairing) const
{
    if (!chosen || !pairing.differs())
        return pairing.counts;
    const auto found = chosen->find(&pairing);
    return found != chosen->end() ? found->second : ChangeCounts();
}

bool DiffModel::Row::isCompact() const
{
    return node.before && node.after && !node.after.isLeaf() && formOf(node.before) != ValueForm::None
        && formOf(node.after) != ValueForm::None && displayValue(node.before) != displayValue(node.after);
}

std::optional<ChangeKind> DiffModel::Row::kind() const
{
    if (holder == nullptr || holder->ignored)
        return std::nullopt;
    if (!node.before || !node.after)
        return node.after ? ChangeKind::Added : ChangeKind::Removed;
    if (pairing == nullptr || !pairing->differs())
        return std::nullopt;
    if (!pairing->isChange())
        return isCompact() ? std::optional(ChangeKind::Changed) : std::nullopt;
    return pairing->difference != Difference::None ? ChangeKind::Changed : ChangeKind::Moved;
}

DiffModel::DiffModel(QObject* parent)
    : QAbstractItemModel(parent)
    , m_root(std::make_unique<Branch>())
{
}

DiffModel::~DiffModel()
{
    Job::release(std::move(m_diff));
}

void DiffModel::show(DiffPtr diff, const Filter& filter)
{
    beginResetModel();
    Job::release(std::exchange(m_diff, std::move(diff)));
    m_filter = filter;
    const Pairing& root = m_diff->root();
    const Row top = rowOf(root);
    if (root.isChange() || top.anyNode().isLeaf()) {
        // The save as a whole needs a row of its own.
        m_root = std::make_unique<Branch>();
        if (!filter.onlyDifferences || filter.shows(root))
            m_root->chosen = {&root};
        m_root->count = static_cast<int>(m_root->chosen.size());
    } else {
        m_root = makeBranch(top, nullptr, 0);
    }
    endResetModel();
}

std::unique_ptr<DiffModel::Branch> DiffModel::makeBranch(const Row& row, Branch* parent, int place) const
{
    auto branch = std::make_unique<Branch>(Branch{row, parent, place});
    if (m_filter.onlyDifferences && row.hasAlignedChildren()) {
        for (const Pairing& child : row.pairing->children) {
            if (m_filter.shows(child))
                branch->chosen.push_back(&child);
        }
    }
    const std::uint32_t before = childCountOf(row.node.before);
    const std::uint32_t after = childCountOf(row.node.after);
    if (!branch->chosen.empty() || (m_filter.onlyDifferences && parent == nullptr))
        branch->count = static_cast<int>(branch->chosen.size());
    else if (row.hasAlignedChildren())
        branch->count =
            static_cast<int>(row.pairing->children.back().line + row.pairing->children.back().span);
    else
        branch->count = static_cast<int>(hasStackedChildren(row) ? before + after : std::max(before, after));
    return branch;
}

DiffModel::Branch& DiffModel::branchAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return *m_root;
    auto* parent = static_cast<Branch*>(index.internalPointer());
    std::unique_ptr<Branch>& branch = parent->branches[index.row()];
    if (!branch)
        branch = makeBranch(childRow(*parent, index.row()), parent, index.row());
    return *branch;
}

DiffModel::Row DiffModel::rowOf(const Pairing& pairing) const
{
    return {{m_diff->node(pairing, Side::Before), m_diff->node(pairing, Side::After)},
            &pairing,
            &pairing,
            0,
            m_filter.countsAt(pairing)};
}

/// A member that is all that differs in its parent shares the parent's row: `Hero › Data`.
DiffModel::Row DiffModel::joinedRow(const Pairing& top) const
{
    constexpr std::size_t mostToSearch = 64;
    Row row = rowOf(top);
    while (!row.pairing->isChange() && !row.isCompact() && row.anyNode().kind() == Kind::Struct
           && row.pairing->children.size() <= mostToSearch) {
        const std::vector<Pairing>& children = row.pairing->children;
        const auto only = std::find_if(children.begin(), children.end(), [&](const Pairing& child) {
            return m_filter.countsAt(child).total() == row.counts.total();
        });
        if (only == children.end() || only->isChange() || !top.differs())
            break;
        const std::uint32_t joined = row.joined + 1;
        row = rowOf(*only);
        row.joined = joined;
    }
    return row;
}

DiffModel::Row DiffModel::childRow(const Branch& branch, int place) const
{
    const Row& parent = branch.row;
    const auto line = static_cast<std::uint32_t>(place);
    if (!branch.chosen.empty())
        return joinedRow(*branch.chosen[line]);
    const auto childOf = [&](Side side, std::uint32_t row) {
        return parent.node[side] ? parent.node[side].child(row) : Node();
    };
    if (parent.hasAlignedChildren()) {
        const std::vector<Pairing>& children = parent.pairing->children;
        const Pairing& found =
            *(std::partition_point(children.begin(), children.end(),
                                   [&](const Pairing& child) { return child.line <= line; })
              - 1);
        if (found.span == 1)
            return rowOf(found);
        const std::uint32_t offset = line - found.line;
        return {{childOf(Side::Before, found.row.before + offset),
                 childOf(Side::After, found.row.after + offset)},
                nullptr,
                &found};
    }
    const std::uint32_t stacked = hasStackedChildren(parent) ? parent.node.before.childCount() : 0;
    return {{childOf(Side::Before, hasStackedChildren(parent) && line >= stacked ? noRow : line),
             childOf(Side::After, line >= stacked ? line - stacked : noRow)},
            nullptr,
            parent.holder};
}

DiffModel::Row DiffModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? childRow(*static_cast<Branch*>(index.internalPointer()), index.row()) : Row();
}

int DiffModel::placeOf(const Branch& branch, Side side, const Node& child) const
{
    if (branch.chosen.empty() && !branch.row.hasAlignedChildren()) {
        const bool isLower = hasStackedChildren(branch.row) && side == Side::After;
        return static_cast<int>(child.row() + (isLower ? branch.row.node.before.childCount() : 0));
    }
    const Pairing* pairing = m_diff->find(side, child).pairing;
    if (branch.chosen.empty())
        return static_cast<int>(pairing->line + child.row() - pairing->row[side]);
    const auto found = std::lower_bound(branch.chosen.begin(), branch.chosen.end(), pairing);
    return found != branch.chosen.end() && *found == pairing ? static_cast<int>(found - branch.chosen.begin())
                                                             : -1;
}

QModelIndex DiffModel::indexOf(Side side, const Node& node) const
{
    // An object that went to another list has its rows at its new place, also those of what it lost.
    std::vector<std::pair<Side, Node>> chain;
    for (Node at = node; at; at = at.parent()) {
        if (const Node other = side == Side::Before ? m_diff->counterpart(side, at) : Node()) {
            side = Side::After;
            at = other;
        }
        chain.emplace(chain.begin(), side, at);
    }
    QModelIndex reached;
    for (std::size_t depth = m_root->row.anyNode() ? 1 : 0; depth < chain.size();) {
        const QModelIndex next =
            index(placeOf(branchAt(reached), chain[depth].first, chain[depth].second), 0, reached);
        if (!next.isValid())
            break;
        reached = next;
        const Row row = rowAt(reached);
        depth += row.joined + 1;
        if (depth > chain.size() || row.node[chain[depth - 1].first].id() != chain[depth - 1].second.id())
            break;
    }
    return reached;
}

QModelIndex DiffModel::indexOf(const Pairing& pairing) const
{
    return indexOf(Diff::sideOf(pairing), m_diff->node(pairing, Diff::sideOf(pairing)));
}

QModelIndex DiffModel::stopFor(const Change& change) const
{
    QModelIndex stop = indexOf(*change.pairing);
    while (rowAt(stop.parent()).isCompact())
        stop = stop.parent();
    return stop;
}

std::size_t DiffModel::changesAbove(const QModelIndex& index) const
{
    const Row row = rowAt(index);
    if (row.holder == nullptr)
        return 0;
    const std::vector<std::uint32_t> place = linesDownTo(*row.holder);
    const std::vector<Change>& changes = m_diff->changes();
    const auto next = std::partition_point(changes.begin(), changes.end(), [&](const Change& change) {
        return linesDownTo(*change.pairing) < place
            || (row.pairing == nullptr && change.pairing == row.holder);
    });
    return static_cast<std::size_t>(next - changes.begin());
}

QModelIndex DiffModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column < 0 || column >= ColumnCount || parent.column() > 0)
        return {};
    Branch& branch = branchAt(parent);
    return row < branch.count ? createIndex(row, column, &branch) : QModelIndex();
}

QModelIndex DiffModel::parent(const QModelIndex& child) const
{
    const auto* branch = static_cast<Branch*>(child.internalPointer());
    return branch == nullptr || branch->parent == nullptr ? QModelIndex()
                                                          : createIndex(branch->place, 0, branch->parent);
}

int DiffModel::rowCount(const QModelIndex& parent) const
{
    return hasChildren(parent) ? branchAt(parent).count : 0;
}

int DiffModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

bool DiffModel::hasChildren(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return m_root->count != 0;
    const Row row = parent.column() == 0 ? rowAt(parent) : Row();
    return childCountOf(row.node.before) != 0 || childCountOf(row.node.after) != 0;
}

QVariant DiffModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()
        || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::AccessibleTextRole))
        return {};
    const auto column = static_cast<Column>(index.column());
    return role == Qt::ToolTipRole                         ? cellToolTip(rowAt(index), column)
        : role == Qt::AccessibleTextRole && column == Sign ? kindWord(rowAt(index).kind())
                                                           : cellText(*m_diff, rowAt(index), column);
}

QVariant DiffModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{QString(), tr("Name"), tr("Value"), tr("Name"), tr("Value"), tr("Change")}.value(
        section);
}

} // namespace sw

#include "model/items/property_model.h"

#include <algorithm>

namespace sw {
namespace {

/// Past this many, one new layout is cheaper for a view than a signal for each.
constexpr std::size_t mostChangedRows = 32;

/// Lists the nodes that differ between two states of one node. False if rows came, went or moved.
bool collectChangedValues(const Node& before, const Node& after, std::vector<NodeId>& changed)
{
    if (before.editStamp() == after.editStamp())
        return true;
    changed.push_back(after.id());
    if (before.childCount() != after.childCount() || before.role() != after.role()
        || before.kind() != after.kind() || changed.size() > mostChangedRows
        || after.childCount() > PropertyRows::mostUnpaged)
        return false;
    for (std::uint32_t row = 0, count = after.childCount(); row < count; ++row) {
        const Node was = before.child(row);
        const Node is = after.child(row);
        if (was.id() != is.id() || !collectChangedValues(was, is, changed))
            return false;
    }
    return true;
}

void dropPresent(AbsentLists& lists, const Tree& tree)
{
    for (auto& [list, properties] : lists) {
        const Node saved = tree.node(list); // Null for a stand-in.
        if (saved && !tree.contains(list))
            properties.clear();
        for (std::uint32_t row = 0; saved && row < saved.childCount() && !properties.empty(); ++row) {
            const Shape& present = saved.child(row).shape();
            std::erase_if(properties, [&](const AbsentProperty& absent) {
                return absent.name == present.name && absent.arrayIndex == present.arrayIndex;
            });
        }
    }
    std::erase_if(lists, [](const auto& entry) { return entry.second.empty(); });
}

} // namespace

void PropertyModel::show(SnapshotPtr snapshot, std::vector<NodeId> subjects,
                         std::shared_ptr<const Narrowing> narrowing)
{
    beginResetModel();
    m_subjects = std::move(subjects);
    m_rows = {.root = m_subjects.empty() ? noNode : m_subjects.front(),
              .narrowing = std::move(narrowing),
              .sort = m_rows.sort};
    m_rows.setSnapshot(std::move(snapshot));
    endResetModel();
}

void PropertyModel::setSnapshot(SnapshotPtr next)
{
    if (m_rows.root == noNode || !next->tree().contains(m_rows.root))
        return show(std::move(next), {});

    std::vector<NodeId> changed;
    if (next->schema() != m_rows.snapshot->schema()
        || !collectChangedValues(m_rows.snapshot->node(m_rows.root), next->node(m_rows.root), changed)) {
        PropertyRows rows = m_rows;
        rows.setSnapshot(std::move(next));
        dropPresent(rows.absent, rows.snapshot->tree());
        return relayout(std::move(rows));
    }
    m_rows.setSnapshot(std::move(next));
    for (const NodeId id : changed) {
        if (const QModelIndex index = indexOf(id); index.isValid())
            emit dataChanged(index, index.siblingAtColumn(TypeColumn));
    }
}

void PropertyModel::setNarrowing(std::shared_ptr<const Narrowing> narrowing)
{
    setAbsent(m_rows.absent, std::move(narrowing));
}

void PropertyModel::setAbsent(AbsentLists absent)
{
    setAbsent(std::move(absent), m_rows.narrowing);
}

void PropertyModel::setAbsent(AbsentLists absent, std::shared_ptr<const Narrowing> narrowing)
{
    dropPresent(absent, m_rows.snapshot->tree());
    if (absent == m_rows.absent && narrowing == m_rows.narrowing)
        return;
    PropertyRows rows = m_rows;
    rows.absent = std::move(absent);
    rows.narrowing = std::move(narrowing);
    relayout(std::move(rows));
}

void PropertyModel::sort(int column, Qt::SortOrder order)
{
    PropertyRows rows = m_rows;
    rows.sort = {column, order == Qt::DescendingOrder};
    relayout(std::move(rows));
}

void PropertyModel::relayout(PropertyRows next)
{
    emit layoutAboutToBeChanged();
    next.rearrange();
    const PropertyRows earlier = std::exchange(m_rows, std::move(next));
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    after.reserve(before.size());
    for (const QModelIndex& index : before)
        after << indexOf(m_rows.successorOf(earlier, rowAt(index)), index.column());
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

QModelIndex PropertyModel::indexOf(NodeId node) const
{
    if (!m_rows.shows({PropertyRow::Kind::Node, node}))
        return {};
    return indexOf(m_rows.rowFor(node), NameColumn);
}

QModelIndex PropertyModel::indexOf(PropertyRow row, int column) const
{
    if (row.kind == PropertyRow::Kind::Top)
        return {};
    return createIndex(static_cast<int>(m_rows.position(row)), column, row.pack());
}

PropertyRow PropertyModel::rowAt(const QModelIndex& index)
{
    return index.isValid() ? PropertyRow::unpack(index.internalId()) : PropertyRow();
}

QModelIndex PropertyModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column < 0 || column >= ColumnCount || row >= rowCount(parent))
        return {};
    return createIndex(row, column, m_rows.child(rowAt(parent), static_cast<std::uint32_t>(row)).pack());
}

QModelIndex PropertyModel::parent(const QModelIndex& child) const
{
    return indexOf(m_rows.parent(rowAt(child)), NameColumn);
}

QModelIndex PropertyModel::sibling(int row, int column, const QModelIndex& index) const
{
    if (index.isValid() && row == index.row() && column >= 0 && column < ColumnCount)
        return createIndex(row, column, index.internalId());
    return QAbstractItemModel::sibling(row, column, index);
}

int PropertyModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(m_rows.count(rowAt(parent)));
}

bool PropertyModel::hasChildren(const QModelIndex& parent) const
{
    return parent.column() <= 0 && m_rows.hasChildren(rowAt(parent));
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    return index.column() == ValueColumn && canEdit(rowAt(index)) ? flags | Qt::ItemIsEditable : flags;
}

QVariant PropertyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Value"), tr("Type")}.value(section);
}

} // namespace sw

#include "app/gui/table/table_model.h"

#include "app/gui/search/place_text.h"
#include "app/gui/theme/theme.h"
#include "app/gui/workspace/job.h"
#include "model/base/text.h"
#include "model/graph/object_graph.h"
#include "model/items/item_roles.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/titles/short_value.h"

namespace sw {

QString TableContents::nameOf(NodeId row) const
{
    const Node node = snapshot->node(row);
    // The title of a list's table says whose its elements are.
    const bool isPlain =
        isOneList && snapshot->objects().objectOfRecord(row) == noObject && keepers->of(row) == nullptr;
    return isPlain ? displayName(node).left(36) : Whereabouts(*snapshot, node, keepers.get()).brief();
}

bool TableModel::setContents(TableContents contents)
{
    const auto samePaths = [&](std::uint32_t a, std::uint32_t b) {
        return contents.table->columns()[a].path == m_contents.table->columns()[b].path;
    };
    const bool sameCells = contents.snapshot && m_contents.snapshot
        && &contents.snapshot->save() == &m_contents.snapshot->save() && contents.rows == m_contents.rows
        && contents.table->rows() == m_contents.table->rows()
        && std::equal(contents.columns.begin(), contents.columns.end(), m_contents.columns.begin(),
                      m_contents.columns.end(), samePaths);
    if (!sameCells)
        beginResetModel();
    Job::release(std::make_shared<const TableContents>(std::exchange(m_contents, std::move(contents))));
    nameColumns();
    if (!sameCells) {
        endResetModel();
    } else if (rowCount() > 0 && columnCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    return sameCells;
}

void TableModel::setSaved(SnapshotPtr saved)
{
    Job::release(std::exchange(m_saved, std::move(saved)));
}

/// A heading is the end of the column's path: as little of it as says something and differs from the others.
void TableModel::nameColumns()
{
    std::vector<QStringList> names;
    std::vector<qsizetype> kept;
    for (const std::uint32_t index : m_contents.columns) {
        const Table::Column& column = m_contents.table->columns()[index];
        const Node example = m_contents.snapshot->node(column.example);
        QStringList parts;
        for (const Table::Step& step : column.route) {
            const std::uint32_t number = step.index + step.repeat;
            const QString label = singleLine(blueprintLabel(step.name), 60);
            parts << (label.isEmpty()   ? QString::number(number)
                          : number == 0 ? label
                                        : label + QStringLiteral("[%1]").arg(number));
        }
        if (example.shape().primary && parts.size() > 1)
            parts.removeLast();
        const bool needsContext = !parts.isEmpty()
            && (parts.last().size() < 2 || column.route.back().name.empty() || parts.last() == u"Value");
        kept.push_back(column.inList ? 3 : needsContext ? 2 : 1);
        names.push_back(parts.isEmpty() ? QStringList{tr("Value")} : parts);
    }
    for (bool grew = true; grew;) {
        m_headings.clear();
        QHash<QString, int> uses;
        for (std::size_t column = 0; column < names.size(); ++column) {
            m_headings << names[column].last(std::min(kept[column], names[column].size())).join(u' ');
            ++uses[m_headings.last()];
        }
        grew = false;
        for (int column = 0; column < m_headings.size(); ++column) {
            if (uses[m_headings[column]] > 1 && kept[column]++ < names[column].size())
                grew = true;
        }
    }
}

Node TableModel::cellAt(int row, int column) const
{
    const CellPlace place = placeOf(row, column);
    return m_contents.table->cell(m_contents.snapshot->tree(), place.row, place.column);
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_contents.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_contents.columns.size());
}

QVariant TableModel::absentData(CellPlace place, int role) const
{
    const SnapshotPtr& filled = m_contents.withDefaults;
    const Node usual = filled ? m_contents.table->cell(filled->tree(), place.row, place.column) : Node();
    QFont italic;
    italic.setItalic(true);
    switch (role) {
    case Qt::DisplayRole:
        return usual ? shortValue(usual, filled->schema().get()) : QVariant();
    case Qt::ForegroundRole:
        return themeColor(Tone::Muted);
    case Qt::FontRole:
        return italic;
    case Qt::ToolTipRole:
        return tr("Not saved: it has its class's default. Type a value to add it.");
    default:
        return {};
    }
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    const Node cell = index.isValid() ? cellAt(index.row(), index.column()) : Node();
    if (!cell)
        return index.isValid() ? absentData(placeOf(index.row(), index.column()), role) : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return shortValue(cell, m_contents.snapshot->schema().get());
    case Qt::ToolTipRole:
        return nodeToolTip(cell);
    case NodeRole:
        return NodeRef{m_contents.snapshot, cell.id()}.toVariant();
    case EditedRole: {
        const bool comparable = m_saved && &m_saved->save() == &m_contents.snapshot->save();
        const Node saved = comparable ? m_saved->node(cell.id()) : cell;
        return !saved || (saved.editStamp() != cell.editStamp() && !sameScalar(saved.value(), cell.value()));
    }
    default:
        return {};
    }
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !index.isValid())
        return false;
    emit cellTyped(index.row(), index.column(), value);
    return true;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (role == Qt::DisplayRole)
        return orientation == Qt::Horizontal ? m_headings[section] : m_contents.nameOf(recordAt(section));
    if (role != Qt::ToolTipRole)
        return {};
    return plainToolTip(orientation == Qt::Vertical
                            ? Whereabouts(*m_contents.snapshot, m_contents.snapshot->node(recordAt(section)),
                                          m_contents.keepers.get())
                                  .text()
                            : toQString(m_contents.table->columns()[m_contents.columns[section]].path));
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Node cell = cellAt(index.row(), index.column());
    return QAbstractTableModel::flags(index)
        | (!cell || isEditable(cell) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace sw

#include "app/gui/search/hit_model.h"

#include "app/gui/search/place_text.h"
#include "app/gui/theme/theme.h"
#include "app/gui/workspace/job.h"
#include "model/graph/object_graph.h"
#include "model/items/node_text.h"

#include <algorithm>

namespace sw {
namespace {

constexpr int longestPreview = 2000;

/// A narrow column must show the part of a long text that a replacement changes.
QString fromFirstChange(const QString& text, const QString& other)
{
    constexpr qsizetype context = 5;
    const qsizetype same =
        std::mismatch(text.begin(), text.end(), other.begin(), other.end()).first - text.begin();
    return same <= 2 * context ? text : u'…' + text.sliced(same - context);
}

} // namespace

void HitModel::setResults(std::shared_ptr<const SearchResults> results)
{
    beginResetModel();
    // Ticks outlast a change of either text, but not of the save.
    if (!results->replacements || results->snapshot != m_results->snapshot)
        m_unticked.clear();
    Job::release(std::exchange(m_results, std::move(results)));
    endResetModel();
}

int HitModel::rowOf(NodeId node) const
{
    for (int row = 0, count = rowCount(); row < count; ++row) {
        if (m_results->nodeAt(row) == node)
            return row;
    }
    return -1;
}

std::size_t HitModel::tickedCount() const
{
    if (!m_results->replacements || m_unticked.isEmpty())
        return m_results->count();
    const auto isTicked = [this](const Replacement& each) { return !m_unticked.contains(each.leaf); };
    return static_cast<std::size_t>(
        std::count_if(m_results->replacements->begin(), m_results->replacements->end(), isTicked));
}

int HitModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_results->count(), mostListed));
}

int HitModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_results->replacements ? Becomes + 1 : Value + 1;
}

QString HitModel::textAt(const QModelIndex& index) const
{
    const Snapshot& snapshot = *m_results->snapshot;
    const Node node = snapshot.node(m_results->nodeAt(index.row()));
    if (index.column() == Place)
        return placeText(snapshot, node);
    if (m_results->replacements) {
        const QString before = singleLine(node.text(), longestPreview);
        const QString after = singleLine((*m_results->replacements)[index.row()].text, longestPreview);
        return fromFirstChange(index.column() == Value ? before : after,
                               index.column() == Value ? after : before);
    }
    const ObjectIndex object = node.isLeaf() ? noObject : snapshot.objects().objectOfRecord(node.id());
    if (object != noObject)
        return shortName(snapshot.objects().object(object).className);
    const QString value = briefValue(node);
    return value.isEmpty() && !node.isLeaf() ? displayType(node) : value;
}

QString HitModel::toolTipAt(const QModelIndex& index) const
{
    if (index.column() == Value)
        return nodeToolTip(m_results->snapshot->node(m_results->nodeAt(index.row())));
    return plainToolTip(index.column() == Place
                            ? textAt(index)
                            : singleLine((*m_results->replacements)[index.row()].text, longestPreview));
}

QVariant HitModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const NodeId node = m_results->nodeAt(index.row());
    if (role == Qt::DisplayRole)
        return textAt(index);
    if (role == Qt::ToolTipRole)
        return toolTipAt(index);
    if (role == Qt::CheckStateRole && m_results->replacements && index.column() == Place)
        return m_unticked.contains(node) ? Qt::Unchecked : Qt::Checked;
    if (role == Qt::ForegroundRole && index.column() == Becomes)
        return themeColor(m_unticked.contains(node) ? Tone::Muted : Tone::Added);
    return {};
}

bool HitModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    if (value.toInt() == Qt::Checked)
        m_unticked.remove(m_results->nodeAt(index.row()));
    else
        m_unticked.insert(m_results->nodeAt(index.row()));
    emit dataChanged(index, index.siblingAtColumn(Becomes));
    return true;
}

QVariant HitModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == Place ? tr("Where") : section == Value ? tr("Value") : tr("Becomes");
}

Qt::ItemFlags HitModel::flags(const QModelIndex& index) const
{
    const bool ticks = m_results->replacements && index.column() == Place;
    return QAbstractTableModel::flags(index) | (ticks ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

} // namespace sw

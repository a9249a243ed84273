#include "app/gui/search/hit_model.h"

#include "app/gui/theme/theme.h"
#include "app/gui/workspace/job.h"
#include "model/graph/object_graph.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/search/word_search.h"
#include "model/titles/title.h"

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

/// An item's amount; or, for any other of its values, what item it is.
Node neighbourOf(const Snapshot& snapshot, const Node& hit)
{
    const Node element = elementHolding(snapshot, hit);
    if (!element || element == hit)
        return {};
    const Title title = titleOf(element, snapshot.schema().get());

    Node neighbour = title.nameLeaf == soleLeaf(hit) ? title.amountLeaf : title.nameLeaf;
    while (neighbour && neighbour.shape().primary)
        neighbour = neighbour.parent();
    return neighbour;
}

/// The values beside a hit, a line each.
QStringList siblingLines(const Snapshot& snapshot, const Node& hit)
{
    constexpr std::uint32_t reach = 5;
    const Node parent = hit.parent();
    QStringList lines;
    if (!parent)
        return lines;
    const std::uint32_t end = std::min(hit.row() + reach + 1, parent.childCount());
    for (std::uint32_t row = hit.row() - std::min(hit.row(), reach); row < end; ++row) {
        const Node sibling = parent.child(row);
        lines << displayName(sibling) + ": " + shortValue(sibling, snapshot.schema().get()).left(60);
    }
    return lines;
}

bool listSameHits(const SearchResults& a, const SearchResults& b)
{
    const auto sameNode = [](const SearchHit& one, const SearchHit& other) { return one.node == other.node; };
    return !a.hits.empty() && !a.replacements && !b.replacements && a.hits.size() <= HitModel::mostListed
        && std::equal(a.hits.begin(), a.hits.end(), b.hits.begin(), b.hits.end(), sameNode)
        && &a.snapshot->save() == &b.snapshot->save();
}

} // namespace

void HitModel::setResults(std::shared_ptr<const SearchResults> results)
{
    // After an edit in place, the next editor may be open already.
    if (listSameHits(*results, *m_results)) {
        Job::release(std::exchange(m_results, std::move(results)));
        emit dataChanged(index(0, Place), index(rowCount() - 1, Beside));
        return;
    }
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
    return parent.isValid() ? 0 : Becomes + 1;
}

Node HitModel::nodeOf(const QModelIndex& index) const
{
    if (!index.isValid() || index.column() == Place || m_results->replacements)
        return {};
    const Node hit = m_results->snapshot->node(m_results->nodeAt(index.row()));
    return index.column() == Value ? hit : neighbourOf(*m_results->snapshot, hit);
}

Whereabouts HitModel::whereaboutsAt(int row) const
{
    return {*m_results->snapshot, m_results->snapshot->node(m_results->nodeAt(row)),
            m_results->keepers.get()};
}

QString HitModel::textAt(const QModelIndex& index) const
{
    const Snapshot& snapshot = *m_results->snapshot;
    const Node node = snapshot.node(m_results->nodeAt(index.row()));
    if (index.column() == Place)
        return whereaboutsAt(index.row()).text();
    if (m_results->replacements) {
        const QString before = singleLine(node.text(), longestPreview);
        const QString after = singleLine((*m_results->replacements)[index.row()].text, longestPreview);
        return fromFirstChange(index.column() == Value ? before : after,
                               index.column() == Value ? after : before);
    }
    if (index.column() == Beside)
        return nodeOf(index) ? shortValue(nodeOf(index), snapshot.schema().get()) : QString();
    const ObjectIndex object = node.isLeaf() ? noObject : snapshot.objects().objectOfRecord(node.id());
    if (object != noObject)
        return shortName(snapshot.objects().object(object).className);
    const QString value = shortValue(node, snapshot.schema().get());
    return value.isEmpty() && !node.isLeaf() ? displayType(node) : value;
}

QString HitModel::toolTipAt(const QModelIndex& index) const
{
    const Snapshot& snapshot = *m_results->snapshot;
    const Node hit = snapshot.node(m_results->nodeAt(index.row()));
    if (index.column() == Place)
        return plainToolTip((QStringList{textAt(index), {}} + siblingLines(snapshot, hit)).join(u'\n'));
    if (index.column() == Value)
        return nodeToolTip(hit);
    if (m_results->replacements)
        return plainToolTip(singleLine((*m_results->replacements)[index.row()].text, longestPreview));
    return nodeOf(index) ? nodeToolTip(nodeOf(index)) : QString();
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
    if (role == NameRole && index.column() == Place)
        return whereaboutsAt(index.row()).name();
    if (role == TrailRole)
        return whereaboutsAt(index.row()).textBeforeName();
    if (role == HasOwnerRole)
        return !whereaboutsAt(index.row()).owners.isEmpty();
    if (const Node shown = role == NameRole || role == NodeRole ? nodeOf(index) : Node())
        return role == NameRole ? displayName(shown) : NodeRef{m_results->snapshot, shown.id()}.toVariant();
    if (role == Qt::CheckStateRole && m_results->replacements && index.column() == Place)
        return m_unticked.contains(node) ? Qt::Unchecked : Qt::Checked;
    if (role == Qt::ForegroundRole && index.column() == Becomes && m_results->replacements)
        return themeColor(m_unticked.contains(node) ? Tone::Muted : Tone::Added);
    return {};
}

bool HitModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable)) {
        emit valueTyped(nodeOf(index).id(), value);
        return true;
    }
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
    if (section == Becomes)
        return m_results->replacements ? tr("Becomes") : tr("Beside it");
    return section == Place ? tr("Where") : tr("Value");
}

Qt::ItemFlags HitModel::flags(const QModelIndex& index) const
{
    const bool ticks = m_results->replacements && index.column() == Place;
    const Node shown = nodeOf(index);
    return QAbstractTableModel::flags(index) | (ticks ? Qt::ItemIsUserCheckable : Qt::NoItemFlags)
        | (shown && isEditable(shown) ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace sw

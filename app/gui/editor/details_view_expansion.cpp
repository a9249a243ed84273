#include "app/gui/editor/details_view.h"

#include "model/graph/object_graph.h"
#include "model/items/node_value.h"
#include "model/titles/title.h"

#include <QScopedValueRollback>
#include <algorithm>

namespace sw {
namespace {

constexpr int mostRestoredRows = 400;
constexpr std::size_t mostOpenBranches = 200;

/// A short list of slots is read by its rows, so it shows them.
bool isInventory(const Node& list)
{
    constexpr std::uint32_t mostSlots = 100;
    if (list.kind() != Kind::Array || list.childCount() == 0 || list.childCount() > mostSlots)
        return false;
    const Title first = titleOf(list.child(0U));
    return first.amountLeaf || first.isEmptySlot;
}

/// Whether whoever opens its parent wants to see into it.
bool isOnlyWayDown(const Node& node)
{
    const Node parent = node.parent();
    if (tagList(parent))
        return true;
    const bool isOnlyContent = parent.role() == Role::MapEntry
        ? node.row() == 1
        : parent.kind() == Kind::Array && parent.childCount() == 1;
    return isOnlyContent && node.kind() == Kind::Struct && formOf(node) == ValueForm::None
        && !titleOf(node).amountLeaf;
}

bool leadsToProperties(const Node& node, const Snapshot& snapshot, NodeId record)
{
    const ObjectIndex object = snapshot.objects().objectOfRecord(record);
    const NodeId properties = object == noObject ? noNode : snapshot.objects().object(object).properties;
    for (Node at = properties == noNode ? Node() : snapshot.node(properties); at; at = at.parent()) {
        if (at.id() == node.id())
            return true;
    }
    return false;
}

} // namespace

void DetailsView::restoreExpansion(const QModelIndex& parent, bool opensHits)
{
    const QScopedValueRollback following(m_following, true);
    int budget = mostRestoredRows;
    restoreExpansion(parent, opensHits, budget);
}

void DetailsView::restoreExpansion(const QModelIndex& parent, bool opensHits, int& budget)
{
    const PropertyRows& rows = m_model.rows();
    const int count = m_model.rowCount(parent);
    const QString parentKey = expansionKey(parent);
    for (int row = 0; row < count && --budget > 0; ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        if (!m_model.hasChildren(index))
            continue;
        const bool leadsToHit = opensHits && rows.narrowing
            && rows.narrowing->childrenOf(PropertyModel::rowAt(index).node) != nullptr;
        if (!isExpanded(index)) {
            if (!leadsToHit
                && !m_expansion.value(parentKey + u'/' + index.data().toString(), opensByDefault(index)))
                continue;
            scheduleDelayedItemsLayout();
            expand(index);
        }
        restoreExpansion(index, opensHits, budget);
    }
}

bool DetailsView::opensByDefault(const QModelIndex& index) const
{
    const PropertyRow row = PropertyModel::rowAt(index);
    if (row.kind == PropertyRow::Kind::Group)
        return !m_model.rows().groupTitle(row).isEmpty();
    const Node node = m_model.rows().nodeAt(row);
    if (row.kind != PropertyRow::Kind::Node || node.role() == Role::Header)
        return false;
    const Snapshot& snapshot = *m_model.rows().snapshot;
    return node.role() == Role::Transform || index.data(HeadingRole).toBool() || isOnlyWayDown(node)
        || (isInventory(node) && !snapshot.objects().isRecordList(node.id()))
        || leadsToProperties(node, snapshot, m_model.rows().root);
}

QString DetailsView::expansionKey(const QModelIndex& index) const
{
    return index.isValid() ? expansionKey(index.parent()) + u'/' + index.data().toString() : QString();
}

void DetailsView::noteExpansion(const QModelIndex& index, bool expanded)
{
    const PropertyRow row = PropertyModel::rowAt(index);
    if (expanded && row.kind == PropertyRow::Kind::Node)
        noteOpen(row.node);
    if (m_following)
        return;
    m_expansion.insert(expansionKey(index), expanded);
    if (!expanded)
        return;
    restoreExpansion(index, false);
    if (m_hasNewBranches)
        refine();
}

void DetailsView::noteOpen(NodeId branch)
{
    if (std::ranges::find(m_openBranches, branch) != m_openBranches.end())
        return;
    // The first are the subject and its properties.
    if (m_openBranches.size() == mostOpenBranches)
        m_openBranches.erase(m_openBranches.begin() + mostOpenBranches / 4);
    m_openBranches.push_back(branch);
    m_hasNewBranches = true;
}

} // namespace sw

#include "app/gui/editor/details_view.h"

#include "model/graph/object_graph.h"
#include "model/items/node_value.h"

#include <QScopedValueRollback>
#include <algorithm>

namespace sw {
namespace {

constexpr int mostRestoredRows = 400;
constexpr std::size_t mostWatchedLists = 24;

} // namespace

void DetailsView::restoreExpansion()
{
    int budget = mostRestoredRows;
    restoreExpansion({}, budget);
}

void DetailsView::restoreExpansion(const QModelIndex& parent, int& budget)
{
    const int count = m_model.rowCount(parent);
    for (int row = 0; row < count && --budget > 0; ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        const PropertyRow item = PropertyModel::rowAt(index);
        const Node node = m_session.snapshot()->node(item.node);
        if (!node || node.isLeaf() || item.kind == PropertyRow::Kind::Absent || item.isPlacement())
            continue;
        const bool leadsToHit =
            m_filter && m_model.rows().narrowing == m_filter && m_filter->childrenOf(item.node) != nullptr;
        const bool isWanted = leadsToHit || m_expansion.value(expansionKey(index), opensByDefault(index));
        if (isWanted) {
            scheduleDelayedItemsLayout();
            expand(index);
            watchList(item.node);
            restoreExpansion(index, budget);
        }
    }
}

bool DetailsView::opensByDefault(const QModelIndex& index) const
{
    const PropertyRow row = PropertyModel::rowAt(index);
    const Node node = m_session.snapshot()->node(row.node);
    if (row.kind != PropertyRow::Kind::Node || node.role() == Role::Header)
        return false;
    if (node.role() == Role::Transform || index.data(HeadingRole).toBool())
        return true;
    // So does the way from a record down to its properties.
    const ObjectGraph& objects = m_session.snapshot()->objects();
    const ObjectIndex object = objects.objectOfRecord(m_subject.nodes.front());
    const NodeId properties = object == noObject ? noNode : objects.object(object).properties;
    for (Node at = properties == noNode ? Node() : m_session.snapshot()->node(properties); at;
         at = at.parent()) {
        if (at.id() == node.id())
            return true;
    }
    return false;
}

QString DetailsView::expansionKey(const QModelIndex& index) const
{
    return index.isValid() ? expansionKey(index.parent()) + u'/' + index.data().toString() : QString();
}

void DetailsView::noteExpansion(const QModelIndex& index, bool expanded)
{
    if (!m_following)
        m_expansion.insert(expansionKey(index), expanded);
    const std::size_t watched = m_watchedLists.size();
    if (expanded)
        watchList(PropertyModel::rowAt(index).node);
    // Whoever opens a map's entry wants to see into its value.
    const Node node = m_session.snapshot()->node(PropertyModel::rowAt(index).node);
    if (const Node value = node.child("value"); expanded && value && node.role() == Role::MapEntry
        && value.kind() == Kind::Struct && formOf(value) == ValueForm::None)
        expand(m_model.indexOf(value.id()));
    if (!m_following && m_watchedLists.size() != watched)
        lookForAbsent();
}

void DetailsView::watchList(NodeId list)
{
    const Node node = m_session.snapshot()->node(list);
    if (node && node.kind() == Kind::Struct && node.shape().resizable
        && std::find(m_watchedLists.begin(), m_watchedLists.end(), list) == m_watchedLists.end())
        m_watchedLists.push_back(list);
}

void DetailsView::lookForAbsent()
{
    if (m_watchedLists.size() > mostWatchedLists)
        m_watchedLists.erase(m_watchedLists.begin() + 2, m_watchedLists.end() - (mostWatchedLists - 2));
    if (m_watchedLists.empty() || m_subject.isNarrowed())
        return;
    m_absentJob.start([snapshot = m_session.snapshot(),
                       lists = m_watchedLists](Progress&) { return findAbsent(*snapshot, lists); },
                      [this](AbsentLists absent) {
                          const QScopedValueRollback following(m_following, true);
                          m_model.setAbsent(std::move(absent));
                      });
}

} // namespace sw

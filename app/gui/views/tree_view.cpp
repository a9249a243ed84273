#include "app/gui/views/tree_view.h"

#include "app/gui/theme/theme.h"
#include "model/items/item_roles.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <numeric>

namespace sw {

TreeView::TreeView(const QString& name, const QString& accessibleName, QList<int> shares, QWidget* parent)
    : QTreeView(parent)
    , m_shares(std::move(shares))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setAllColumnsShowFocus(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(140);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(32);
    connect(header(), &QHeaderView::sectionResized, this, [this](int section) {
        if (!m_sharing && header()->underMouse() && section < header()->count() - 1)
            adoptWidths();
    });
}

void TreeView::offerSorting()
{
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorShown(true);
    header()->setSortIndicatorClearable(true);
    header()->setSectionsClickable(true);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, &TreeView::sortChanged);
}

QModelIndexList TreeView::selectedRowIndexes() const
{
    QModelIndexList rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        const QModelIndex parent = range.parent();
        for (int row = range.top(); range.isValid() && range.left() == 0 && row <= range.bottom(); ++row)
            rows << model()->index(row, 0, parent);
    }
    return rows;
}

void TreeView::bringIntoView(const QModelIndex& index)
{
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
        if (!isExpanded(above))
            expand(above);
    }
    const QRect rect = visualRect(index);
    if (rect.top() < 0 || rect.bottom() > viewport()->height())
        scrollTo(index, PositionAtCenter);
}

void TreeView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (index.data(HeadingRole).toBool())
        painter->fillRect(option.rect, palette().window());
    QTreeView::drawRow(painter, option, index);
    if (index.data(EditedRole).toBool())
        painter->fillRect(0, option.rect.top() + 1, 3, option.rect.height() - 2, themeColor(Tone::Changed));
}

void TreeView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    // The base class would list every index of a large selection for the accessibility events.
    const auto isLarge = [](const QItemSelection& selection) {
        return selection.size() > 100
            || std::any_of(selection.begin(), selection.end(),
                           [](const QItemSelectionRange& range) { return range.height() > 100; });
    };
    if (isLarge(selected) || isLarge(deselected))
        viewport()->update();
    else
        QTreeView::selectionChanged(selected, deselected);
    if (!m_following)
        emit picked();
}

void TreeView::focusInEvent(QFocusEvent* event)
{
    QTreeView::focusInEvent(event);
    const bool returns =
        event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason;
    if (!m_following && !returns && selectionModel()->hasSelection())
        emit picked();
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Asterisk)
        expandBelow(currentIndex().siblingAtColumn(0));
    else if (event->matches(QKeySequence::Copy))
        event->ignore(); // Copying is a command; Qt's own would take the cell's shortened text.
    else
        QTreeView::keyPressEvent(event);
}

void TreeView::expandBelow(const QModelIndex& top)
{
    constexpr qsizetype mostRows = 2000;
    scheduleDelayedItemsLayout(); // Each expand() would otherwise lay the rows out again.
    QModelIndexList pending{top};
    for (qsizetype next = 0; next < pending.size(); ++next) {
        const QModelIndex index = pending[next];
        const int count = model()->rowCount(index);
        if (count == 0 || (next > 0 && pending.size() + count > mostRows))
            continue;
        expand(index);
        for (int row = 0; row < count && pending.size() < mostRows; ++row)
            pending << model()->index(row, 0, index);
    }
}

void TreeView::contextMenuEvent(QContextMenuEvent* event)
{
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    emit menuRequested(byKey ? viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft())
                             : event->globalPos());
}

void TreeView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    shareWidth();
}

void TreeView::shareWidth()
{
    const QScopedValueRollback sharing(m_sharing, true);
    // Where room is short the last column gives way, and then the others: the names keep theirs.
    constexpr int roomForNames = 230;
    constexpr int roomForOthers = 330;
    const int width = viewport()->width();
    const int columns = static_cast<int>(m_shares.size());
    const int shown = width < roomForNames + roomForOthers * (columns - 2) + 110 ? columns - 1 : columns;
    setColumnHidden(columns - 1, shown < columns);
    const int others = std::accumulate(m_shares.begin() + 1, m_shares.begin() + shown, 0);
    const int share = width * m_shares.front() / (m_shares.front() + others);
    const int names = m_hasOwnWidths
        ? share
        : std::max(share, std::min(roomForNames, shown < columns ? width * 45 / 100 : width));
    setColumnWidth(0, names);
    for (int column = 1; column < shown; ++column)
        setColumnWidth(column, (width - names) * m_shares[column] / others);
}

void TreeView::adoptWidths()
{
    m_hasOwnWidths = true;
    int remaining = viewport()->width();
    for (int column = 0; column + 1 < m_shares.size(); ++column) {
        m_shares[column] = columnWidth(column);
        remaining -= columnWidth(column);
    }
    m_shares.back() = std::max(remaining, header()->minimumSectionSize());
}

} // namespace sw

#include "app/gui/diff/twin_trees.h"

#include "app/gui/diff/diff_delegate.h"
#include "app/gui/diff/overview_strip.h"
#include "app/gui/diff/row_text.h"
#include "app/gui/theme/empty_state.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QTreeView>

namespace sw {
namespace {

constexpr int signWidth = 24;
constexpr int noteWidth = 128;
constexpr int namePercent = 56;

/// One side. It tints whole rows, indentation included, and shares its width between name and value.
class SideTree : public QTreeView {
public:
    SideTree(const DiffModel& model, Side side)
        : m_model(model)
        , m_side(side)
    {
    }

    using QTreeView::scheduleDelayedItemsLayout;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override
    {
        const DiffModel::Row row = m_model.rowAt(index);
        const QRect whole(0, option.rect.y(), viewport()->width(), option.rect.height());
        if (!row.node[m_side])
            painter->fillRect(whole, palette().window());
        else if (const std::optional<ChangeKind> kind = row.kind())
            painter->fillRect(whole, themeFill(toneOf(*kind)));
        QTreeView::drawRow(painter, option, index);
    }

    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override
    {
        if (m_model.rowAt(index).node[m_side])
            QTreeView::drawBranches(painter, rect, index);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QTreeView::resizeEvent(event);
        const bool isAfter = m_side == Side::After;
        const int room = viewport()->width() - signWidth - (isAfter ? noteWidth : 0);
        const int name = isAfter ? DiffModel::NameAfter : DiffModel::NameBefore;
        setColumnWidth(DiffModel::Sign, signWidth);
        setColumnWidth(name, room * namePercent / 100);
        setColumnWidth(name + 1, room - columnWidth(name));
    }

private:
    const DiffModel& m_model;
    Side m_side;
};

/// A row by its nodes, which outlast the model's reset.
struct Bookmark {
    BySide<NodeId> id;
};

QModelIndex findBookmark(const DiffModel& model, const Diff& earlier, const Bookmark& bookmark, bool exactly)
{
    for (const Side side : bothSides) {
        for (const Side was : bothSides) {
            const Tree& tree = model.diff()->snapshot(side)->tree();
            if (&tree.base() != &earlier.snapshot(was)->tree().base() || bookmark.id[was] == noNode
                || !tree.contains(bookmark.id[was]))
                continue;
            const QModelIndex index = model.indexOf(side, tree.node(bookmark.id[was]));
            if (!exactly || model.rowAt(index).node[side].id() == bookmark.id[was])
                return index;
        }
    }
    return {};
}

} // namespace

TwinTrees::TwinTrees(DiffModel& model, const BySide<QWidget*>& captions, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    for (const Side side : bothSides) {
        const int column = static_cast<int>(side);
        m_trees[side] = makeTree(side);
        m_emptyStates[side] = EmptyState::over(*m_trees[side], {});
        grid->addWidget(captions[side], 0, column);
        grid->addWidget(m_trees[side], 1, column);
        grid->setColumnStretch(column, side == Side::Before ? 45 : 55);
    }
    QItemSelectionModel* replaced = m_trees.before->selectionModel();
    m_trees.before->setSelectionModel(m_trees.after->selectionModel());
    delete replaced;
    m_trees.before->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Side side : bothSides)
        follow(side);

    m_strip = new OverviewStrip(model, *m_trees.after->verticalScrollBar());
    auto* beside = new QVBoxLayout;
    beside->setContentsMargins(0, m_trees.after->header()->sizeHint().height(), 0, 0);
    beside->addWidget(m_strip);
    grid->addLayout(beside, 1, 2);
    setFocusProxy(m_trees.after);
    connect(m_trees.after->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TwinTrees::currentChanged);
    connect(m_trees.after->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TwinTrees::currentChanged);
}

QTreeView* TwinTrees::makeTree(Side side)
{
    const bool isAfter = side == Side::After;
    auto* tree = new SideTree(m_model, side);
    tree->setObjectName(isAfter ? QStringLiteral("diffAfter") : QStringLiteral("diffBefore"));
    tree->setAccessibleName(isAfter ? tr("The save on the right") : tr("The save on the left"));
    tree->setUniformRowHeights(true);
    tree->setModel(&m_model);
    tree->setItemDelegate(new DiffDelegate(m_model, tree));
    tree->setTreePosition(isAfter ? DiffModel::NameAfter : DiffModel::NameBefore);
    tree->setIndentation(14);
    tree->setAllColumnsShowFocus(true);
    tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    tree->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tree->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    tree->header()->setMinimumSectionSize(signWidth);
    tree->header()->setSectionsMovable(false);
    for (int column = DiffModel::NameBefore; column < DiffModel::ColumnCount; ++column)
        tree->setColumnHidden(column, sideOfColumn(column) != side);

    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, this,
            [this, tree](const QPoint& at) { emit menuRequested(tree->viewport()->mapToGlobal(at)); });
    connect(tree, &QTreeView::activated, this, [this, side](const QModelIndex& index) {
        if (!m_model.hasChildren(index.siblingAtColumn(0)))
            emit activated(side);
    });
    return tree;
}

void TwinTrees::follow(Side leader)
{
    QTreeView* from = m_trees[leader];
    QTreeView* to = m_trees[opposite(leader)];
    connect(from, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { noteExpanded(index, true); });
    connect(from, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { noteExpanded(index, false); });
    connect(from->verticalScrollBar(), &QScrollBar::valueChanged, to, [to](int value) {
        if (value > to->verticalScrollBar()->maximum())
            to->doItemsLayout(); // Its range is behind.
        to->verticalScrollBar()->setValue(value);
    });
}

void TwinTrees::noteExpanded(const QModelIndex& index, bool expanded)
{
    if (m_model.isExpanded(index) == expanded)
        return;
    m_model.setExpanded(index, expanded);
    for (const Side side : bothSides)
        m_trees[side]->setExpanded(index, expanded);
    m_strip->invalidate();
}

/// With a layout pending, a tree only takes note of each row that opens.
void TwinTrees::layOutLater()
{
    for (const Side side : bothSides)
        static_cast<SideTree*>(m_trees[side])->scheduleDelayedItemsLayout();
}

void TwinTrees::show(DiffPtr diff, const DiffModel::Filter& filter, bool opensAll)
{
    const auto bookmarkOf = [this](const QModelIndex& index) {
        const DiffModel::Row row = m_model.rowAt(index);
        return Bookmark{{row.node.before.id(), row.node.after.id()}};
    };
    const DiffPtr earlier = m_model.diff();
    const bool keepsRows =
        earlier && m_model.rowCount() != 0 && filter.onlyDifferences == m_model.filter().onlyDifferences;
    const Bookmark wasCurrent = bookmarkOf(current());
    const int scrolled = m_trees.after->verticalScrollBar()->value();
    std::vector<Bookmark> open;
    for (const QModelIndex& index : keepsRows ? m_model.expandedRows() : QModelIndexList())
        open.push_back(bookmarkOf(index));

    m_model.show(std::move(diff), filter);
    layOutLater();
    for (const Bookmark& bookmark : open) {
        for (QModelIndex at = findBookmark(m_model, *earlier, bookmark, true); at.isValid(); at = at.parent())
            noteExpanded(at, true);
    }
    if (!keepsRows || opensAll)
        expandDifferences();
    m_trees.after->doItemsLayout();
    m_trees.after->verticalScrollBar()->setValue(keepsRows && !opensAll ? scrolled : 0);
    if (earlier)
        goTo(findBookmark(m_model, *earlier, wasCurrent, false));
    emit currentChanged();
}

void TwinTrees::setEmptyText(const QString& text)
{
    for (const Side side : bothSides)
        m_emptyStates[side]->setText(text);
}

QModelIndex TwinTrees::current() const
{
    return m_trees.after->currentIndex().siblingAtColumn(0);
}

std::vector<DiffModel::Row> TwinTrees::selectedRows() const
{
    std::vector<DiffModel::Row> rows;
    for (const QItemSelectionRange& range : m_trees.after->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(m_model.rowAt(m_model.index(row, 0, range.parent())));
    }
    return rows;
}

void TwinTrees::goTo(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent())
        noteExpanded(above, true);
    // Not the view's own function, which would extend the selection while Shift is down for a shortcut.
    m_trees.after->selectionModel()->setCurrentIndex(
        index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_trees.after->scrollTo(index);
}

void TwinTrees::expandDifferences()
{
    int budget = 4000;
    layOutLater();
    expandBelow({}, budget);
}

void TwinTrees::expandBelow(const QModelIndex& parent, int& budget)
{
    for (int row = 0, count = m_model.rowCount(parent); row < count && budget > 0; ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        const Pairing* pairing = m_model.rowAt(index).pairing;
        if (pairing == nullptr || !m_model.filter().shows(*pairing)
            || std::none_of(pairing->children.begin(), pairing->children.end(),
                            [this](const Pairing& child) { return m_model.filter().shows(child); })
            || m_model.rowAt(index).isCompact() || m_model.rowCount(index) > budget)
            continue;
        budget -= m_model.rowCount(index);
        noteExpanded(index, true);
        expandBelow(index, budget);
    }
}

void TwinTrees::collapseAll()
{
    const QModelIndexList open = m_model.expandedRows();
    layOutLater();
    for (const QModelIndex& index : open)
        noteExpanded(index, false);
}

} // namespace sw

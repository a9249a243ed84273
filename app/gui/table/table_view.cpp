#include "app/gui/table/table_view.h"

#include "app/gui/values/value_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace sw {
namespace {

/// QHeaderView asks about every cell of a section to paint it as selected. This one has no selection.
class PlainHeader : public QHeaderView {
public:
    PlainHeader(Qt::Orientation orientation, QWidget* parent)
        : QHeaderView(orientation, parent)
    {
        setSectionsClickable(true);
        setHighlightSections(false);
        setTextElideMode(Qt::ElideMiddle);
        setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }

    void setSelectionModel(QItemSelectionModel*) override
    {
        QHeaderView::setSelectionModel(new QItemSelectionModel(model(), this));
    }
};

} // namespace

TableView::TableView(TableModel& model)
{
    setObjectName("tableView");
    setAccessibleName(tr("Table"));
    setHorizontalHeader(new PlainHeader(Qt::Horizontal, this));
    setVerticalHeader(new PlainHeader(Qt::Vertical, this));
    setModel(&model);
    setItemDelegate(new ValueDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setSortIndicatorShown(true);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    verticalHeader()->setMaximumWidth(64 * fontMetrics().averageCharWidth());
}

std::vector<CellRange> TableView::selectedRanges() const
{
    std::vector<CellRange> ranges;
    const QItemSelection selection = selectionModel()->selection();
    for (const QItemSelectionRange& range : selection)
        ranges.push_back({range.top(), range.left(), range.bottom(), range.right()});
    return ranges;
}

int TableView::wholeSelectedColumn() const
{
    const std::vector<CellRange> ranges = selectedRanges();
    const bool isWhole = ranges.size() == 1 && ranges[0].left == ranges[0].right && ranges[0].top == 0
        && ranges[0].bottom == model()->rowCount() - 1;
    return isWhole ? ranges[0].left : -1;
}

void TableView::selectWholeColumn(int column)
{
    const QModelIndex top = model()->index(0, column);
    if (!top.isValid())
        return;
    selectionModel()->setCurrentIndex(top, QItemSelectionModel::NoUpdate);
    selectionModel()->select({top, top.siblingAtRow(model()->rowCount() - 1)},
                             QItemSelectionModel::ClearAndSelect);
}

QList<int> TableView::columnWidths() const
{
    QList<int> widths;
    for (int column = 0; column < model()->columnCount(); ++column)
        widths << columnWidth(column);
    return widths;
}

/// By rows from all over the table, since neighbours tend to be alike.
int TableView::wantedWidth(int column) const
{
    constexpr int mostMeasured = 120;
    constexpr int besideText = 32; // The padding, and the arrow of a choice.
    const int rows = model()->rowCount();
    int width = horizontalHeader()->sectionSizeHint(column);
    for (int row = 0; row < rows; row += 1 + rows / mostMeasured) {
        const QString text = model()->index(row, column).data().toString();
        width = std::max(width, fontMetrics().horizontalAdvance(text) + besideText);
    }
    return width;
}

void TableView::fitColumns()
{
    constexpr int mostFitted = 40;
    const int letter = fontMetrics().averageCharWidth();
    for (int column = 0; column < std::min(model()->columnCount(), mostFitted); ++column)
        setColumnWidth(column, std::clamp(wantedWidth(column), 10 * letter, 40 * letter));
}

void TableView::widenCutColumns()
{
    updateGeometries();
    int spare = viewport()->width() - horizontalHeader()->length();
    for (int column = 0; column < model()->columnCount() && spare > 0; ++column) {
        const int more = std::clamp(wantedWidth(column) - columnWidth(column), 0, spare);
        setColumnWidth(column, columnWidth(column) + more);
        spare -= more;
    }
}

bool TableView::event(QEvent* event)
{
    // The window's shortcuts would act on the tree's selection, which the user is not looking at.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Paste)
            || key->matches(QKeySequence::Cut) || key->matches(QKeySequence::Delete)
            || key->matches(QKeySequence::SelectAll) || key->key() == Qt::Key_F2) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy))
        emit copyRequested();
    else if (event->matches(QKeySequence::Paste))
        emit pasteRequested();
    else if (isEnter && state() != EditingState)
        edit(currentIndex(), EditKeyPressed, nullptr);
    else
        QTableView::keyPressEvent(event);
}

} // namespace sw

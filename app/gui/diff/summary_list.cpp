#include "app/gui/diff/summary_list.h"

#include "app/gui/diff/row_text.h"
#include "model/diff/report.h"
#include "model/diff/summary_report.h"
#include "model/items/node_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace sw {
namespace {

constexpr int summaryToneRole = Qt::UserRole;

/// Asks for colours when it paints, so that they follow the theme.
class SummaryDelegate : public QStyledItemDelegate {
public:
    explicit SummaryDelegate(SummaryList& list)
        : QStyledItemDelegate(&list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 12, m_list.lineHeight()};
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->palette.setColor(QPalette::Text,
                                 themeColor(static_cast<Tone>(index.data(summaryToneRole).toInt())));
        if (index.column() == SummaryList::Count)
            option->text += u"  ";
        option->state &= ~QStyle::State_HasFocus;
    }

private:
    const SummaryList& m_list;
};

QTreeWidgetItem* summaryItem(const QStringList& texts, Tone tone)
{
    auto* item = new QTreeWidgetItem(texts);
    const std::array tones{tone, Tone::Muted, tone == Tone::Muted ? tone : Tone::Text, Tone::Muted};
    for (int column = 0; column < SummaryList::ColumnCount; ++column) {
        item->setData(column, summaryToneRole, static_cast<int>(tones[static_cast<std::size_t>(column)]));
        item->setToolTip(column, plainToolTip(texts[column]));
    }
    item->setTextAlignment(SummaryList::Count, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

SummaryList::SummaryList(ComparisonScope& scope)
    : m_scope(scope)
{
    setObjectName(QStringLiteral("diffSummary"));
    setAccessibleName(tr("Summary of the differences"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(14);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SummaryDelegate(*this));
    setMinimumHeight(2 * lineHeight());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(Detail, QHeaderView::Stretch);

    connect(&scope, &ComparisonScope::summaryChanged, this, &SummaryList::showSummary);
    connect(&scope, &ComparisonScope::shownChanged, this, &SummaryList::showChosen);
    connect(this, &QTreeWidget::itemExpanded, this, &SummaryList::addParts);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!m_filling && item != nullptr)
            m_scope.chooseLine(placeOf(item));
    });
}

int SummaryList::fullHeight() const
{
    int lines = topLevelItemCount();
    for (int row = 0; row < topLevelItemCount(); ++row)
        lines += topLevelItem(row)->isExpanded() ? topLevelItem(row)->childCount() : 0;
    return lines * lineHeight() + 2 * frameWidth() + 2;
}

/// The first row stands for all the lines.
ComparisonScope::LinePlace SummaryList::placeOf(QTreeWidgetItem* item) const
{
    ComparisonScope::LinePlace place;
    for (; item->parent() != nullptr; item = item->parent())
        place.prepend(item->parent()->indexOfChild(item));
    if (const int row = indexOfTopLevelItem(item); row > 0)
        place.prepend(row - 1);
    return place;
}

QTreeWidgetItem* SummaryList::makeItem(const SummaryLine& line) const
{
    const bool folded = isFolded(line.topic);
    QTreeWidgetItem* item =
        summaryItem({(folded ? QStringLiteral("≈") : signText(line.kind)) + "  " + line.subject, line.extent,
                     line.detail, QStringLiteral("%L1").arg(line.changes.size())},
                    folded ? Tone::Muted : toneOf(line.kind));
    item->setToolTip(Count, tr("The number of changes"));
    if (line.parts.size() > 1)
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return item;
}

void SummaryList::addParts(QTreeWidgetItem* item)
{
    const SummaryLine* line = m_scope.lineAt(placeOf(item));
    if (line == nullptr || item->childCount() != 0)
        return;
    QList<QTreeWidgetItem*> items;
    for (const SummaryLine& part : line->parts)
        items << makeItem(part);
    item->addChildren(items);
}

void SummaryList::showSummary()
{
    const QScopedValueRollback filling(m_filling, true);
    const ComparisonScope::Filtered& filtered = m_scope.filtered();
    clear();
    QList<QTreeWidgetItem*> items{
        summaryItem({m_scope.filter().passesAll() ? tr("All changes") : tr("All that pass the filters"),
                     QString(), describeSelection(*filtered.diff, filtered.changes),
                     QStringLiteral("%L1").arg(filtered.changes.size())},
                    Tone::Text)};
    QFont bold = font();
    bold.setBold(true);
    items.first()->setFont(Subject, bold);
    for (const SummaryLine& line : filtered.summary.lines)
        items << makeItem(line);
    addTopLevelItems(items);
    for (int row = 1; row < items.size(); ++row) {
        if (m_scope.lineAt({row - 1})->open)
            items[row]->setExpanded(true);
    }
    // The detail gets what the others leave, and that is at least half.
    const int letter = fontMetrics().averageCharWidth();
    setColumnWidth(Subject, std::clamp(sizeHintForColumn(Subject), 30 * letter, 46 * letter));
    setColumnWidth(Extent, std::clamp(sizeHintForColumn(Extent), 14 * letter, 26 * letter));
    resizeColumnToContents(Count);
    showChosen();
}

void SummaryList::showChosen()
{
    const QScopedValueRollback filling(m_filling, true);
    const ComparisonScope::LinePlace& place = m_scope.chosenPlace();
    QTreeWidgetItem* item = topLevelItem(place.isEmpty() ? 0 : place.first() + 1);
    for (const int row : place.mid(1)) {
        addParts(item);
        item = item->child(row);
    }
    if (item != currentItem())
        setCurrentItem(item);
}

void SummaryList::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTreeWidget::keyPressEvent(event);
    const SummaryLine* line = m_scope.lineAt(m_scope.chosenPlace());
    QGuiApplication::clipboard()->setText(
        line != nullptr ? describe(*line) : QString::fromStdString(summaryText(m_scope.filtered().summary)));
}

} // namespace sw

#include "app/gui/diff/diff_delegate.h"

#include "app/gui/diff/row_text.h"
#include "model/items/node_value.h"

#include <QPainter>

namespace sw {

DiffDelegate::DiffDelegate(const DiffModel& model, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_model(model)
{
}

bool DiffDelegate::showsCounts(const QModelIndex& index) const
{
    const DiffModel::Row row = index.column() == DiffModel::Note ? m_model.rowAt(index) : DiffModel::Row();
    return row.pairing != nullptr && row.pairing->differs() && !row.kind();
}

void DiffDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const DiffModel::Row row = m_model.rowAt(index);
    const int column = index.column();
    const bool isValue = column == DiffModel::ValueBefore || column == DiffModel::ValueAfter;
    const bool isAbsent = column != DiffModel::Sign && !row.node[sideOfColumn(column)];
    const std::optional<ChangeKind> kind = row.kind();

    Tone tone = Tone::Text;
    if (kind && (column == DiffModel::Sign || column == DiffModel::Note))
        tone = toneOf(*kind);
    else if (isAbsent || row.holder->ignored || (isValue && !kind && !row.anyNode().isLeaf()))
        tone = Tone::Muted;
    option->palette.setColor(QPalette::Text, themeColor(tone));
    option->font.setItalic(isAbsent);
    option->font.setBold(column == DiffModel::Sign);
    option->textElideMode = Qt::ElideMiddle;
    option->state &= ~QStyle::State_HasFocus;
    if (column == DiffModel::Sign)
        option->displayAlignment = Qt::AlignCenter;
    if (showsCounts(index))
        option->text.clear();
    if (isValue && kind && !isAbsent && option->text.isEmpty()
        && formOf(row.node[sideOfColumn(column)]) != ValueForm::None) {
        option->features |= QStyleOptionViewItem::HasDisplay;
        option->text = DiffModel::tr("empty");
        option->font.setItalic(true);
        option->palette.setColor(QPalette::Text, themeColor(Tone::Muted));
    }
}

void DiffDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (!showsCounts(index) || m_model.isExpanded(index))
        return;
    constexpr int gap = 4;
    const ChangeCounts counts = m_model.rowAt(index).counts;
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    QRect room = option.rect.adjusted(gap, 0, 0, 0);
    painter->save();
    for (const ChangeKind kind : allChangeKinds) {
        if (counts.of(kind) == 0)
            continue;
        const QString text = signText(kind) + QString::number(counts.of(kind));
        painter->setPen(selected ? option.palette.color(QPalette::HighlightedText)
                                 : themeColor(toneOf(kind)));
        painter->drawText(room, Qt::AlignVCenter, text);
        room.setLeft(room.left() + option.fontMetrics.horizontalAdvance(text) + 2 * gap);
    }
    painter->restore();
}

QSize DiffDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // The same on both sides whatever the text, or the rows would drift apart.
    return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 6};
}

} // namespace sw

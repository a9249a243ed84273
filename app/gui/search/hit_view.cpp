#include "app/gui/search/hit_view.h"

#include "app/gui/theme/theme.h"
#include "app/gui/values/value_delegate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace sw {
namespace {

constexpr int hitMargin = 6;

int firstLineHeight(const QFontMetrics& metrics)
{
    return metrics.height() + 9;
}

/// Paints and edits in a row's first line.
class HitDelegate : public ValueDelegate {
public:
    explicit HitDelegate(QObject* parent)
        : ValueDelegate(parent)
    {
        setFramed(true);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {ValueDelegate::sizeHint(option, index).width(),
                firstLineHeight(option.fontMetrics) + option.fontMetrics.height() + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        QStyleOptionViewItem line = firstLine(option, index);
        line.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        ValueDelegate::paint(painter, line, index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override
    {
        ValueDelegate::updateEditorGeometry(editor, firstLine(option, index), index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        ValueDelegate::initStyleOption(option, index);
        if (index.column() == HitModel::Place)
            option->text = index.data(HitModel::NameRole).toString();
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        return ValueDelegate::editorEvent(event, model, firstLine(option, index), index);
    }

private:
    static QStyleOptionViewItem firstLine(QStyleOptionViewItem option, const QModelIndex& index)
    {
        option.rect.setHeight(firstLineHeight(option.fontMetrics));
        if (index.column() == HitModel::Place)
            option.rect.adjust(hitMargin / 2, 0, 0, 0);
        return option;
    }
};

} // namespace

HitView::HitView(HitModel& model)
    : m_model(model)
{
    setObjectName("searchHits");
    setAccessibleName(tr("Hits"));
    setModel(&model);
    setItemDelegate(new HitDelegate(this));
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
}

/// The names get what they need, up to half of the width.
void HitView::fitColumns()
{
    constexpr int mostMeasured = 200;
    const bool replaces = m_model.results()->replacements.has_value();
    int names = header()->sectionSizeHint(HitModel::Place);
    bool hasThird = replaces;
    for (int row = 0; row < std::min(m_model.rowCount(), mostMeasured); ++row) {
        const QString name = m_model.index(row, HitModel::Place).data(HitModel::NameRole).toString();
        names = std::max(names, fontMetrics().horizontalAdvance(name) + hitMargin * (replaces ? 7 : 3));
        hasThird = hasThird || m_model.nodeOf(m_model.index(row, HitModel::Beside));
    }
    const int width = viewport()->width();
    names = std::min(names, width / 2);
    setColumnHidden(HitModel::Beside, !hasThird && m_model.rowCount() <= mostMeasured);
    setColumnWidth(HitModel::Place, names);
    setColumnWidth(HitModel::Value, (width - names) / 2);
    setColumnWidth(HitModel::Beside, (width - names) / 2);
}

void HitView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    QRect line = option.rect.adjusted(hitMargin, firstLineHeight(fontMetrics()) - 1, -hitMargin, -2);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.92);
    const QFontMetrics metrics(small);
    painter->save();
    painter->setFont(small);
    painter->setPen(themeColor(Tone::Muted));
    const QString beside = index.siblingAtColumn(HitModel::Beside).data(HitModel::NameRole).toString();
    if (!beside.isEmpty()) {
        const QString label = metrics.elidedText(beside, Qt::ElideRight, columnWidth(HitModel::Beside));
        painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, label);
        line.setRight(line.right() - metrics.horizontalAdvance(label) - 2 * hitMargin);
    }
    // An owner begins its trail. Trails without one begin alike, and differ at their ends.
    const QModelIndex place = index.siblingAtColumn(HitModel::Place);
    const Qt::TextElideMode cut =
        place.data(HitModel::HasOwnerRole).toBool() ? Qt::ElideRight : Qt::ElideLeft;
    painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                      metrics.elidedText(place.data(HitModel::TrailRole).toString(), cut, line.width()));
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1, palette().window());
    painter->restore();
}

/// Tab in an editor goes from an item to its amount, before it goes to the next row.
QModelIndex HitView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (action != MoveNext && action != MovePrevious)
        return QTreeView::moveCursor(action, modifiers);
    const QModelIndex across =
        currentIndex().siblingAtColumn(currentIndex().column() + (action == MoveNext ? 1 : -1));
    if (across.flags().testFlag(Qt::ItemIsEditable))
        return across;
    return QTreeView::moveCursor(action, modifiers).siblingAtColumn(HitModel::Value);
}

void HitView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

void HitView::keyPressEvent(QKeyEvent* event)
{
    const bool edits =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F2;
    if (!edits || state() == EditingState || !currentIndex().isValid())
        return QTreeView::keyPressEvent(event);
    if (currentIndex().column() == HitModel::Place)
        setCurrentIndex(currentIndex().siblingAtColumn(HitModel::Value));
    edit(currentIndex(), EditKeyPressed, event);
}

} // namespace sw

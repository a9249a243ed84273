#include "app/gui/editor/details_delegate.h"

#include "app/gui/theme/theme.h"
#include "model/items/node_value.h"
#include "model/items/property_model.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace sw {
namespace {

constexpr int rowButtonWidth = 22;

std::optional<RowButton> valueButtonOf(const QModelIndex& index)
{
    const auto ref = index.data(NodeRole).value<NodeRef>();
    if (!ref.node())
        return std::nullopt;
    if (index.data(AbsentRole).toBool())
        return RowButton::AddAbsent;
    const Node value = valueNode(ref.node());
    const bool refers = formOf(value) == ValueForm::Reference
        || (value.role() == Role::ScriptValue && index.data(LinkRole).isValid());
    if (refers && isRetargetable(value, ref.snapshot->objects()))
        return RowButton::Pick;
    const bool isFull = value.role() == Role::Optional && value.childCount() > 0;
    if (value.shape().resizable && !isFull
        && (value.shape().isSequence() || value.role() == Role::Properties))
        return RowButton::Append;
    return std::nullopt;
}

QIcon rowButtonIcon(RowButton button)
{
    switch (button) {
    case RowButton::Note:
        return themedIcon("info", Tone::Warning);
    case RowButton::Pick:
        return themedIcon("target", Tone::Muted);
    case RowButton::Revert:
        return themedIcon("revert", Tone::Changed);
    case RowButton::Reset:
        return themedIcon("undo", Tone::Muted);
    default:
        return themedIcon("add", Tone::Accent);
    }
}

/// Empty where the row's own tooltip says it.
QString rowButtonTip(RowButton button)
{
    switch (button) {
    case RowButton::Pick:
        return DetailsDelegate::tr("Pick another target");
    case RowButton::Append:
        return DetailsDelegate::tr("Add to this");
    case RowButton::AddAbsent:
        return DetailsDelegate::tr("Add this property to the save");
    case RowButton::Revert:
        return DetailsDelegate::tr("Revert to the saved value");
    case RowButton::Reset:
        return DetailsDelegate::tr("Reset to the default");
    default:
        return {};
    }
}

} // namespace

DetailsDelegate::DetailsDelegate(QObject* parent)
    : ValueDelegate(parent)
{
    setFramed(true);
}

QList<DetailsDelegate::Placed> DetailsDelegate::buttonsIn(const QRect& cell, const QModelIndex& index)
{
    const auto slot = [&cell](int fromRight) {
        return QRect(cell.right() + 1 - (fromRight + 1) * rowButtonWidth, cell.top(), rowButtonWidth,
                     cell.height());
    };
    QList<Placed> buttons;
    if (index.column() == PropertyModel::NameColumn && index.data(NoteRole).toBool())
        buttons.append({RowButton::Note, slot(0)});
    if (index.column() != PropertyModel::ValueColumn)
        return buttons;
    if (const std::optional<RowButton> button = valueButtonOf(index))
        buttons.append({*button, slot(1)});
    if (index.data(EditedRole).toBool())
        buttons.append({RowButton::Revert, slot(0)});
    else if (index.data(PropertyModel::ResettableRole).toBool())
        buttons.append({RowButton::Reset, slot(0)});
    return buttons;
}

QRect DetailsDelegate::fieldRect(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    // Revert's place is always kept, so that fields line up.
    const int buttons = valueButtonOf(index) ? 2 : 1;
    return ValueDelegate::fieldRect(option, index).adjusted(0, 0, 2 - buttons * rowButtonWidth, 0);
}

void DetailsDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    ValueDelegate::initStyleOption(option, index);
    const bool isAbsent =
        index.data(AbsentRole).toBool() || index.data(PropertyModel::EmptySlotRole).toBool();
    const bool isGroup = PropertyModel::rowAt(index).kind == PropertyRow::Kind::Group;
    if (isAbsent || index.column() == PropertyModel::TypeColumn
        || (isGroup && index.column() == PropertyModel::ValueColumn)) {
        option->palette.setColor(QPalette::Text, themeColor(Tone::Muted));
        option->palette.setColor(QPalette::HighlightedText, themeColor(Tone::Muted));
    }
    option->font.setItalic(isAbsent);
    if (index.column() == PropertyModel::ValueColumn
        && (isGroup || index.data(PropertyModel::TitledRole).toBool()))
        option->text.prepend(u"  "); // In line with the text in the fields above.
    if (index.column() != PropertyModel::NameColumn)
        return;
    option->font.setBold(index.data(HeadingRole).toBool());
    option->textElideMode = Qt::ElideMiddle;
    if (index.data(NoteRole).toBool())
        option->text = option->fontMetrics.elidedText(option->text, Qt::ElideMiddle,
                                                      option->rect.width() - rowButtonWidth - 6);
}

void DetailsDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    // A title is what the reader came for, so it is not as quiet as other summaries.
    if (index.column() == PropertyModel::ValueColumn && index.data(PropertyModel::TitledRole).toBool())
        QStyledItemDelegate::paint(painter, option, index); // NOLINT(bugprone-parent-virtual-call)
    else
        ValueDelegate::paint(painter, option, index);
    for (const Placed& placed : buttonsIn(option.rect, index))
        rowButtonIcon(placed.button).paint(painter, placed.rect.adjusted(4, 0, -4, 0));
}

bool DetailsDelegate::editorEvent(QEvent* event, QAbstractItemModel* model,
                                  const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const auto* mouse =
        event->type() == QEvent::MouseButtonRelease ? static_cast<QMouseEvent*>(event) : nullptr;
    if (mouse != nullptr && mouse->button() == Qt::LeftButton) {
        for (const Placed& placed : buttonsIn(option.rect, index)) {
            if (placed.rect.contains(mouse->position().toPoint())) {
                emit buttonClicked(placed.button, index);
                return true;
            }
        }
    }
    return ValueDelegate::editorEvent(event, model, option, index);
}

bool DetailsDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view,
                                const QStyleOptionViewItem& option, const QModelIndex& index)
{
    for (const Placed& placed : buttonsIn(option.rect, index)) {
        if (placed.rect.contains(event->pos()) && !rowButtonTip(placed.button).isEmpty()) {
            QToolTip::showText(event->globalPos(), rowButtonTip(placed.button), view->viewport(),
                               placed.rect);
            return true;
        }
    }
    return ValueDelegate::helpEvent(event, view, option, index);
}

} // namespace sw

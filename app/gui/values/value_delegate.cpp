#include "app/gui/values/value_delegate.h"

#include "app/gui/values/number_drag.h"
#include "app/gui/values/value_dialogs.h"
#include "app/gui/values/value_editor.h"
#include "app/gui/values/value_painter.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>

namespace sw {
namespace {

void submitTyped(const QModelIndex& index, const QVariant& typed)
{
    const_cast<QAbstractItemModel*>(index.model())->setData(index, typed, Qt::EditRole);
}

void toggleCell(const QModelIndex& index, const CellValue& value)
{
    submitTyped(index, toggledText(value.ref.node()));
}

/// After the event at hand, since the dialog runs an event loop of its own.
void askInDialog(QWidget* window, const QPersistentModelIndex& index, const CellValue& value,
                 const QString& text)
{
    const auto askNow = [window, index, value, text] {
        const QVariant typed =
            value.form == ValueForm::Color ? askForColor(window, value) : askForText(window, text);
        const bool isUntouched = typed == QVariant(value.mixed ? QString() : editText(value.ref.node()));
        if (typed.isValid() && !isUntouched && index.isValid())
            submitTyped(index, typed);
    };
    QMetaObject::invokeMethod(window, askNow, Qt::QueuedConnection);
}

QAbstractItemView* viewOf(const QStyleOptionViewItem& option)
{
    return qobject_cast<QAbstractItemView*>(const_cast<QWidget*>(option.widget));
}

} // namespace

QRect ValueDelegate::fieldRect(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    return m_framed ? option.rect.adjusted(4, 2, -4, -2) : option.rect.adjusted(1, 1, -1, -1);
}

void ValueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    std::optional<CellValue> value = CellValue::at(index);
    if (!value)
        return QStyledItemDelegate::paint(painter, option, index);
    QStyleOptionViewItem content = option;
    initStyleOption(&content, index);
    const auto* drag = static_cast<NumberDrag*>(m_drag.data());
    if (const std::optional<QString> dragged = drag != nullptr ? drag->numberFor(index) : std::nullopt)
        (value->parts.isEmpty() ? content.text : value->parts[drag->part()].text) = *dragged;
    QStyleOptionViewItem background = content;
    background.text.clear();
    QApplication::style()->drawControl(QStyle::CE_ItemViewItem, &background, painter, option.widget);
    paintValue(*painter, content, fieldRect(option, index), *value, m_framed);
}

QSize ValueDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const std::optional<CellValue> value = CellValue::at(index);
    const int extra = !value ? 0 : FieldGeometry::padding + (value->isEnum() ? FieldGeometry::arrowWidth : 0);
    return QStyledItemDelegate::sizeHint(option, index) + QSize(extra, 0);
}

QWidget* ValueDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                     const QModelIndex& index) const
{
    const std::optional<CellValue> value = CellValue::at(index);
    if (!value)
        return QStyledItemDelegate::createEditor(parent, option, index);
    if (value->form == ValueForm::Bool || value->form == ValueForm::None)
        return nullptr;

    auto* editor = new ValueEditor(*value, std::exchange(m_clickedPart, 0), parent);
    editor->setAccessibleName(index.siblingAtColumn(0).data().toString());
    auto* self = const_cast<ValueDelegate*>(this); // Qt's factory is const; its signals are not.
    connect(editor, &ValueEditor::finished, self, [self, editor](bool accepted, EndEditHint hint) {
        if (accepted)
            emit self->commitData(editor);
        emit self->closeEditor(editor, hint);
    });
    connect(editor, &ValueEditor::dialogRequested, self,
            [parent, cell = QPersistentModelIndex(index), value](const QString& text) {
                askInDialog(parent->window(), cell, *value, text);
            });
    return editor;
}

void ValueDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const
{
    // Ours was filled when it was made, and must not lose what was typed since.
    if (qobject_cast<ValueEditor*>(editor) == nullptr)
        QStyledItemDelegate::setEditorData(editor, index);
}

void ValueDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    auto* own = qobject_cast<ValueEditor*>(editor);
    if (own == nullptr)
        QStyledItemDelegate::setModelData(editor, model, index);
    else if (const QVariant typed = own->takeTyped(); typed.isValid())
        model->setData(index, typed, Qt::EditRole);
}

void ValueDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& index) const
{
    if (qobject_cast<ValueEditor*>(editor) == nullptr)
        return QStyledItemDelegate::updateEditorGeometry(editor, option, index);
    QRect rect = fieldRect(option, index).adjusted(0, -1, 0, 1);
    rect.setWidth(std::max(rect.width(), editor->minimumWidth()));
    rect.moveRight(std::min(rect.right(), editor->parentWidget()->rect().right()));
    editor->setGeometry(rect);
}

bool ValueDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                                const QModelIndex& index)
{
    const std::optional<CellValue> value = CellValue::at(index);
    if (!value)
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    if (event->type() == QEvent::MouseButtonPress)
        watchForDrag(*static_cast<QMouseEvent*>(event), *value, option, index);
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        return mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier
            && click(mouse->position().toPoint(), *value, option, index);
    }
    if (event->type() != QEvent::KeyPress || value->form != ValueForm::Bool || !value->editable)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool toggles =
        key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2;
    if (toggles)
        toggleCell(index, *value);
    return toggles;
}

bool ValueDelegate::click(const QPoint& at, const CellValue& value, const QStyleOptionViewItem& option,
                          const QModelIndex& index)
{
    const FieldGeometry geometry(fieldRect(option, index), value, m_framed);
    if (QAbstractItemView* view = viewOf(option);
        view != nullptr && !m_framed && geometry.arrow.contains(at)) {
        QMetaObject::invokeMethod(
            view, [view, cell = QPersistentModelIndex(index)] { view->edit(cell); }, Qt::QueuedConnection);
        return true;
    }
    if (value.editable && geometry.marker.contains(at)) {
        if (value.form == ValueForm::Bool)
            toggleCell(index, value);
        else
            askInDialog(option.widget->window(), index, value, {});
        return true;
    }
    QStyleOptionViewItem content = option;
    initStyleOption(&content, index);
    const int textWidth = content.fontMetrics.horizontalAdvance(elidedValueText(content, geometry, value));
    if (value.link != noNode && geometry.text.contains(at)
        && at.x() <= geometry.text.left() + FieldGeometry::padding + textWidth) {
        emit linkActivated(value.link);
        return true;
    }
    m_clickedPart = geometry.partAt(at.x());
    return false;
}

void ValueDelegate::watchForDrag(const QMouseEvent& press, const CellValue& value,
                                 const QStyleOptionViewItem& option, const QModelIndex& index)
{
    delete m_drag;
    const QAbstractItemView* view = viewOf(option);
    const FieldGeometry geometry(fieldRect(option, index), value, m_framed);
    const QPoint at = press.position().toPoint();
    const int part = geometry.partAt(at.x());
    const QRect field = value.parts.isEmpty() ? geometry.text : geometry.parts.value(part);
    if (view == nullptr || press.button() != Qt::LeftButton || !field.contains(at)
        || !NumberDrag::suits(value, part))
        return;
    // In a grid, a plain drag selects cells.
    if (view->selectionBehavior() == QAbstractItemView::SelectItems
        && !press.modifiers().testFlag(Qt::AltModifier))
        return;
    auto* drag = new NumberDrag(*view->viewport(), index, value, part, at, field.width());
    connect(drag, &NumberDrag::dropped, this, submitTyped);
    m_drag = drag;
}

bool ValueDelegate::eventFilter(QObject* watched, QEvent* event)
{
    // Ours has several fields and popups, so it knows best when editing ends.
    return qobject_cast<ValueEditor*>(watched) == nullptr && QStyledItemDelegate::eventFilter(watched, event);
}

} // namespace sw

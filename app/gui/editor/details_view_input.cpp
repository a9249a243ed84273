#include "app/gui/editor/details_view.h"

#include "app/gui/values/value_editor.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace sw {

void DetailsView::editCurrent()
{
    const QModelIndex value = currentIndex().siblingAtColumn(PropertyModel::ValueColumn);
    if (value.data(AbsentRole).toBool() && !value.flags().testFlag(Qt::ItemIsEditable)
        && !m_model.hasChildren(value.siblingAtColumn(0)))
        return m_model.addAbsent(value);
    if (!value.flags().testFlag(Qt::ItemIsEditable))
        return setExpanded(value.siblingAtColumn(0), !isExpanded(value.siblingAtColumn(0)));
    selectionModel()->setCurrentIndex(value, QItemSelectionModel::NoUpdate);
    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier); // A check box flips on it.
    TreeView::edit(value, AllEditTriggers, &enter);
}

QWidget* DetailsView::openEditor() const
{
    for (ValueEditor* editor : viewport()->findChildren<ValueEditor*>()) {
        if (!editor->isHidden())
            return editor;
    }
    return nullptr;
}

void DetailsView::commitEditor()
{
    if (QWidget* editor = openEditor()) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void DetailsView::pressButton(RowButton button, const QModelIndex& index)
{
    if (!index.isValid())
        return;
    setCurrentIndex(index);
    if (button == RowButton::AddAbsent)
        m_model.addAbsent(index);
    else if (button == RowButton::Reset)
        emit resetRequested();
    else
        emit buttonClicked(button);
}

void DetailsView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (!isEditing()
        && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2 || key == Qt::Key_Space)
        && (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier)
        return editCurrent();
    if (!isEditing() && currentIndex().column() > 0) // Only the first column expands and is searched.
        selectionModel()->setCurrentIndex(currentIndex().siblingAtColumn(0), QItemSelectionModel::NoUpdate);
    TreeView::keyPressEvent(event);
}

void DetailsView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    const QRect cell = visualRect(index);
    const bool isOnValue = index.column() == PropertyModel::ValueColumn
        && (index.flags().testFlag(Qt::ItemIsEditable) || !DetailsDelegate::buttonsIn(cell, index).isEmpty());
    if (isOnValue || !cell.contains(event->position().toPoint()))
        return mousePressEvent(event); // Two quick clicks on a check box or a button are two clicks.
    if (m_model.hasChildren(index.siblingAtColumn(0)))
        setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    else if (index.siblingAtColumn(PropertyModel::ValueColumn).flags().testFlag(Qt::ItemIsEditable))
        editCurrent();
}

bool DetailsView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const auto* mouse = event != nullptr && event->type() == QEvent::MouseButtonRelease
        ? static_cast<QMouseEvent*>(event)
        : nullptr;
    const bool isPlainClick =
        mouse != nullptr && mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
    return TreeView::edit(index, isPlainClick ? AllEditTriggers : trigger, event);
}

} // namespace sw

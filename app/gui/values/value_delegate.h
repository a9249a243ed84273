#pragma once

#include "model/items/item_roles.h"

#include <QPointer>
#include <QStyledItemDelegate>

class QMouseEvent;

namespace sw {

struct CellValue;

/// Paints and edits the cells that answer NodeRole or PartsRole (model/items/item_roles.h); other cells are
/// plain. The model gives displayValue() as the text, and Qt::ItemIsEditable where isEditable(). An edit
/// arrives as `setData(index, typed, Qt::EditRole)`: pass `typed` to applyTyped() inside Session::edit().
class ValueDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Draws editable values as input fields, which suits a form better than a table.
    void setFramed(bool framed) { m_framed = framed; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

signals:
    /// A cell that answers LinkRole was clicked on its text.
    void linkActivated(sw::NodeId record);

protected:
    /// The part of the cell that the value takes.
    virtual QRect fieldRect(const QStyleOptionViewItem& option, const QModelIndex& index) const;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool click(const QPoint& at, const CellValue& value, const QStyleOptionViewItem& option,
               const QModelIndex& index);
    void watchForDrag(const QMouseEvent& press, const CellValue& value, const QStyleOptionViewItem& option,
                      const QModelIndex& index);

    QPointer<QObject> m_drag; ///< A NumberDrag, while the button is down.
    bool m_framed = false;
    mutable int m_clickedPart = 0;
};

} // namespace sw

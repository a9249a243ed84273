#pragma once

#include <QStyledItemDelegate>

namespace sw {

/// Paints and edits the cells that answer NodeRole (model/items/item_roles.h); other cells are plain.
/// The model gives displayValue() as the text, and Qt::ItemIsEditable where isEditable(). An edit arrives
/// as `setData(index, typed, Qt::EditRole)`: pass `typed` to applyTyped() inside Session::edit().
class ValueDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;
};

} // namespace sw

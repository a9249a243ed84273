#pragma once

#include "app/gui/values/value_delegate.h"

namespace sw {

/// The buttons in a row of the property tree.
enum class RowButton : std::uint8_t { Note, Pick, Append, AddAbsent, Revert, Reset };

/// ValueDelegate, with the look of headings and absent rows, and with each row's buttons.
class DetailsDelegate : public ValueDelegate {
    Q_OBJECT

public:
    explicit DetailsDelegate(QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

    struct Placed {
        RowButton button;
        QRect rect;
    };
    static QList<Placed> buttonsIn(const QRect& cell, const QModelIndex& index);

signals:
    void buttonClicked(sw::RowButton button, const QModelIndex& index);

protected:
    QRect fieldRect(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;
};

} // namespace sw

#pragma once

#include "app/gui/search/hit_model.h"

#include <QTreeView>

namespace sw {

/// Gives each hit two lines, so that a narrow dock cuts no name: what it is and its value, and below them
/// whose it is.
class HitView : public QTreeView {
    Q_OBJECT

public:
    explicit HitView(HitModel& model);

    void fitColumns();

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    HitModel& m_model;
};

} // namespace sw

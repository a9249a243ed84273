#pragma once

#include "app/gui/values/cell_value.h"

#include <QObject>
#include <QPoint>

class QMouseEvent;

namespace sw {

/// Changes a cell's number while the mouse is dragged sideways from it. The cell only shows the number
/// until the button is let go, so a drag is one edit. It lives from the press to the release.
class NumberDrag : public QObject {
    Q_OBJECT

public:
    static bool suits(const CellValue& value, int part);

    /// `width` is that of the number's field, across which a slider's range is spread.
    NumberDrag(QWidget& viewport, const QModelIndex& cell, CellValue value, int part, const QPoint& pressedAt,
               int width);
    ~NumberDrag() override;

    /// Nothing unless it has changed this cell.
    std::optional<QString> numberFor(const QModelIndex& cell) const;
    int part() const { return m_part; }

signals:
    /// As applyTyped() takes it.
    void dropped(const QModelIndex& cell, const QVariant& typed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void move(const QMouseEvent& mouse);
    /// Empty if the value cannot take it.
    QString numberAt(double offset, double step) const;

    QWidget& m_viewport;
    QPersistentModelIndex m_cell;
    CellValue m_value;
    int m_part;
    QString m_start;
    QString m_number;
    NumberLimits m_limits;
    bool m_isWhole = false;
    double m_perPixel = 1;
    double m_offset = 0;
    int m_lastX;
    bool m_isDragging = false;
    bool m_isCancelled = false;
};

} // namespace sw

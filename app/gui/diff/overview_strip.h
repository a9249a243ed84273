#pragma once

#include "app/gui/diff/diff_model.h"

#include <QWidget>

class QScrollBar;

namespace sw {

/// All the rows of a comparison in the height of its view: where they differ, and which are on screen.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    /// `scrollBar` counts in rows.
    OverviewStrip(const DiffModel& model, QScrollBar& scrollBar, QWidget* parent = nullptr);

    /// After rows have opened or closed.
    void invalidate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    const DiffModel::Overview& overview();
    double lineHeight();

    const DiffModel& m_model;
    QScrollBar& m_scrollBar;
    std::optional<DiffModel::Overview> m_overview;
};

} // namespace sw

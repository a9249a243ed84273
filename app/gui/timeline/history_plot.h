#pragma once

#include <QWidget>

class QItemSelectionModel;

namespace sw {

class TimelineModel;

/// A timeline's numbers, a step for each save. It shares the selection with the list.
class HistoryPlot : public QWidget {
    Q_OBJECT

public:
    HistoryPlot(const TimelineModel& model, QItemSelectionModel& selection);

    bool hasNumbers() const { return !m_samples.empty(); }
    /// Takes the numbers from the model again.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Sample {
        int row;
        double value;
    };

    QString labelOf(const Sample& sample, int column) const;
    QRectF plotArea() const;
    QPointF pointOf(const Sample& sample, const QRectF& area) const;
    void paintAxes(QPainter& painter, const QRectF& area) const;

    const TimelineModel& m_model;
    QItemSelectionModel& m_selection;
    std::vector<Sample> m_samples;
    Sample m_lowest{};
    Sample m_highest{};
};

} // namespace sw

#include "app/gui/timeline/history_plot.h"

#include "app/gui/theme/theme.h"
#include "app/gui/timeline/timeline_model.h"

#include <QItemSelectionModel>
#include <QMouseEvent>
#include <QPainter>

namespace sw {

HistoryPlot::HistoryPlot(const TimelineModel& model, QItemSelectionModel& selection)
    : m_model(model)
    , m_selection(selection)
{
    setAccessibleName(tr("Plot of the value's history"));
    setMinimumSize(200, 70);
    connect(&selection, &QItemSelectionModel::selectionChanged, this, qOverload<>(&QWidget::update));
}

void HistoryPlot::refresh()
{
    m_samples.clear();
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (const std::optional<double> number = m_model.number(row))
            m_samples.push_back({row, *number});
    }
    if (hasNumbers()) {
        const auto [lowest, highest] =
            std::minmax_element(m_samples.begin(), m_samples.end(),
                                [](const Sample& a, const Sample& b) { return a.value < b.value; });
        m_lowest = *lowest;
        m_highest = *highest;
    }
    update();
}

QString HistoryPlot::labelOf(const Sample& sample, int column) const
{
    return m_model.index(sample.row, column).data().toString();
}

QRectF HistoryPlot::plotArea() const
{
    const auto widthOf = [&](const Sample& sample) {
        return fontMetrics().horizontalAdvance(labelOf(sample, TimelineModel::ValueColumn));
    };
    const int labels = std::min(std::max(widthOf(m_lowest), widthOf(m_highest)), width() / 3);
    return QRectF(rect()).adjusted(labels + 20, 14, -16, -fontMetrics().height() - 12);
}

QPointF HistoryPlot::pointOf(const Sample& sample, const QRectF& area) const
{
    // Halved, so that the difference of two extreme numbers stays finite.
    const double range = m_highest.value / 2 - m_lowest.value / 2;
    const double up = range > 0 ? (sample.value / 2 - m_lowest.value / 2) / range : 0.5;
    const int rows = m_samples.back().row - m_samples.front().row;
    const double across = rows > 0 ? static_cast<double>(sample.row - m_samples.front().row) / rows : 0.5;
    return {area.left() + across * area.width(), area.bottom() - up * area.height()};
}

void HistoryPlot::paintAxes(QPainter& painter, const QRectF& area) const
{
    for (const Sample& extreme : {m_lowest, m_highest}) {
        const double y = qRound(pointOf(extreme, area).y());
        painter.setPen(themeLineColor());
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(themeColor(Tone::Muted));
        const QRectF box(0, y - 12, area.left() - 10, 24);
        painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(labelOf(extreme, TimelineModel::ValueColumn),
                                                  Qt::ElideRight, static_cast<int>(box.width())));
    }
    const QRectF below(area.left(), area.bottom() + 7, area.width(), fontMetrics().height());
    const QString first = labelOf(m_samples.front(), TimelineModel::TimeColumn);
    const QString last = labelOf(m_samples.back(), TimelineModel::TimeColumn);
    painter.drawText(below, Qt::AlignRight, last);
    if (m_samples.size() > 1 && fontMetrics().horizontalAdvance(first + "  " + last) < below.width())
        painter.drawText(below, Qt::AlignLeft, first);
}

void HistoryPlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!hasNumbers())
        return;
    const QRectF area = plotArea();
    paintAxes(painter, area);

    QPolygonF line;
    for (const Sample& sample : m_samples)
        line << pointOf(sample, area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(themeColor(Tone::Accent), 1.5));
    painter.drawPolyline(line);
    const bool roomForDots = static_cast<double>(m_samples.size()) * 6 < area.width();
    for (const Sample& sample : m_samples) {
        const Standing standing = m_model.standing(sample.row);
        const bool selected = m_selection.isRowSelected(sample.row);
        if (!roomForDots && !selected && standing != Standing::FirstBroken)
            continue;
        painter.setPen(selected ? QPen(themeColor(Tone::Text), 2) : Qt::NoPen);
        painter.setBrush(themeColor(standing >= Standing::FirstBroken ? Tone::Error : Tone::Accent));
        painter.drawEllipse(pointOf(sample, area), selected ? 5 : 3.5, selected ? 5 : 3.5);
    }
}

void HistoryPlot::mousePressEvent(QMouseEvent* event)
{
    if (!hasNumbers())
        return;
    const QRectF area = plotArea();
    const auto distance = [&](const Sample& sample) {
        return std::abs(pointOf(sample, area).x() - event->position().x());
    };
    const auto nearest =
        std::min_element(m_samples.begin(), m_samples.end(),
                         [&](const Sample& a, const Sample& b) { return distance(a) < distance(b); });
    const auto how = event->modifiers().testFlag(Qt::ControlModifier) ? QItemSelectionModel::Toggle
                                                                      : QItemSelectionModel::ClearAndSelect;
    m_selection.setCurrentIndex(m_model.index(nearest->row, 0), how | QItemSelectionModel::Rows);
}

} // namespace sw

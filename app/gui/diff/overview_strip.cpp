#include "app/gui/diff/overview_strip.h"

#include "app/gui/diff/row_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace sw {

OverviewStrip::OverviewStrip(const DiffModel& model, QScrollBar& scrollBar, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_scrollBar(scrollBar)
{
    setObjectName(QStringLiteral("diffOverview"));
    setAccessibleName(tr("Overview of the differences"));
    setToolTip(tr("Where the differences are. Click to go there."));
    setFixedWidth(16);
    setCursor(Qt::PointingHandCursor);
    connect(&model, &QAbstractItemModel::modelReset, this, &OverviewStrip::invalidate);
    connect(&scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&scrollBar, &QScrollBar::rangeChanged, this, qOverload<>(&QWidget::update));
}

void OverviewStrip::invalidate()
{
    m_overview.reset();
    update();
}

const DiffModel::Overview& OverviewStrip::overview()
{
    if (!m_overview)
        m_overview = m_model.overview();
    return *m_overview;
}

double OverviewStrip::lineHeight()
{
    return static_cast<double>(height()) / std::max({overview().lineCount, m_scrollBar.pageStep(), 1});
}

void OverviewStrip::paintEvent(QPaintEvent*)
{
    constexpr int inset = 4;
    constexpr double thinnest = 2;
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const double step = lineHeight();
    if (m_scrollBar.maximum() > 0) {
        painter.fillRect(
            QRectF(0, m_scrollBar.value() * step, width(), std::max(m_scrollBar.pageStep() * step, 6.0)),
            themeLineColor());
    }
    std::array<double, allChangeKinds.size()> paintedTo{};
    for (const DiffModel::Mark& mark : overview().marks) {
        const double top = std::min(mark.line * step, height() - thinnest);
        double& covered = paintedTo[static_cast<std::size_t>(mark.kind)];
        if (top + step <= covered)
            continue;
        const QRectF bar(inset, top, width() - 2 * inset, std::max(step - 1, thinnest));
        painter.fillRect(bar, themeColor(toneOf(mark.kind)));
        covered = bar.bottom();
    }
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    m_scrollBar.setValue(static_cast<int>(event->position().y() / lineHeight()) - m_scrollBar.pageStep() / 2);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    mousePressEvent(event);
}

} // namespace sw

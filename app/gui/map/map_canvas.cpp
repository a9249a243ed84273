#include "app/gui/map/map_canvas.h"

#include "app/gui/map/map_painter.h"
#include "app/gui/theme/theme.h"
#include "app/gui/workspace/job.h"
#include "model/items/node_text.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr double keyPanPixels = 60;
constexpr double keyMovePixels = 10;
constexpr double zoomForOneNotch = 1.3;
constexpr double closeUpShareOfWorld = 0.1;

QPointF directionOfKey(int key)
{
    return QPointF((key == Qt::Key_Right) - (key == Qt::Key_Left),
                   (key == Qt::Key_Down) - (key == Qt::Key_Up));
}

} // namespace

MapCanvas::MapCanvas(QWidget* parent)
    : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
    setAccessibleName(tr("Map"));
    setAccessibleDescription(
        tr("Arrow keys pan, plus and minus zoom, Page Up and Page Down select, and Shift with an "
           "arrow key moves the selection."));
}

void MapCanvas::setScene(MapScenePtr scene, std::vector<bool> hiddenGroups)
{
    Job::release(std::exchange(m_view.scene, std::move(scene)));
    m_selection.clear();
    m_hovered.reset();
    m_droppedOffset = {};
    if (m_gesture == Gesture::Move)
        m_gesture = Gesture::None;
    setHiddenGroups(std::move(hiddenGroups));
}

void MapCanvas::setHiddenGroups(std::vector<bool> hiddenGroups)
{
    m_view.hiddenGroups = std::move(hiddenGroups);
    m_picture = {};
    update();
}

void MapCanvas::setSelection(Marks marks)
{
    std::sort(marks.begin(), marks.end());
    marks.erase(std::unique(marks.begin(), marks.end()), marks.end());
    if (marks != m_selection)
        m_picture = {};
    m_selection = std::move(marks);
    update();
}

void MapCanvas::fitAll()
{
    m_view.fit(m_view.scene ? m_view.scene->bounds() : QRectF());
    viewChanged();
    m_fitted = true;
}

void MapCanvas::fitSelection()
{
    if (m_selection.empty())
        return;
    QPolygonF places;
    for (const MarkIndex index : m_selection)
        places << m_view.scene->marks()[index].place;
    const QSizeF world = m_view.scene->bounds().size();
    const double margin = std::max(world.width(), world.height()) * closeUpShareOfWorld / 2;
    m_view.fit(places.boundingRect().adjusted(-margin, -margin, margin, margin));
    viewChanged();
}

void MapCanvas::ensureSelectionShown()
{
    const auto placeOf = [&](MarkIndex index) { return m_view.scene->marks()[index].place; };
    const auto isShown = [&](MarkIndex index) { return m_view.shows(m_view.toScreen(placeOf(index))); };
    if (m_selection.empty() || std::any_of(m_selection.begin(), m_selection.end(), isShown))
        return;
    m_view.centre = placeOf(m_selection.front());
    viewChanged();
}

void MapCanvas::zoomBy(double factor)
{
    m_view.zoomAt(QRectF(rect()).center(), factor);
    viewChanged();
}

void MapCanvas::abandonMove()
{
    m_droppedOffset = {};
    update();
}

bool MapCanvas::isSelected(MarkIndex mark) const
{
    return std::binary_search(m_selection.begin(), m_selection.end(), mark);
}

/// What is selected wins, so that one object can be dragged out of a crowd.
std::optional<MarkIndex> MapCanvas::markUnder(QPointF point) const
{
    for (const MarkIndex index : m_selection) {
        if (QLineF(m_view.toScreen(m_view.scene->marks()[index].place), point).length() <= 7)
            return index;
    }
    return m_view.markAt(point);
}

void MapCanvas::viewChanged()
{
    m_fitted = false;
    m_picture = {};
    hover(std::nullopt);
    update();
}

void MapCanvas::hover(std::optional<MarkIndex> mark, QPoint globalPoint)
{
    if (std::exchange(m_hovered, mark) == mark)
        return;
    setCursor(mark ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (mark)
        QToolTip::showText(globalPoint, plainToolTip(m_view.scene->describe(m_view.scene->marks()[*mark])),
                           this);
    else
        QToolTip::hideText();
    update();
}

void MapCanvas::pick(Marks marks)
{
    setSelection(std::move(marks));
    emit picked(Marks(m_selection));
}

void MapCanvas::pickNext(int step)
{
    const auto count = m_view.scene ? std::ssize(m_view.scene->marks()) : 0;
    std::ptrdiff_t index = !m_selection.empty() ? m_selection.front() : step > 0 ? std::ptrdiff_t{-1} : 0;
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
        index = (index + step + count) % count;
        if (!m_view.hiddenGroups[m_view.scene->marks()[static_cast<std::size_t>(index)].group]) {
            pick({static_cast<MarkIndex>(index)});
            ensureSelectionShown();
            return;
        }
    }
}

void MapCanvas::pickWithin(const QRectF& frame)
{
    Marks marks;
    m_view.forEachShown([&](MarkIndex index, const MapMark&, QPointF point) {
        if (frame.contains(point))
            marks.push_back(index);
    });
    pick(std::move(marks));
}

void MapCanvas::requestMove(QPointF pixels)
{
    // The digits below a pixel would be noise.
    const double grain = std::pow(10, std::floor(std::log10(1 / m_view.zoom)));
    const QPointF grains = pixels / m_view.zoom / grain;
    m_droppedOffset += pixels;
    m_fitted = false;
    emit moveRequested(QPointF(std::round(grains.x()), std::round(grains.y())) * grain);
}

bool MapCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        m_picture = {};
    else if (event->type() == QEvent::Leave)
        hover(std::nullopt);
    return QWidget::event(event);
}

void MapCanvas::paintEvent(QPaintEvent*)
{
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF())
        m_picture = renderMap(m_view, m_selection, *this);
    QPainter painter(this);
    painter.drawImage(0, 0, m_picture);
    const bool moving = m_dragging && m_gesture == Gesture::Move;
    paintMapRings(painter, m_view, m_selection, moving ? m_lastPoint - m_pressPoint : m_droppedOffset);
    if (m_hovered)
        paintMapRings(painter, m_view, {&*m_hovered, 1}, {});
    painter.setPen(themeColor(Tone::Accent));
    painter.setBrush(Qt::NoBrush);
    if (m_dragging && m_gesture == Gesture::Frame)
        painter.drawRect(QRectF(m_pressPoint, m_lastPoint));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

void MapCanvas::resizeEvent(QResizeEvent*)
{
    m_view.size = size();
    m_picture = {};
    if (m_fitted)
        fitAll();
}

void MapCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        return;
    m_pressPoint = m_lastPoint = event->position();
    m_dragging = false;
    m_gesture = Gesture::Pan;
    hover(std::nullopt);
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<MarkIndex> mark = markUnder(m_pressPoint);
    if (mark && event->modifiers().testFlag(Qt::ControlModifier)) {
        Marks marks = m_selection;
        if (std::erase(marks, *mark) == 0)
            marks.push_back(*mark);
        pick(std::move(marks));
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_gesture = Gesture::Frame;
    } else if (mark && isSelected(*mark) && isEditable()) {
        m_gesture = Gesture::Move;
    } else if (mark) {
        // In a crowded world there is no bare ground to pan by, so there a mark moves only once selected.
        std::size_t shown = 0;
        m_view.forEachShown([&](MarkIndex, const MapMark&, QPointF) { ++shown; });
        if (isEditable() && shown <= mostRoundMarks) {
            pick({*mark});
            m_gesture = Gesture::Move;
        }
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_gesture == Gesture::None) {
        hover(markUnder(event->position()), event->globalPosition().toPoint());
        return;
    }
    m_dragging |= (event->position() - m_pressPoint).manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging)
        return;
    const QPointF step = event->position() - std::exchange(m_lastPoint, event->position());
    if (m_gesture == Gesture::Pan) {
        m_view.centre -= step / m_view.zoom;
        viewChanged();
    }
    update();
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (std::exchange(m_dragging, false)) {
        if (gesture == Gesture::Move)
            requestMove(event->position() - m_pressPoint);
        else if (gesture == Gesture::Frame)
            pickWithin(QRectF(m_pressPoint, event->position()).normalized());
    } else if (gesture != Gesture::None && event->button() == Qt::LeftButton
               && event->modifiers() == Qt::NoModifier) {
        if (const std::optional<MarkIndex> mark = markUnder(m_pressPoint))
            pick({*mark});
    }
    update();
}

void MapCanvas::wheelEvent(QWheelEvent* event)
{
    if (m_gesture == Gesture::Move)
        return;
    m_view.zoomAt(event->position(), std::pow(zoomForOneNotch, event->angleDelta().y() / 120.0));
    viewChanged();
}

void MapCanvas::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (const QPointF direction = directionOfKey(key); !direction.isNull()) {
        if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
            m_view.centre += direction * keyPanPixels / m_view.zoom;
            viewChanged();
        } else if (isEditable() && !m_selection.empty()) {
            requestMove(direction * keyMovePixels);
        }
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(std::pow(zoomForOneNotch, key == Qt::Key_Minus ? -2 : 2));
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        pickNext(key == Qt::Key_PageDown ? 1 : -1);
    } else if (key == Qt::Key_Home) {
        fitAll();
    } else if (key == Qt::Key_F) {
        fitSelection();
    } else if (key == Qt::Key_Escape) {
        m_gesture = Gesture::None;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MapCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    hover(std::nullopt);
    const QPointF point =
        event->reason() == QContextMenuEvent::Mouse ? event->pos() : QRectF(rect()).center();
    if (isEditable())
        emit menuRequested(mapToGlobal(point.toPoint()), m_view.markAt(point), m_view.toPlace(point));
}

} // namespace sw

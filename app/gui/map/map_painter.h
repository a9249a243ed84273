#pragma once

#include "app/gui/map/map_view.h"

#include <QImage>

class QPainter;
class QWidget;

namespace sw {

/// With more than this on the screen, marks shrink to dots.
inline constexpr std::size_t mostRoundMarks = 1200;

QColor mapGroupColor(const MapScene& scene, std::size_t group);

/// The grid, the marks and, where there is room, their names, in the widget's colours and resolution.
QImage renderMap(const MapView& view, const QWidget& widget);

/// Rings around marks, drawn `offset` pixels away while they are dragged.
void paintMapRings(QPainter& painter, const MapView& view, std::span<const MarkIndex> marks, QPointF offset);

} // namespace sw

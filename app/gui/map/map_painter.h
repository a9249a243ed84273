#pragma once

#include "app/gui/map/map_view.h"

#include <QImage>

class QPainter;
class QWidget;

namespace sw {

/// With more than this on the screen, marks shrink to dots.
inline constexpr std::size_t mostRoundMarks = 1200;

QColor mapGroupColor(const MapScene& scene, std::size_t group);

/// The grid and the marks, in the widget's colours and resolution. The selection, which is sorted, is
/// always named; other marks are where there is room.
QImage renderMap(const MapView& view, std::span<const MarkIndex> selection, const QWidget& widget);

/// Rings around marks, drawn `offset` pixels away while they are dragged.
void paintMapRings(QPainter& painter, const MapView& view, std::span<const MarkIndex> marks, QPointF offset);

} // namespace sw

#include "app/gui/map/map_view.h"

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr double fitMargin = 36;
constexpr double pointerReach = 9;
constexpr double leastZoom = 1e-14;
constexpr double greatestZoom = 1e4;

} // namespace

void MapView::fit(const QRectF& places)
{
    const auto zoomFor = [](double pixels, double length) {
        return length > 0 ? std::max(pixels - 2 * fitMargin, 1.0) / length : greatestZoom;
    };
    centre = places.center();
    zoom = std::min(zoomFor(size.width(), places.width()), zoomFor(size.height(), places.height()));
    zoom = places.isNull() ? 1 : std::clamp(zoom, leastZoom, greatestZoom);
}

void MapView::zoomAt(QPointF point, double factor)
{
    const QPointF anchor = toPlace(point);
    zoom = std::clamp(zoom * factor, leastZoom, greatestZoom);
    centre += anchor - toPlace(point);
}

double MapView::roundLength(double pixels) const
{
    const double length = pixels / zoom;
    const double power = std::pow(10, std::floor(std::log10(length)));
    for (const double step : {1, 2, 5}) {
        if (step * power >= length)
            return step * power;
    }
    return 10 * power;
}

std::optional<MarkIndex> MapView::markAt(QPointF point) const
{
    std::optional<MarkIndex> nearest;
    double least = pointerReach * pointerReach;
    forEachShown([&](MarkIndex index, const MapMark&, QPointF at) {
        if (const double squared = QPointF::dotProduct(at - point, at - point); squared <= least) {
            least = squared;
            nearest = index;
        }
    });
    return nearest;
}

} // namespace sw

#pragma once

#include "app/gui/map/map_scene.h"

namespace sw {

/// What part of a scene is looked at, in a widget of some size.
struct MapView {
    MapScenePtr scene;
    std::vector<bool> hiddenGroups;
    QSizeF size;
    QPointF centre;
    double zoom = 1; ///< Pixels for one of the game's units.

    QPointF toScreen(QPointF place) const
    {
        return {(place.x() - centre.x()) * zoom + size.width() / 2,
                (place.y() - centre.y()) * zoom + size.height() / 2};
    }
    QPointF toPlace(QPointF point) const
    {
        return centre + (point - QPointF(size.width(), size.height()) / 2) / zoom;
    }
    bool shows(QPointF point) const
    {
        return point.x() >= 0 && point.y() >= 0 && point.x() < size.width() && point.y() < size.height();
    }

    void fit(const QRectF& places);
    /// Keeps the place under `point` there.
    void zoomAt(QPointF point, double factor);
    /// The least of 1, 2 and 5 times a power of ten that spans at least so many pixels.
    double roundLength(double pixels) const;

    /// Calls `visit(index, mark, point)` for each mark on the screen, bottom first.
    template <typename Visitor>
    void forEachShown(Visitor&& visit) const
    {
        if (!scene)
            return;
        const MapMark* const marks = scene->marks().data();
        MarkIndex index = 0;
        for (std::size_t group = 0; group < scene->groups().size(); ++group) {
            const auto end = static_cast<MarkIndex>(index + scene->groups()[group].count);
            for (index = hiddenGroups[group] ? end : index; index < end; ++index) {
                if (const QPointF point = toScreen(marks[index].place); shows(point))
                    visit(index, marks[index], point);
            }
        }
    }
    /// The nearest within reach of a pointer.
    std::optional<MarkIndex> markAt(QPointF point) const;
};

} // namespace sw

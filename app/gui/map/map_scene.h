#pragma once

#include "model/diff/diff.h"
#include "model/graph/object_graph.h"

#include <QCoreApplication>
#include <QHash>
#include <QRectF>

namespace sw {

using MarkIndex = std::uint32_t;

/// One thing on the map. Places are in the game's units, with y turned to point down the screen.
struct MapMark {
    QPointF place;
    QPointF formerPlace;    ///< In a comparison; otherwise the same as `place`.
    NodeId record = noNode; ///< An object's record, or a location that belongs to no object.
    NodeId transform = noNode;
    std::uint16_t group = 0;
};

/// A line of the legend: a class, or what became of things in a comparison.
struct MapGroup {
    QString name;
    std::size_t count = 0;
    std::size_t color = 0; ///< A class's place in the series of colours.
};

/// MapGroup::color by name. Each scene hands it on to the next, so that a class keeps its colour.
using ClassColors = QHash<QString, std::size_t>;

/// All that has a location in a save, or in two. It never changes, and is built in a job.
class MapScene {
    Q_DECLARE_TR_FUNCTIONS(MapScene)

public:
    /// The groups of a comparison.
    enum Fate : std::uint16_t { Unchanged, Changed, Moved, Vanished, Appeared };

    static std::shared_ptr<const MapScene> of(const SnapshotPtr& snapshot, const Progress& progress,
                                              ClassColors colors = {});
    static std::shared_ptr<const MapScene> of(const Diff& diff, const Progress& progress);

    const SnapshotPtr& snapshot() const { return m_snapshot; }
    bool isComparison() const { return m_before != nullptr; }
    /// By group, so that the rare are drawn over the common.
    const std::vector<MapMark>& marks() const { return m_marks; }
    const std::vector<MapGroup>& groups() const { return m_groups; }
    const ClassColors& classColors() const { return m_colors; }
    /// Without the few strays that would shrink all the rest to a dot.
    const QRectF& bounds() const { return m_bounds; }

    /// The mark that stands for a node or the nearest thing that holds it, such as a component's actor.
    std::optional<MarkIndex> markOf(NodeId node) const;
    QString nameOf(const MapMark& mark) const;
    /// Where it looks, as a vector of length 1 on the map. Nothing where no rotation is saved.
    std::optional<QPointF> facingOf(const MapMark& mark) const;
    /// A few lines of plain text.
    QString describe(const MapMark& mark) const;
    /// An offset on the map as one in the game's axes.
    QPointF inGameAxes(QPointF offset) const { return {offset.x(), offset.y() * m_ySign}; }

private:
    const Snapshot& snapshotOf(const MapMark& mark) const;
    void groupByClass(const std::vector<std::string_view>& classes);
    void finish();

    SnapshotPtr m_snapshot;
    SnapshotPtr m_before;
    double m_ySign = 1;
    std::vector<MapMark> m_marks;
    std::vector<MapGroup> m_groups;
    ClassColors m_colors;
    std::vector<std::pair<NodeId, MarkIndex>> m_byRecord;
    QRectF m_bounds;
};

using MapScenePtr = std::shared_ptr<const MapScene>;

} // namespace sw

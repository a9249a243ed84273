#include "app/gui/map/map_scene.h"

#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/objects/placement.h"

#include <QPolygonF>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_map>

namespace sw {
namespace {

constexpr std::size_t mostMapGroups = 500;
constexpr double farthestCoordinate = 1e15;
constexpr int longestMarkName = 60;

struct Located {
    std::vector<MapMark> marks;
    std::vector<std::string_view> classes;
};

double ySignOf(const Snapshot& snapshot)
{
    return snapshot.save().info.traits.yPointsUp ? -1 : 1;
}

std::optional<QPointF> placeOf(const Node& transform, double ySign)
{
    const std::optional<Placement3D> placement = placementOf(transform);
    if (!placement)
        return std::nullopt;
    const QPointF place(placement->location[0], placement->location[1] * ySign);
    if (std::abs(place.x()) < farthestCoordinate && std::abs(place.y()) < farthestCoordinate)
        return place;
    return std::nullopt;
}

bool namesALocation(const Shape& shape)
{
    const QString name = toQString(shape.label());
    return name.contains("location", Qt::CaseInsensitive) || name.contains("position", Qt::CaseInsensitive);
}

/// The objects that have a place, or in a save without any, its transforms and location vectors.
Located locateAll(const Snapshot& snapshot, const Progress& progress)
{
    Located found;
    const double ySign = ySignOf(snapshot);
    const auto add = [&](NodeId record, const Node& transform, std::string_view className) {
        if (const std::optional<QPointF> place = placeOf(transform, ySign)) {
            found.marks.push_back({*place, *place, record, transform.id()});
            found.classes.push_back(className);
        }
    };
    for (const SavedObject& object : snapshot.objects().objects()) {
        if (object.transform != noNode && object.record != noNode && !progress.cancelled())
            add(object.record, snapshot.node(object.transform), object.className);
    }
    if (!found.marks.empty())
        return found;

    std::unordered_map<const Shape*, bool> verdicts;
    walk(snapshot.root(), [&](const Node& node) {
        const Shape& shape = node.shape();
        if (shape.role != Role::Vector && shape.role != Role::Transform)
            return !(shape.element && shape.element->isLeaf()) && !progress.cancelled();
        const Shape& named = shape.name.empty() && node.parent() ? node.parent().shape() : shape;
        const auto [verdict, isNew] = verdicts.try_emplace(&named);
        if (isNew)
            verdict->second = shape.role == Role::Transform || namesALocation(named);
        if (verdict->second)
            add(node.id(), node, named.label());
        return false;
    });
    return found;
}

/// Without the outermost fiftieth at either end.
std::pair<double, double> usualRange(QPolygonF& places, qreal (QPointF::*axis)() const)
{
    const auto nth = [&](qsizetype rank) {
        std::nth_element(places.begin(), places.begin() + rank, places.end(),
                         [axis](QPointF a, QPointF b) { return (a.*axis)() < (b.*axis)(); });
        return (places[rank].*axis)();
    };
    const qsizetype strays = places.size() / 50;
    return {nth(strays), nth(places.size() - 1 - strays)};
}

QRectF boundsOf(const std::vector<MapMark>& marks)
{
    if (marks.empty())
        return {};
    QPolygonF places;
    for (const MapMark& mark : marks)
        places << mark.place << mark.formerPlace;
    const auto [left, right] = usualRange(places, &QPointF::x);
    const auto [top, bottom] = usualRange(places, &QPointF::y);
    if (const double reach = 2 * std::max(right - left, bottom - top); reach > 0) {
        const QRectF usual =
            QRectF(QPointF(left, top), QPointF(right, bottom)).adjusted(-reach, -reach, reach, reach);
        places.removeIf([&usual](QPointF place) { return !usual.contains(place); });
    }
    return places.boundingRect();
}

/// Sets `mark.formerPlace` too.
MapScene::Fate fateOf(MapMark& mark, const Diff& diff, double ySign)
{
    const Snapshot& after = *diff.snapshot(Side::After);
    const Diff::Found record = diff.find(Side::After, after.node(mark.record));
    if (!record.counterpart)
        return record.pairing->ignored ? MapScene::Unchanged : MapScene::Appeared;
    if (!record.own || !record.pairing->differs())
        return MapScene::Unchanged;

    const Diff::Found transform = diff.find(Side::After, after.node(mark.transform));
    if (!transform.counterpart || !transform.pairing->differs())
        return MapScene::Changed;
    const std::optional<Placement3D> then = placementOf(transform.counterpart);
    if (!then || then->location == placementOf(after.node(mark.transform))->location)
        return MapScene::Changed;
    mark.formerPlace = placeOf(transform.counterpart, ySign).value_or(mark.place);
    return MapScene::Moved;
}

} // namespace

MapScenePtr MapScene::of(const SnapshotPtr& snapshot, const Progress& progress, ClassColors colors)
{
    const auto scene = std::make_shared<MapScene>();
    Located found = locateAll(*snapshot, progress);
    scene->m_snapshot = snapshot;
    scene->m_ySign = ySignOf(*snapshot);
    scene->m_marks = std::move(found.marks);
    scene->m_colors = std::move(colors);
    scene->groupByClass(found.classes);
    scene->finish();
    return scene;
}

MapScenePtr MapScene::of(const Diff& diff, const Progress& progress)
{
    const auto scene = std::make_shared<MapScene>();
    scene->m_snapshot = diff.snapshot(Side::After);
    scene->m_before = diff.snapshot(Side::Before);
    scene->m_ySign = ySignOf(*scene->m_snapshot);
    scene->m_groups = {{tr("Unchanged")}, {tr("Changed")}, {tr("Moved")}, {tr("Vanished")}, {tr("Appeared")}};
    scene->m_marks = locateAll(*scene->m_snapshot, progress).marks;
    for (MapMark& mark : scene->m_marks)
        mark.group = fateOf(mark, diff, scene->m_ySign);
    for (MapMark& mark : locateAll(*scene->m_before, progress).marks) {
        const Diff::Found found = diff.find(Side::Before, scene->m_before->node(mark.record));
        mark.group = Vanished;
        if (!found.counterpart && !found.pairing->ignored)
            scene->m_marks.push_back(mark);
    }
    scene->finish();
    return scene;
}

void MapScene::groupByClass(const std::vector<std::string_view>& classes)
{
    std::unordered_map<std::string_view, std::size_t> counts;
    for (const std::string_view className : classes)
        ++counts[className];
    std::vector<std::pair<std::string_view, std::size_t>> ranking(counts.begin(), counts.end());
    std::sort(ranking.begin(), ranking.end(), [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });

    std::unordered_map<std::string_view, std::uint16_t> groupOf;
    for (const auto& entry : ranking) {
        groupOf[entry.first] = static_cast<std::uint16_t>(m_groups.size());
        if (m_groups.size() < mostMapGroups)
            m_groups.push_back({entry.first.empty() ? tr("No class") : shortName(entry.first)});
    }
    if (ranking.size() > mostMapGroups)
        m_groups.push_back({tr("Other classes")});
    for (MapGroup& group : m_groups) {
        group.color = m_colors.value(group.name, m_colors.size());
        m_colors.insert(group.name, group.color);
    }
    for (std::size_t index = 0; index < m_marks.size(); ++index)
        m_marks[index].group = groupOf[classes[index]];
}

void MapScene::finish()
{
    std::stable_sort(m_marks.begin(), m_marks.end(),
                     [](const MapMark& a, const MapMark& b) { return a.group < b.group; });
    for (MarkIndex index = 0; index < m_marks.size(); ++index) {
        ++m_groups[m_marks[index].group].count;
        if (!isComparison())
            m_byRecord.emplace_back(m_marks[index].record, index);
    }
    std::sort(m_byRecord.begin(), m_byRecord.end());
    m_bounds = boundsOf(m_marks);
}

std::optional<MarkIndex> MapScene::markOf(NodeId node) const
{
    const auto own = [&](NodeId id) -> std::optional<MarkIndex> {
        const auto at = std::lower_bound(m_byRecord.begin(), m_byRecord.end(), std::pair(id, MarkIndex{0}));
        return at != m_byRecord.end() && at->first == id ? std::optional(at->second) : std::nullopt;
    };
    if (const auto mark = own(node))
        return mark;
    const Node start = m_snapshot->node(node);
    if (!start)
        return std::nullopt;
    const ObjectGraph& graph = m_snapshot->objects();
    ObjectIndex object = graph.objectHolding(start);
    for (; object != noObject; object = graph.object(object).outer) {
        if (const auto mark = own(graph.object(object).record))
            return mark;
    }
    for (Node holder = start.parent(); holder; holder = holder.parent()) {
        if (const auto mark = own(holder.id()))
            return mark;
    }
    return std::nullopt;
}

const Snapshot& MapScene::snapshotOf(const MapMark& mark) const
{
    return isComparison() && mark.group == Vanished ? *m_before : *m_snapshot;
}

QString MapScene::nameOf(const MapMark& mark) const
{
    const Snapshot& snapshot = snapshotOf(mark);
    const ObjectIndex index = snapshot.objects().objectOfRecord(mark.record);
    if (index == noObject)
        return displayName(snapshot.node(mark.record)).left(longestMarkName);
    const SavedObject& object = snapshot.objects().object(index);
    return object.name.empty() ? shortName(object.className)
                               : singleLine(readableName(object), longestMarkName);
}

std::optional<QPointF> MapScene::facingOf(const MapMark& mark) const
{
    const std::optional<Placement3D> placement = placementOf(snapshotOf(mark).node(mark.transform));
    if (!placement || !placement->hasRotation || !std::isfinite(placement->rotation[1]))
        return std::nullopt;
    // Both engines turn clockwise as seen from above: Unreal from X, and Torque from Y, which points up.
    const double angle = qDegreesToRadians(placement->rotation[1] - (m_ySign < 0 ? 90 : 0));
    return QPointF(std::cos(angle), std::sin(angle));
}

QString MapScene::describe(const MapMark& mark) const
{
    const Triple at = placementOf(snapshotOf(mark).node(mark.transform)).value_or(Placement3D{}).location;
    const auto number = [](double value) { return QString::number(value, 'f', 1); };
    return QStringList{nameOf(mark), m_groups[mark.group].name,
                       QString("X %1  Y %2  Z %3").arg(number(at[0]), number(at[1]), number(at[2]))}
        .join('\n');
}

} // namespace sw

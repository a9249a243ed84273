#include "app/gui/map/map_painter.h"

#include "app/gui/theme/theme.h"

#include <QLocale>
#include <QPainter>
#include <QWidget>

#include <algorithm>
#include <cmath>

namespace sw {
namespace {

constexpr double markRadius = 4.5;
constexpr double gridSpacing = 70;
// With more on the screen than these, detail is left out so that a frame stays quick and legible.
constexpr std::size_t mostNamedMarks = 150;
constexpr std::size_t mostOverlayMarks = 1000;
constexpr std::size_t mostLabelledMarks = 12;

struct ShownMark {
    const MapMark* mark;
    QPointF point;
};

void paintGrid(QPainter& painter, const MapView& view)
{
    const double step = view.roundLength(gridSpacing);
    const QPointF corner = view.toPlace({0, 0});
    const QPointF first =
        view.toScreen(QPointF(std::ceil(corner.x() / step), std::ceil(corner.y() / step)) * step);
    const double pixels = step * view.zoom;
    QColor faint = themeLineColor();
    faint.setAlphaF(0.5F);
    painter.setPen(QPen(faint, 0));
    for (int line = 0; line * pixels < std::max(view.size.width(), view.size.height()); ++line) {
        const QPointF at = first + QPointF(pixels, pixels) * line;
        if (view.shows({at.x(), 0}))
            painter.drawLine(QLineF(at.x(), 0, at.x(), view.size.height()));
        if (view.shows({0, at.y()}))
            painter.drawLine(QLineF(0, at.y(), view.size.width(), at.y()));
    }
}

/// In the colours that Unreal's editor gives X and Y.
QColor axisColor(Qt::Orientation axis)
{
    return themeColor(axis == Qt::Horizontal ? Tone::Removed : Tone::Added);
}

void paintOrigin(QPainter& painter, const MapView& view)
{
    const QPointF origin = view.toScreen({0, 0});
    painter.save();
    painter.setOpacity(0.35);
    painter.setPen(QPen(axisColor(Qt::Horizontal), 0));
    if (view.shows({0, origin.y()}))
        painter.drawLine(QLineF(0, origin.y(), view.size.width(), origin.y()));
    painter.setPen(QPen(axisColor(Qt::Vertical), 0));
    if (view.shows({origin.x(), 0}))
        painter.drawLine(QLineF(origin.x(), 0, origin.x(), view.size.height()));
    painter.restore();
}

/// A triangle that points along `direction`, from `from` to `to` pixels away from `at`.
void paintPointer(QPainter& painter, QPointF at, QPointF direction, double from, double to,
                  const QColor& color)
{
    const QPointF across = QPointF(-direction.y(), direction.x()) * (to - from) * 0.45;
    const QPointF base = at + direction * from;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({base + across, at + direction * to, base - across}));
}

void paintCompass(QPainter& painter, const MapView& view)
{
    constexpr double arm = 26;
    const QPointF y = view.scene->inGameAxes({0, 1});
    const QPointF corner(14, y.y() > 0 ? 14 : 20 + arm);
    for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
        const QPointF direction = axis == Qt::Horizontal ? QPointF(1, 0) : y;
        paintPointer(painter, corner, direction, arm - 7, arm, axisColor(axis));
        painter.setPen(QPen(axisColor(axis), 1.5));
        painter.drawLine(corner, corner + direction * (arm - 6));
        painter.drawText(QRectF(corner + direction * (arm + 8), QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         axis == Qt::Horizontal ? "X" : "Y");
    }
}

/// As long as a square of the grid.
void paintScale(QPainter& painter, const MapView& view)
{
    const double step = view.roundLength(gridSpacing);
    const double metres = step / view.scene->snapshot()->save().info.traits.unitsPerMetre;
    const QLineF bar(10, view.size.height() - 10, 10 + step * view.zoom, view.size.height() - 10);
    const QPointF tick(0, 4);
    painter.setPen(QPen(themeColor(Tone::Text), 1.2));
    painter.drawPolyline(QPolygonF({bar.p1() - tick, bar.p1(), bar.p2(), bar.p2() - tick}));
    const bool isFar = metres >= 1000;
    painter.drawText(bar.p1() + QPointF(5, -5),
                     (isFar ? MapScene::tr("%1 km") : MapScene::tr("%1 m"))
                         .arg(QLocale().toString(isFar ? metres / 1000 : metres, 'g', 12)));
}

/// Straight into the pixels: QPainter would take a second for a large world.
void plotDots(QImage& image, const MapView& view, const std::vector<QColor>& colors)
{
    const double ratio = image.devicePixelRatio();
    const int side = qRound(3 * ratio);
    const int lastX = image.width() - side;
    const int lastY = image.height() - side;
    if (lastX < 0 || lastY < 0)
        return;
    std::vector<QRgb> inks(colors.size());
    std::transform(colors.begin(), colors.end(), inks.begin(),
                   [](const QColor& color) { return color.rgb(); });
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype stride = image.bytesPerLine() / static_cast<qsizetype>(sizeof(QRgb));
    view.forEachShown([&](MarkIndex, const MapMark& mark, QPointF point) {
        const int x = std::clamp(static_cast<int>(point.x() * ratio) - side / 2, 0, lastX);
        const int y = std::clamp(static_cast<int>(point.y() * ratio) - side / 2, 0, lastY);
        for (int row = 0; row < side; ++row)
            std::fill_n(pixels + (y + row) * stride + x, side, inks[mark.group]);
    });
}

/// Shapes differ too, for those who cannot tell the colours of a comparison apart.
void paintMark(QPainter& painter, const MapScene& scene, const ShownMark& shown, const QColor& color,
               double radius)
{
    const int fate = scene.isComparison() ? shown.mark->group : -1;
    const QPointF at = shown.point;
    if (fate == MapScene::Vanished || fate == MapScene::Appeared) {
        const QPointF arm = fate == MapScene::Vanished ? QPointF(4, 4) : QPointF(5.5, 0);
        const QPointF across(-arm.y(), arm.x());
        painter.setPen(QPen(color, 2.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at - arm, at + arm);
        painter.drawLine(at - across, at + across);
        return;
    }
    if (fate == MapScene::Unchanged)
        radius *= 0.6;
    else if (const std::optional<QPointF> facing = scene.facingOf(*shown.mark))
        paintPointer(painter, at, *facing, radius * 0.4, radius * 2.3, color);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(at, radius, radius);
}

/// Painting a line takes time by its whole length, which at a high zoom is millions of pixels.
QPointF withinReach(QPointF end, QPointF from, const MapView& view)
{
    QLineF line(from, end);
    if (const double reach = view.size.width() + view.size.height(); line.length() > reach)
        line.setLength(reach);
    return line.p2();
}

void paintTrails(QPainter& painter, const MapView& view, const std::vector<ShownMark>& marks)
{
    painter.setPen(QPen(themeColor(Tone::Moved), 1.2));
    painter.setBrush(Qt::NoBrush);
    for (const ShownMark& shown : marks) {
        if (shown.mark->formerPlace == shown.mark->place)
            continue;
        const QPointF from = withinReach(view.toScreen(shown.mark->formerPlace), shown.point, view);
        painter.drawLine(from, shown.point);
        painter.drawEllipse(from, 2.5, 2.5);
    }
}

/// Finds room for names, so that none covers a mark or another name.
class NamePlacer {
public:
    NamePlacer(const MapView& view, const QPainter& painter)
        : m_screen({}, view.size)
        , m_metrics(painter.fontMetrics())
    {
    }

    void avoid(const std::vector<ShownMark>& marks)
    {
        for (const ShownMark& shown : marks)
            m_taken.emplace_back(shown.point - QPointF(markRadius, markRadius), QSizeF(2, 2) * markRadius);
    }

    /// Null where there is no room, unless it `insists`.
    QRectF place(const QString& name, QPointF point, bool insists)
    {
        const QSizeF size = QSizeF(m_metrics.size(Qt::TextSingleLine, name)) + QSizeF(insists ? 8 : 0, 0);
        const double gap = markRadius + (insists ? 11 : 7);
        const std::array boxes{QRectF(point + QPointF(gap, -size.height() / 2), size),
                               QRectF(point + QPointF(-gap - size.width(), -size.height() / 2), size),
                               QRectF(point + QPointF(-size.width() / 2, -gap - size.height() + 3), size)};
        for (const QRectF& box : boxes) {
            const auto collides = [&box](const QRectF& other) { return other.intersects(box); };
            if (m_screen.contains(box) && std::none_of(m_taken.begin(), m_taken.end(), collides))
                return m_taken.emplace_back(box);
        }
        return insists ? m_taken.emplace_back(boxes[point.x() < m_screen.center().x() ? 0 : 1]) : QRectF();
    }

private:
    QRectF m_screen;
    QFontMetrics m_metrics;
    std::vector<QRectF> m_taken;
};

void paintName(QPainter& painter, const MapScene& scene, const ShownMark& shown, NamePlacer& names)
{
    const QString name = scene.nameOf(*shown.mark);
    painter.setPen(themeColor(Tone::Text));
    if (const QRectF box = names.place(name, shown.point, false); !box.isNull())
        painter.drawText(box, Qt::TextSingleLine | Qt::TextDontClip, name);
}

/// Its names lie on plates, which are legible in any crowd.
void paintSelection(QPainter& painter, const MapView& view, std::span<const MarkIndex> selection,
                    NamePlacer& names)
{
    if (selection.size() > mostLabelledMarks)
        return;
    for (const MarkIndex index : selection) {
        const MapMark& mark = view.scene->marks()[index];
        const QPointF point = view.toScreen(mark.place);
        if (!view.shows(point))
            continue;
        if (const std::optional<QPointF> facing = view.scene->facingOf(mark))
            paintPointer(painter, point, *facing, markRadius + 3, markRadius + 11, themeColor(Tone::Text));
        const QString name = view.scene->nameOf(mark);
        const QRectF box = names.place(name, point, true);
        painter.setPen(themeColor(Tone::Accent));
        painter.setBrush(themeFill(Tone::Accent));
        painter.drawRoundedRect(box.adjusted(0, -1, 0, 1), 3, 3);
        painter.setPen(themeColor(Tone::Text));
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine | Qt::TextDontClip, name);
    }
}

} // namespace

QColor mapGroupColor(const MapScene& scene, std::size_t group)
{
    static constexpr std::array fateTones{Tone::Muted, Tone::Changed, Tone::Moved, Tone::Removed,
                                          Tone::Added};
    if (scene.isComparison())
        return group == MapScene::Unchanged ? QColor(isDarkTheme() ? 0x5a5f68 : 0xb4b9c2)
                                            : themeColor(fateTones.at(group));
    // Steps of the golden angle keep the hues of the commonest classes far apart.
    const std::size_t color = scene.groups()[group].color;
    const double hue = std::fmod(0.58 + static_cast<double>(color) * 0.381966, 1);
    const double lightness = (isDarkTheme() ? 0.62 : 0.46) - 0.1 * static_cast<double>(color / 5 % 2);
    return QColor::fromHslF(static_cast<float>(hue), 0.68F, static_cast<float>(lightness));
}

QImage renderMap(const MapView& view, std::span<const MarkIndex> selection, const QWidget& widget)
{
    QImage image(widget.size() * widget.devicePixelRatioF(), QImage::Format_RGB32);
    image.setDevicePixelRatio(widget.devicePixelRatioF());
    image.fill(widget.palette().base().color());
    if (!view.scene || view.scene->marks().empty() || image.isNull())
        return image;
    const MapScene& scene = *view.scene;

    std::vector<QColor> colors;
    colors.reserve(scene.groups().size());
    for (std::size_t group = 0; group < scene.groups().size(); ++group)
        colors.push_back(mapGroupColor(scene, group));
    std::vector<ShownMark> all;
    std::vector<ShownMark> notable; // In a comparison, those that differ.
    view.forEachShown([&](MarkIndex, const MapMark& mark, QPointF point) {
        if (all.size() <= mostRoundMarks)
            all.push_back({&mark, point});
        if (notable.size() <= mostRoundMarks && (!scene.isComparison() || mark.group != MapScene::Unchanged))
            notable.push_back({&mark, point});
    });
    const bool crowded = all.size() > mostRoundMarks;

    QPainter painter(&image);
    paintGrid(painter, view);
    paintOrigin(painter, view);
    painter.end();
    if (crowded)
        plotDots(image, view, colors);
    painter.begin(&image);
    QFont font = widget.font();
    font.setPointSizeF(font.pointSizeF() * 0.88);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrails(painter, view, notable);
    if (notable.size() <= mostRoundMarks) {
        for (const ShownMark& shown : crowded ? notable : all)
            paintMark(painter, scene, shown, colors[shown.mark->group],
                      notable.size() > mostNamedMarks ? markRadius * 0.6 : markRadius);
    }
    NamePlacer names(view, painter);
    if (notable.size() <= mostNamedMarks)
        names.avoid(notable);
    paintSelection(painter, view, selection, names);
    // The rare come first.
    for (auto shown = notable.rbegin(); notable.size() <= mostNamedMarks && shown != notable.rend();
         ++shown) {
        const auto index = static_cast<MarkIndex>(shown->mark - scene.marks().data());
        if (selection.size() > mostLabelledMarks
            || !std::binary_search(selection.begin(), selection.end(), index))
            paintName(painter, scene, *shown, names);
    }
    paintCompass(painter, view);
    paintScale(painter, view);
    return image;
}

void paintMapRings(QPainter& painter, const MapView& view, std::span<const MarkIndex> marks, QPointF offset)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(themeColor(Tone::Text), 1.6));
    std::size_t painted = 0;
    for (const MarkIndex index : marks) {
        const MapMark& mark = view.scene->marks()[index];
        const QPointF point = view.toScreen(mark.place) + offset;
        if (!view.shows(point))
            continue;
        painter.setBrush(offset.isNull() ? QBrush() : mapGroupColor(*view.scene, mark.group));
        painter.drawEllipse(point, markRadius + 3, markRadius + 3);
        if (++painted == mostOverlayMarks)
            break;
    }
}

} // namespace sw

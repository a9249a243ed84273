#include "app/gui/diff/row_actions.h"

#include "app/gui/diff/comparison_scope.h"
#include "app/gui/workspace/action.h"
#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/document/snapshot_paths.h"

#include <QMenu>

namespace sw {
namespace {

/// With `*` for each element, so that it names the same field in all of them.
Path inEachElement(Path path)
{
    for (PathSegment& segment : path.segments) {
        if (segment.kind != PathSegment::Kind::Name)
            segment = {PathSegment::Kind::AnyChild};
    }
    return path;
}

/// From the narrowest to the widest: this node, the same in each object of its class, the same in each
/// element, and this name anywhere.
std::vector<Path> patternsFor(const Snapshot& save, const Node& node)
{
    const Result<Path> exact = Path::parse(identityPathOf(save, node));
    const Result<Path> plain = Path::parse(pathOf(node, PathStyle::ByIdentity));
    if (!exact || !plain || plain->segments.empty())
        return {};
    NoiseRules distinct;
    distinct.ignore(*exact);
    const Path general = inEachElement(*plain);
    const ObjectGraph& objects = save.objects();
    if (const ObjectIndex holder = objects.objectHolding(node);
        holder < objects.savedCount() && !objects.object(holder).className.empty()) {
        const SavedObject& object = objects.object(holder);
        auto below = general.segments.end();
        for (Node at = node; at.id() != object.record && below != general.segments.begin(); at = at.parent())
            --below;
        Path ofClass{{{PathSegment::Kind::Class, std::string(shortClassName(object.className))}}};
        ofClass.segments.insert(ofClass.segments.end(), below, general.segments.end());
        distinct.ignore(std::move(ofClass));
    }
    distinct.ignore(general);
    if (const PathSegment& last = plain->segments.back(); last.kind == PathSegment::Kind::Name)
        distinct.ignore({{{PathSegment::Kind::AnyDepth}, {PathSegment::Kind::Name, last.name}}});
    return distinct.ignored;
}

QString menuText(const QMenu& menu, std::string_view text)
{
    return withoutMnemonic(menu.fontMetrics().elidedText(toQString(text), Qt::ElideMiddle, 480));
}

/// The saved object whose record `node` is, or null.
const SavedObject* objectWithRecord(const Diff& diff, Side side, const Node& node)
{
    const ObjectGraph& objects = diff.snapshot(side)->objects();
    const ObjectIndex index = node ? objects.objectOfRecord(node.id()) : noObject;
    return index < objects.savedCount() ? &objects.object(index) : nullptr;
}

/// A row that shares its line with its ancestors stands for the innermost record among them.
BySide<Node> recordsOf(const Diff& diff, const DiffModel::Row& row)
{
    BySide<Node> records;
    for (const Side side : bothSides) {
        Node node = row.node[side];
        for (std::uint32_t up = 0; up < row.joined && objectWithRecord(diff, side, node) == nullptr; ++up)
            node = node.parent();
        records[side] = objectWithRecord(diff, side, node) != nullptr ? node : Node();
    }
    return records;
}

void addPairingRule(QMenu& menu, const QString& text, Comparison& comparison, const DiffPtr& diff,
                    const BySide<Node>& records, bool same)
{
    menu.addAction(text, &comparison, [&comparison, diff, records, same] {
        const auto path = [&](Side side) {
            return Path::parse(identityPathOf(*diff->snapshot(side), records[side]));
        };
        const BySide<Result<Path>> paths{path(Side::Before), path(Side::After)};
        if (!paths.before || !paths.after)
            return;
        NoiseRules noise = comparison.noise();
        noise.addPairing({*paths.before, *paths.after, same});
        comparison.setNoise(std::move(noise));
    });
}

/// Lists the objects of the same class that only the other save has.
void addPairingCandidates(QMenu& menu, Comparison& comparison, const DiffPtr& diff, BySide<Node> records)
{
    constexpr qsizetype mostCandidates = 20;
    const Side other = records.before ? Side::After : Side::Before;
    const std::string_view className =
        objectWithRecord(*diff, opposite(other), records[opposite(other)])->className;
    QMenu* candidates = menu.addMenu(Comparison::tr("Pai&r With"));
    for (const Change& change : diff->changes()) {
        if (change.pairing->has(opposite(other)) || candidates->actions().size() == mostCandidates)
            continue;
        records[other] = diff->node(*change.pairing, other);
        if (const SavedObject* object = objectWithRecord(*diff, other, records[other]);
            object != nullptr && object->className == className) {
            const std::string name = object->name.empty() ? pathOf(records[other]) : readableName(*object);
            addPairingRule(*candidates, menuText(menu, toStdString(printable(name))), comparison, diff,
                           records, true);
        }
    }
    candidates->addSeparator();
    candidates->addAction(Comparison::tr("For any other, select both rows"))->setEnabled(false);
}

} // namespace

void addNarrowingActions(QMenu& menu, Comparison& comparison, ComparisonScope& scope,
                         const DiffModel::Row& row)
{
    const std::vector<Path> patterns = patternsFor(
        *scope.shown().diff->snapshot(row.node.after ? Side::After : Side::Before), row.anyNode());
    for (const Path& pattern : patterns) {
        menu.addAction(Comparison::tr("Only %1").arg(menuText(menu, pattern.text())), &scope,
                       [&scope, pattern] {
                           ChangeFilter filter = scope.filter();
                           filter.only = {pattern};
                           scope.chooseLine({});
                           scope.setFilter(std::move(filter));
                       });
    }
    menu.addSeparator();
    for (const Path& pattern : patterns) {
        menu.addAction(Comparison::tr("Ignore %1").arg(menuText(menu, pattern.text())), &comparison,
                       [&comparison, pattern] {
                           NoiseRules noise = comparison.noise();
                           noise.ignore(pattern);
                           comparison.setNoise(std::move(noise));
                       });
    }
}

void addPairingActions(QMenu& menu, Comparison& comparison, const DiffPtr& diff,
                       const std::vector<DiffModel::Row>& rows)
{
    if (rows.empty() || rows.size() > 2)
        return;
    const BySide<Node> first = recordsOf(*diff, rows.front());
    if (rows.size() == 1) {
        if (first.before && first.after)
            addPairingRule(menu, Comparison::tr("Pa&rt These Objects"), comparison, diff, first, false);
        else if (first.before || first.after)
            addPairingCandidates(menu, comparison, diff, first);
        return;
    }
    const BySide<Node> second = recordsOf(*diff, rows.back());
    const auto join = [&](const BySide<Node>& gone, const BySide<Node>& come) {
        if (gone.before && !gone.after && come.after && !come.before)
            addPairingRule(menu, Comparison::tr("Pai&r These Objects"), comparison, diff,
                           {gone.before, come.after}, true);
    };
    join(first, second);
    join(second, first);
}

} // namespace sw

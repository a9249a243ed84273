#include "model/scenario/lasting_path.h"

#include "model/graph/name_index.h"
#include "model/graph/object_path.h"
#include "serialization/path/matching.h"

#include <algorithm>

namespace sw {
namespace {

using SegmentKind = PathSegment::Kind;

std::vector<Node> nodesDownTo(const Node& node)
{
    std::vector<Node> nodes;
    for (Node at = node; at.parent(); at = at.parent())
        nodes.push_back(at);
    std::ranges::reverse(nodes);
    return nodes;
}

Step countGuard(Path path, Operator op, std::size_t count)
{
    return {.verb = Verb::Expect,
            .path = std::move(path),
            .op = op,
            .text = std::to_string(count),
            .counts = true};
}

/// A leaf that may tell an element from its siblings, and the names that lead to it.
struct Telltale {
    Node leaf;
    std::vector<std::string> route;
};

/// The first few leaves of these kinds that unique names lead to.
void findTelltales(const Node& node, bool (*isWanted)(Kind), std::vector<std::string>& route,
                   std::vector<Telltale>& found)
{
    constexpr std::size_t enough = 8;
    constexpr std::uint32_t mostMembers = 32;
    if (isWanted(node.kind()) && !node.shape().derived)
        found.push_back({node, route});
    if (node.kind() != Kind::Struct)
        return;
    for (std::uint32_t row = 0; row < std::min(node.childCount(), mostMembers) && found.size() < enough;
         ++row) {
        const Node member = node.child(row);
        if (member.name().empty() || member.role() == Role::ScriptObject)
            continue;
        route.emplace_back(member.shape().label());
        if (matchingChildren(node, {.name = route.back()}) == std::vector{member})
            findTelltales(member, isWanted, route, found);
        route.pop_back();
    }
}

/// Its texts tell most about an element, and numbers only serve where it has none. An empty slot has texts
/// that tell nothing, and so has a text with a run-time number, which changes by itself.
std::vector<Telltale> telltalesOf(const Node& element, const Node& edited)
{
    constexpr std::size_t longestText = 300;
    std::vector<Telltale> found;
    std::vector<std::string> route;
    findTelltales(
        element, [](Kind kind) { return kind == Kind::String || kind == Kind::Guid; }, route, found);
    if (found.empty()) {
        findTelltales(
            element, [](Kind kind) { return kind == Kind::Integer || kind == Kind::Float; }, route, found);
        std::erase_if(found, [&edited](const Telltale& one) { return one.leaf == edited; });
        return found;
    }
    std::erase_if(found, [](const Telltale& one) {
        const std::string text = one.leaf.text();
        return object_path::isNull(text) || text.size() > longestText
            || !object_path::runTimeStem(text).empty()
            || (one.leaf.kind() == Kind::Guid && text.find_first_not_of('0') == std::string::npos);
    });
    return found;
}

} // namespace

LastingSpeller::LastingSpeller(const Snapshot& snapshot, RunTimeNumbers numbers,
                               std::vector<const Snapshot*> related)
    : m_snapshot(snapshot)
    , m_numbers(numbers)
    , m_related(std::move(related))
{
}

LastingPath LastingSpeller::pathTo(const Node& node)
{
    return spell(node, true);
}

LastingPath LastingSpeller::placeOf(const Node& node)
{
    return spell(node, false);
}

LastingPath LastingSpeller::spell(const Node& node, bool namesObjects)
{
    const std::vector<Node> nodes = nodesDownTo(node);
    LastingPath lasting;
    std::size_t depth = namesObjects ? nodes.size() : 0;
    for (; depth > 0; --depth) {
        if (std::optional<PathSegment> object = objectSegment(nodes[depth - 1])) {
            const bool isGlob = object->glob || std::ranges::any_of(object->outers, &NamePattern::glob);
            lasting.path.segments.push_back(std::move(*object));
            if (isGlob)
                lasting.guards.push_back(countGuard(lasting.path, Operator::LessOrEqual, 1));
            break;
        }
    }
    for (; depth < nodes.size(); ++depth) {
        lasting.path.segments.push_back(stepTo(nodes[depth]));
        if (lasting.path.segments.back().index)
            guardLastStep(lasting, nodes[depth], node);
    }
    return lasting;
}

/// Nothing for a node that is no record, or whose place names it as well.
std::optional<PathSegment> LastingSpeller::objectSegment(const Node& record)
{
    const ObjectGraph& graph = m_snapshot.objects();
    std::optional<PathSegment> segment = graph.names().segmentOf(record.id());
    if (!segment || (m_numbers == RunTimeNumbers::Glob && globNumbers(*segment)))
        return segment;
    return placeLasts(record) ? std::nullopt : segment;
}

bool LastingSpeller::placeLasts(const Node& record)
{
    const ObjectGraph& graph = m_snapshot.objects();
    const ObjectIndex object = graph.objectOfRecord(record.id());
    ObjectIndex outermost = object;
    while (outermost < graph.savedCount())
        outermost = graph.object(outermost).outer;
    const ObjectIndex outer = graph.object(object).outer;
    bool passesOuter = outer >= graph.savedCount();
    for (const Node& node : nodesDownTo(record)) {
        const PathSegment step = stepTo(node);
        const ObjectIndex passed = graph.objectOfRecord(node.id());
        // The game may move an actor to the list of another level.
        const bool isLevel =
            step.kind == SegmentKind::Selector && passed == noObject && outermost != noObject;
        if (step.index || isLevel)
            return false;
        passesOuter = passesOuter || passed == outer;
    }
    // Its name alone may be unique by chance: the next chest will have a Loot too.
    const std::vector<PathSegment::Condition> conditions = stepTo(record).conditions;
    return passesOuter || conditions.size() != 1 || conditions.front().value != graph.object(object).name;
}

/// Turns each run-time number into a star, unless another object would then fit. Tells whether it did.
bool LastingSpeller::globNumbers(PathSegment& segment) const
{
    std::vector<NamePattern> names = segment.outers;
    names.push_back({segment.name});
    PathSegment globbed{SegmentKind::Object};
    bool isGlobbed = false;
    for (const NamePattern& name : names) {
        if (name.text.find('*') != std::string::npos)
            return false;
        if (!globbed.name.empty())
            globbed.outers.push_back({globbed.name, globbed.glob});
        const std::string_view stem = object_path::runTimeStem(name.text);
        globbed.glob = !stem.empty();
        globbed.name = globbed.glob ? std::string(stem) + '*' : name.text;
        const auto fitsSeveralIn = [&globbed](const Snapshot* save) {
            return save->objects().names().fitsSeveral(globbed);
        };
        if (globbed.glob && (fitsSeveralIn(&m_snapshot) || std::ranges::any_of(m_related, fitsSeveralIn)))
            return false;
        isGlobbed = isGlobbed || globbed.glob;
    }
    if (isGlobbed)
        segment = std::move(globbed);
    return isGlobbed;
}

/// `lasting` leads to `element` by a number. The guards expect the value that tells it best from its
/// siblings and, unless that singles it out, as many siblings as there are now.
void LastingSpeller::guardLastStep(LastingPath& lasting, const Node& element, const Node& edited)
{
    const Node list = element.parent();
    const PathSegment step = lasting.path.segments.back();
    // Here the number is what the element means, as it is for a call's arguments.
    if (!list.shape().resizable || list.role() == Role::ScriptCall || list.role() == Role::Optional)
        return;
    const std::size_t siblings =
        step.kind == SegmentKind::Index ? list.childCount() : namesakesOf(element, step);
    if (siblings == 0)
        return;

    std::size_t fewestAlike = std::max<std::size_t>(siblings, 2); // A value that all share tells nothing.
    std::optional<Step> byValue;
    for (const Telltale& telltale : telltalesOf(element, edited)) {
        const std::size_t alike = siblingsAlike(element, telltale.route);
        if (alike >= fewestAlike)
            continue;
        fewestAlike = alike;
        byValue = {
            .verb = Verb::Expect, .path = lasting.path, .op = Operator::Equal, .text = telltale.leaf.text()};
        for (const std::string& name : telltale.route)
            byValue->path.segments.push_back({.name = name});
        if (alike == 1)
            break;
    }
    if (!byValue || fewestAlike > 1) {
        Path all = lasting.path;
        all.segments.back().index.reset();
        if (step.kind == SegmentKind::Index)
            all.segments.back() = {SegmentKind::AnyChild};
        lasting.guards.push_back(countGuard(std::move(all), Operator::Equal, siblings));
    }
    if (byValue)
        lasting.guards.push_back(std::move(*byValue));
}

/// How many siblings the step selects without its number; 0 for a C array, whose indices never shift.
std::size_t LastingSpeller::namesakesOf(const Node& element, const PathSegment& step)
{
    PathSegment bare = step;
    bare.index.reset();
    const auto [known, isNew] = m_namesakes.try_emplace({element.parent().id(), bare.text()});
    if (isNew) {
        const std::vector<Node> all = matchingChildren(element.parent(), bare, &m_index);
        const bool isCArray =
            std::ranges::any_of(all, [](const Node& one) { return one.shape().arrayIndex != 0; });
        known->second = isCArray ? 0 : all.size();
    }
    return known->second;
}

/// The element itself counts too.
std::size_t LastingSpeller::siblingsAlike(const Node& element, const Route& route)
{
    const auto [known, isNew] = m_valueCounts.try_emplace({element.parent().id(), route});
    if (isNew) {
        for (const Node& sibling : element.parent().children())
            ++known->second[conditionLeaf(sibling, route).text()];
    }
    return known->second[conditionLeaf(element, route).text()];
}

std::vector<Step> LastingSpeller::guardsOfRow(const Node& element)
{
    LastingPath lasting = placeOf(element.parent());
    lasting.path.segments.push_back({SegmentKind::Index, {}, element.row()});
    guardLastStep(lasting, element, {});
    return std::move(lasting.guards);
}

std::vector<Step> LastingSpeller::guardsOfLength(const Node& list)
{
    LastingPath lasting = placeOf(list);
    lasting.path.segments.push_back({SegmentKind::AnyChild});
    lasting.guards.push_back(countGuard(std::move(lasting.path), Operator::Equal, list.childCount()));
    return std::move(lasting.guards);
}

} // namespace sw

#include "serialization/path/matching.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/object_lookup.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace sw {
namespace {

constexpr std::size_t mostCandidates = 20'000;

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t at = 1; at < costs.size(); ++at) {
            const std::size_t swapped = diagonal + (letter == b[at - 1] ? 0 : 1);
            diagonal = std::exchange(costs[at], std::min({swapped, costs[at] + 1, costs[at - 1] + 1}));
        }
    }
    return costs.back();
}

template <typename TextOf>
std::vector<std::string> candidatesBelow(const std::vector<Node>& parents, TextOf textOf)
{
    std::vector<std::string> texts;
    std::size_t visited = 0;
    for (const Node& parent : parents) {
        for (std::uint32_t row = 0; row < parent.childCount() && visited < mostCandidates; ++row, ++visited) {
            if (std::string text = textOf(parent.child(row)); !text.empty())
                texts.push_back(std::move(text));
        }
    }
    return texts;
}

std::string firstFew(const std::vector<std::string>& names)
{
    constexpr std::size_t few = 8;
    std::string list;
    for (std::size_t at = 0; at < std::min(few, names.size()); ++at)
        list += (at == 0 ? "" : ", ") + names[at];
    return names.size() > few ? list + ", ..." : list;
}

Message noSuchName(const std::vector<Node>& parents, const PathSegment& segment)
{
    const PathSegment bare{.name = segment.name, .glob = segment.glob};
    if (const std::vector<Node> named = matchingChildren(parents.front(), bare); !named.empty()) {
        if (named.size() == 1 && named.front().shape().isSequence())
            return Core::tr("there is no %1; for an element of this list, write %2/%3")
                .arg(segment.text())
                .arg(bare.text())
                .arg(segment.index.value_or(0));
        return Core::tr("there is no %1; the number of values named %2 is %3")
            .arg(segment.text())
            .arg(bare.text())
            .arg(named.size());
    }
    const std::vector<std::string> names =
        candidatesBelow(parents, [](const Node& child) { return std::string(child.shape().label()); });
    if (const std::string nearest = nearestName(segment.name, names); !nearest.empty())
        return Core::tr("there is no %1; did you mean %2?")
            .arg(segment.text())
            .arg(PathSegment{PathSegment::Kind::Name, nearest}.text());
    if (parents.size() == 1 && parents.front().shape().isSequence())
        return Core::tr("there is no %1; this is a list, so choose an element by its number, with * or with "
                        "[Name=Value]")
            .arg(segment.text());
    if (parents.size() == 1 && !names.empty())
        return Core::tr("there is no %1; here are %2").arg(segment.text()).arg(firstFew(names));
    return Core::tr("there is no %1").arg(segment.text());
}

Message noSuchElement(const std::vector<Node>& parents, const PathSegment& segment)
{
    PathSegment nearest = segment;
    PathSegment::Condition& condition = nearest.conditions.front();
    const std::vector<std::string> values = candidatesBelow(parents, [&condition](const Node& element) {
        return conditionLeaf(element, condition.names).text();
    });
    if (!values.empty()) {
        condition.value = nearestName(condition.value, values);
    } else if (const Node first = parents.front().child(0U); first && !condition.names.empty()) {
        const auto labelOf = [](const Node& child) { return std::string(child.shape().label()); };
        condition.names.front() = nearestName(condition.names.front(), candidatesBelow({first}, labelOf));
    }
    nearest.index.reset();
    if (!condition.value.empty() && !matchingChildren(parents.front(), nearest).empty())
        return Core::tr("no element matches %1; did you mean %2?").arg(segment.text()).arg(nearest.text());
    return Core::tr("no element matches %1").arg(segment.text());
}

std::optional<PathSegment> nearestStruct(const Node& top, const PathSegment& segment)
{
    std::set<std::string> types;
    std::size_t visited = 0;
    walk(top, [&](const Node& node) {
        if (node.kind() == Kind::Struct)
            types.insert(node.shape().type.label());
        return ++visited < mostCandidates && !node.shape().isPacked();
    });
    const std::string nearest = nearestName(segment.name, {types.begin(), types.end()});
    return nearest.empty() ? std::nullopt : std::optional(PathSegment{PathSegment::Kind::Struct, nearest});
}

} // namespace

std::string nearestName(std::string_view typed, const std::vector<std::string>& candidates)
{
    constexpr std::size_t longestCompared = 80;
    const auto folded = [](std::string_view text) {
        return lowerCased(text.substr(text.size() > longestCompared ? text.size() - longestCompared : 0));
    };
    const std::string wanted = folded(typed);
    std::size_t best = std::max<std::size_t>(2, wanted.size() / 2) + 1;
    std::string nearest;
    for (const std::string& candidate : candidates) {
        const std::string other = folded(candidate);
        std::size_t distance = editDistance(wanted, other);
        if (wanted.size() >= 3 && other.find(wanted) != std::string::npos)
            distance = std::min<std::size_t>(distance, 2);
        if (distance < best && distance < std::max(wanted.size(), other.size())) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

Error nothingFoundError(const std::vector<Node>& tops, const PathSegment& segment,
                        const ObjectSource& objects)
{
    if (segment.needsObjects() && !objects)
        return {Core::tr("%1 cannot be used here, where objects are not known").arg(segment.text())};
    const std::optional<PathSegment> nearest =
        segment.needsObjects() ? objects().nearestTo(segment) : nearestStruct(tops.front(), segment);
    if (nearest && (nearest->name != segment.name || nearest->outers != segment.outers))
        return {Core::tr("there is no %1; did you mean %2?").arg(segment.text()).arg(nearest->text())};
    return {Core::tr("there is no %1").arg(segment.text())};
}

Error noMatchError(const std::vector<Node>& parents, const PathSegment& segment)
{
    const Node& first = parents.front();
    Message why = Core::tr("there is no %1").arg(segment.text());
    if (parents.size() == 1 && first.kind() == Kind::Opaque)
        why = Core::tr("there is no %1, because these bytes are not decoded").arg(segment.text());
    else if (parents.size() == 1 && first.isLeaf())
        why = Core::tr("there is no %1, because this is a single value").arg(segment.text());
    else if (segment.kind == PathSegment::Kind::Name)
        why = noSuchName(parents, segment);
    else if (segment.kind == PathSegment::Kind::Selector && !segment.conditions.empty())
        why = noSuchElement(parents, segment);
    else if (parents.size() == 1 && first.shape().isSequence())
        why = Core::tr("there is no element %1; the number of elements is %2")
                  .arg(segment.text())
                  .arg(first.childCount());
    return parents.size() == 1 ? errorAt(first, std::move(why)) : Error{std::move(why)};
}

} // namespace sw

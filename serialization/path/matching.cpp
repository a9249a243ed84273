#include "serialization/path/matching.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/child_index.h"

#include <algorithm>
#include <charconv>
#include <iterator>

namespace sw {
namespace {

template <typename Predicate>
bool keepIfAny(std::vector<Node>& nodes, Predicate wanted)
{
    if (std::none_of(nodes.begin(), nodes.end(), wanted))
        return false;
    std::erase_if(nodes, [&wanted](const Node& node) { return !wanted(node); });
    return true;
}

void keepOnly(std::vector<Node>& nodes, std::uint32_t place)
{
    nodes = place < nodes.size() ? std::vector{nodes[place]} : std::vector<Node>();
}

std::vector<Node> childrenNamed(const Node& parent, std::string_view name, ChildIndex* index)
{
    std::vector<Node> found;
    if (parent.kind() != Kind::Struct)
        return found;
    if (index != nullptr) {
        const auto labelOf = [](const Node& child) { return lowerCased(child.shape().label()); };
        found = index->find(parent, "name", labelOf, lowerCased(blueprintLabel(name)));
        std::erase_if(found, [name](const Node& child) { return !goesBy(child, name); });
    } else {
        for (const Node& child : parent.children()) {
            if (goesBy(child, name))
                found.push_back(child);
        }
    }
    if (!keepIfAny(found, [name](const Node& child) { return child.name() == name; }))
        keepIfAny(found, [name](const Node& child) { return child.shape().label() == name; });
    return found;
}

bool anyHasArrayIndex(const std::vector<Node>& nodes)
{
    return std::any_of(nodes.begin(), nodes.end(),
                       [](const Node& node) { return node.shape().arrayIndex != 0; });
}

std::vector<Node> matchName(const Node& parent, const PathSegment& segment, ChildIndex* index)
{
    std::vector<Node> found = childrenNamed(parent, segment.name, index);
    if (found.empty() && segment.glob && parent.kind() == Kind::Struct) {
        const ChildRange children = parent.children();
        std::copy_if(children.begin(), children.end(), std::back_inserter(found),
                     [&segment](const Node& child) { return goesByGlob(child, segment.name); });
    }
    if (!segment.index)
        return found;
    if (found.empty()) // Script variables may have the brackets in their name.
        return childrenNamed(parent, segment.name + '[' + std::to_string(*segment.index) + ']', index);
    if (anyHasArrayIndex(found))
        std::erase_if(found, [&](const Node& child) { return child.shape().arrayIndex != *segment.index; });
    else
        keepOnly(found, *segment.index);
    return found;
}

/// In a struct, a number is the row of a child that no name singles out; otherwise it is a name.
std::vector<Node> matchIndex(const Node& parent, std::uint32_t row, ChildIndex* index)
{
    const Node child = parent.child(row);
    if (parent.kind() != Kind::Struct)
        return child ? std::vector{child} : std::vector<Node>();
    if (child
        && (child.name().empty()
            || matchName(parent, {PathSegment::Kind::Name, child.name(), child.shape().arrayIndex}, index)
                    .size()
                > 1))
        return {child};
    return childrenNamed(parent, std::to_string(row), index);
}

bool meetsCondition(const Node& element, const PathSegment::Condition& condition)
{
    if (condition.glob && !condition.names.empty()) {
        // A field whose name really ends in a tilde wins.
        std::vector<std::string> names = condition.names;
        names.back() += '~';
        if (const Node leaf = conditionLeaf(element, names))
            return looselyEquals(leaf, condition.value);
    }
    const Node leaf = conditionLeaf(element, condition.names);
    if (!leaf || !condition.glob)
        return leaf && looselyEquals(leaf, condition.value);
    const std::string text = leaf.text();
    const std::size_t enumType = leaf.role() == Role::Enum ? text.rfind("::") : std::string::npos;
    return fitsGlob(condition.value, text) || looselyEquals(leaf, condition.value)
        || (enumType != std::string::npos && fitsGlob(condition.value, text.substr(enumType + 2)));
}

/// No index can answer a glob, so each child is tried.
std::vector<Node> matchGlobSelector(const Node& parent, const PathSegment& segment)
{
    std::vector<Node> found;
    const ChildRange children = parent.children();
    std::copy_if(children.begin(), children.end(), std::back_inserter(found),
                 [&segment](const Node& child) { return meetsConditions(child, segment); });
    if (segment.index)
        keepOnly(found, *segment.index);
    return found;
}

std::vector<Node> matchSelector(const Node& parent, const PathSegment& segment, ChildIndex* index)
{
    if (std::ranges::any_of(segment.conditions, &PathSegment::Condition::glob))
        return matchGlobSelector(parent, segment);
    std::string facet = "selector";
    std::string wanted;
    for (const PathSegment::Condition& condition : segment.conditions) {
        for (const std::string& name : condition.names)
            facet += '/' + std::to_string(name.size()) + ':' + name;
        facet += ',';
        wanted += coarseKey(condition.value) + '\n';
    }
    const auto keyOf = [&segment](const Node& element) {
        std::string key;
        for (const PathSegment::Condition& condition : segment.conditions) {
            if (const Node leaf = conditionLeaf(element, condition.names))
                key += coarseKey(leaf.text()) + '\n';
        }
        return key;
    };
    const auto allHold = [&segment](const Node& element, auto equals) {
        return std::all_of(segment.conditions.begin(), segment.conditions.end(), [&](const auto& condition) {
            const Node leaf = conditionLeaf(element, condition.names);
            return leaf && equals(leaf, condition.value);
        });
    };
    const auto exactly = [](const Node& leaf, const std::string& text) { return leaf.text() == text; };

    ChildIndex once;
    std::vector<Node> found = (index != nullptr ? *index : once).find(parent, facet, keyOf, wanted);
    if (!keepIfAny(found, [&](const Node& element) { return allHold(element, exactly); }))
        std::erase_if(found, [&](const Node& element) { return !allHold(element, looselyEquals); });
    if (segment.index)
        keepOnly(found, *segment.index);
    return found;
}

Node conditionChild(const Node& parent, const std::string& name)
{
    if (parent.shape().isSequence()) {
        std::uint32_t row = 0;
        const char* const end = name.data() + name.size();
        const auto [stop, problem] = std::from_chars(name.data(), end, row);
        return problem == std::errc() && stop == end ? parent.child(row) : Node();
    }
    if (const Node exact = parent.child(name))
        return exact;
    const std::vector<Node> found = childrenNamed(parent, name, nullptr);
    return found.empty() ? Node() : found.front();
}

} // namespace

bool goesBy(const Node& node, std::string_view name)
{
    const Shape& shape = node.shape();
    return equalsIgnoringCase(shape.name, name) || equalsIgnoringCase(shape.label(), name);
}

bool goesByGlob(const Node& node, std::string_view glob)
{
    const Shape& shape = node.shape();
    // The digits at the end of a Blueprint member's stored name would fit globs by chance.
    return !shape.name.empty() && fitsGlob(glob, shape.label());
}

bool meetsConditions(const Node& element, const PathSegment& segment)
{
    return std::ranges::all_of(segment.conditions,
                               [&element](const auto& one) { return meetsCondition(element, one); });
}

bool isOfStructType(const Shape& shape, const PathSegment& segment)
{
    const bool isTagged = shape.type.name == "Struct";
    if (!isTagged && shape.kind != Kind::Struct)
        return false;
    const TypeName& type = isTagged ? shape.type.parameter(0) : shape.type;
    if (type.name.empty())
        return false;
    // Older saves do not record a struct's package, so a path goes by its last name.
    const std::string_view wanted = std::string_view(segment.name).substr(segment.name.rfind('.') + 1);
    return segment.glob ? fitsGlob(wanted, type.name) : equalsIgnoringCase(wanted, type.name);
}

std::vector<Node> matchingChildren(const Node& parent, const PathSegment& segment, ChildIndex* index)
{
    if (parent.childCount() == 0)
        return {};
    switch (segment.kind) {
    case PathSegment::Kind::Name:
        return matchName(parent, segment, index);
    case PathSegment::Kind::Index:
        return matchIndex(parent, segment.index.value_or(0), index);
    case PathSegment::Kind::Selector:
        return matchSelector(parent, segment, index);
    default:
        const ChildRange children = parent.children();
        return {children.begin(), children.end()};
    }
}

Node conditionLeaf(const Node& element, const std::vector<std::string>& names)
{
    Node at = element;
    for (auto name = names.begin(); at && name != names.end(); ++name)
        at = conditionChild(at, *name);
    return at ? at.primaryLeaf() : at;
}

} // namespace sw

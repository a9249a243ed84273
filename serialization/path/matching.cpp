#include "serialization/path/matching.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/child_index.h"

#include <algorithm>
#include <charconv>
#include <cmath>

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

std::string withoutGuidMarks(std::string_view text)
{
    std::string digits(text);
    std::erase_if(digits, [](char letter) { return letter == '-' || letter == '{' || letter == '}'; });
    return digits;
}

std::string_view withoutEnumType(std::string_view text)
{
    const std::size_t at = text.rfind("::");
    return at == std::string_view::npos ? text : text.substr(at + 2);
}

/// Equal for any two texts that looselyEquals() can take for one value, whatever the leaf's type.
std::string coarseKey(std::string_view text)
{
    std::string key = lowerCased(withoutEnumType(text));
    if ((key.size() == 36 || key.size() == 38) && withoutGuidMarks(key).size() == 32)
        key = withoutGuidMarks(key);
    constexpr std::size_t longestNumber = 31; // A GUID of decimal digits is no number.
    double number = 0;
    const char* const end = key.data() + key.size();
    const auto [stop, problem] = std::from_chars(key.data() + (key.starts_with('+') ? 1 : 0), end, number);
    return key.size() <= longestNumber && problem == std::errc() && stop == end ? toText(number + 0.0) : key;
}

std::vector<Node> matchSelector(const Node& parent, const PathSegment& segment, ChildIndex* index)
{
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

bool looselyEquals(const Node& leaf, std::string_view typed)
{
    const std::string text = leaf.text();
    if (equalsIgnoringCase(text, typed))
        return true;
    if (leaf.kind() == Kind::Guid)
        return equalsIgnoringCase(text, withoutGuidMarks(typed));
    if (leaf.kind() == Kind::Integer || leaf.kind() == Kind::Float || leaf.role() == Role::ScriptValue) {
        const Result<double> own = asDouble(text);
        const Result<double> other = asDouble(std::string(typed));
        constexpr double firstInexact = 9007199254740992.0;
        return own && other && *own == *other
            && (leaf.kind() == Kind::Float || std::abs(*own) < firstInexact);
    }
    return (leaf.role() == Role::Enum || leaf.role() == Role::Name)
        && equalsIgnoringCase(withoutEnumType(text), typed);
}

} // namespace sw

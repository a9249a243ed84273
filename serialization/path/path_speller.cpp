#include "serialization/path/path.h"

#include "serialization/path/identity.h"
#include "serialization/path/matching.h"
#include "serialization/path/object_lookup.h"

#include <algorithm>
#include <unordered_map>

namespace sw {
namespace {

/// How to address each child of one struct by name.
class NameTable {
public:
    explicit NameTable(const Node& parent)
    {
        m_repeats.reserve(parent.childCount());
        for (const Node& child : parent.children()) {
            const Shape& shape = child.shape();
            Namesakes& same = m_byName[shape.name];
            if (same.count == 0 && shape.label() != shape.name)
                ++m_namesOfLabel[shape.label()];
            m_repeats.push_back(same.count++);
            same.isCArray = same.isCArray || shape.arrayIndex != 0;
        }
        for (const Node& child : parent.children()) {
            if (m_byName[child.name()].isCArray)
                ++m_slots[{child.name(), child.shape().arrayIndex}];
        }
    }

    PathSegment segmentOf(const Node& child)
    {
        const Shape& shape = child.shape();
        const Namesakes& same = m_byName[shape.name];
        if (shape.name.empty() || (same.isCArray && m_slots[{shape.name, shape.arrayIndex}] > 1))
            return {PathSegment::Kind::Index, {}, child.row()};
        const std::string_view label = shape.label();
        const bool labelWillDo = !m_byName.contains(label) && m_namesOfLabel[label] == 1;
        PathSegment segment{PathSegment::Kind::Name, std::string(labelWillDo ? label : shape.name)};
        if (same.isCArray)
            segment.index = shape.arrayIndex;
        else if (same.count > 1)
            segment.index = m_repeats[child.row()];
        return segment;
    }

private:
    struct Namesakes {
        std::uint32_t count = 0;
        bool isCArray = false;
    };

    std::unordered_map<std::string_view, Namesakes> m_byName;
    std::unordered_map<std::string_view, std::uint32_t> m_namesOfLabel;
    std::map<std::pair<std::string_view, std::uint32_t>, std::uint32_t> m_slots;
    std::vector<std::uint32_t> m_repeats;
};

/// Whether the stored name alone selects the child; cheaper than a NameTable for a small struct.
bool hasPlainUniqueName(const Node& parent, const Node& child)
{
    constexpr std::uint32_t smallStruct = 12;
    const Shape& shape = child.shape();
    if (parent.childCount() > smallStruct || shape.name.empty() || shape.arrayIndex != 0
        || shape.label() != shape.name)
        return false;
    const ChildRange siblings = parent.children();
    return std::count_if(siblings.begin(), siblings.end(),
                         [&shape](const Node& sibling) { return sibling.name() == shape.name; })
        == 1;
}

/// No conditions when the element has no identity that a selector can spell.
std::vector<PathSegment::Condition> identityConditions(const Node& element)
{
    constexpr std::size_t mostConditions = 8;
    const std::vector<Node> leaves = identityLeaves(element);
    std::vector<PathSegment::Condition> conditions;
    for (const Node& leaf : leaves) {
        Node named = leaf;
        while (named != element && named.parent().primaryLeaf() == leaf)
            named = named.parent();
        std::vector<std::string> names;
        for (Node at = named; at != element; at = at.parent())
            names.insert(names.begin(),
                         at.name().empty() ? std::to_string(at.row()) : std::string(at.shape().label()));
        if (leaves.size() > mostConditions || conditionLeaf(element, names) != leaf)
            return {};
        conditions.push_back({std::move(names), leaf.text()});
    }
    return conditions;
}

/// conditionLeaf() for the elements of one list, which mostly hold the same field in the same row.
class ConditionLeafFinder {
public:
    explicit ConditionLeafFinder(const std::vector<std::string>& names)
        : m_names(&names)
    {
    }

    Node in(const Node& element)
    {
        if (const Node likely = element.child(m_row); likely && &likely.shape() == m_shape)
            return likely;
        const Node leaf = conditionLeaf(element, *m_names);
        if (leaf && m_names->size() == 1 && leaf.parent() == element && !leaf.name().empty()) {
            m_row = leaf.row();
            m_shape = &leaf.shape();
        }
        return leaf;
    }

private:
    const std::vector<std::string>* m_names;
    std::uint32_t m_row = 0;
    const Shape* m_shape = nullptr;
};

/// A star in the name of a child that is there needs no quotes, because that child wins over the glob.
std::string childText(const PathSegment& step)
{
    if (step.name.find('*') != std::string::npos && step.name != "*" && step.name != "**") {
        PathSegment bare = step;
        bare.glob = true;
        if (std::string text = bare.text(); text.starts_with(step.name))
            return text;
    }
    return step.text();
}

} // namespace

struct PathSpeller::Cache {
    /// For each row of one list, its place among the rows that the same selector matches.
    struct Repeats {
        std::vector<std::uint32_t> place;
        std::vector<bool> shared;
    };

    PathStyle style = PathStyle::ByPosition;
    ObjectSource objects;
    std::unordered_map<NodeId, NameTable> names;
    std::map<std::pair<NodeId, std::vector<std::vector<std::string>>>, Repeats> identities;

    NameTable& namesOf(const Node& parent)
    {
        // Small tables are quick to make again, and a listing of a whole save would pile up millions.
        constexpr std::size_t mostTables = 4096;
        constexpr std::uint32_t worthKeeping = 256;
        if (++m_lookups % mostTables == 0 && names.size() > mostTables / 4)
            std::erase_if(names, [&](const auto& entry) {
                return parent.tree().node(entry.first).childCount() < worthKeeping;
            });
        return names.try_emplace(parent.id(), parent).first->second;
    }

    const Repeats& repeatsOf(const Node& parent, const std::vector<PathSegment::Condition>& conditions)
    {
        std::vector<std::vector<std::string>> facet;
        facet.reserve(conditions.size());
        for (const PathSegment::Condition& condition : conditions)
            facet.push_back(condition.names);
        const auto [entry, isNew] = identities.try_emplace({parent.id(), facet});
        if (isNew)
            entry->second = countRepeats(parent, facet);
        return entry->second;
    }

private:
    static Repeats countRepeats(const Node& parent, const std::vector<std::vector<std::string>>& facet)
    {
        Repeats repeats{std::vector<std::uint32_t>(parent.childCount()),
                        std::vector<bool>(parent.childCount())};
        std::unordered_map<std::string, std::uint32_t> lastRow;
        std::vector<ConditionLeafFinder> finders(facet.begin(), facet.end());
        std::string key;
        for (std::uint32_t row = 0; row < parent.childCount(); ++row) {
            key.clear();
            for (ConditionLeafFinder& finder : finders) {
                if (const Node leaf = finder.in(parent.child(row))) {
                    const std::optional<std::string_view> inPlace = leaf.peekText();
                    key += '=';
                    key += inPlace ? *inPlace : std::string_view(leaf.text());
                }
                key += '\0';
            }
            if (const auto [last, isFirst] = lastRow.try_emplace(key, row); !isFirst) {
                repeats.place[row] = repeats.place[last->second] + 1;
                repeats.shared[row] = repeats.shared[last->second] = true;
                last->second = row;
            }
        }
        return repeats;
    }

    std::size_t m_lookups = 0;
};

PathSpeller::PathSpeller(PathStyle style)
    : m_cache(std::make_unique<Cache>())
{
    m_cache->style = style;
}

PathSpeller::PathSpeller(PathStyle style, ObjectSource objects)
    : PathSpeller(style)
{
    m_cache->objects = std::move(objects);
}

PathSpeller::~PathSpeller() = default;

std::string PathSpeller::pathOf(const Node& node)
{
    bool countsRepeats = false;
    return pathOf(node, countsRepeats);
}

std::string PathSpeller::pathOf(const Node& node, bool& countsRepeats)
{
    const Node parent = node.parent();
    if (!parent)
        return {};
    const std::string above = pathOf(parent, countsRepeats);
    const PathSegment step = stepTo(node);
    const bool isRepeat = step.kind == PathSegment::Kind::Selector || node.role() == Role::ScriptObject;
    countsRepeats = countsRepeats || (isRepeat && step.index && step.kind != PathSegment::Kind::Index);
    if (countsRepeats && m_cache->objects && m_cache->style == PathStyle::ByIdentity) {
        if (const std::optional<PathSegment> object = m_cache->objects().segmentOf(node.id())) {
            countsRepeats = false;
            return object->text();
        }
    }
    return above.empty() ? childText(step) : above + '/' + childText(step);
}

std::string PathSpeller::segmentOf(const Node& node)
{
    return node.parent() ? childText(stepTo(node)) : std::string();
}

PathSegment PathSpeller::stepTo(const Node& node)
{
    const Node parent = node.parent();
    if (m_cache->style == PathStyle::ByIdentity && node.name().empty()) {
        PathSegment selector{PathSegment::Kind::Selector, {}, {}, identityConditions(node)};
        if (!selector.conditions.empty()) {
            const Cache::Repeats& repeats = m_cache->repeatsOf(parent, selector.conditions);
            if (repeats.shared[node.row()])
                selector.index = repeats.place[node.row()];
            return selector;
        }
    }
    if (parent.kind() != Kind::Struct)
        return {PathSegment::Kind::Index, {}, node.row()};
    if (hasPlainUniqueName(parent, node))
        return {PathSegment::Kind::Name, node.name()};
    return m_cache->namesOf(parent).segmentOf(node);
}

std::string pathOf(const Node& node, PathStyle style)
{
    return PathSpeller(style).pathOf(node);
}

Error errorAt(const Node& node, Message message)
{
    return {std::move(message), {}, pathOf(node)};
}

} // namespace sw

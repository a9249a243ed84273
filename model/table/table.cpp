#include "model/table/table.h"

#include "model/graph/name_index.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace sw {
/// Lays the rows over one another: a tree of every place that any of them has.
class Table::ColumnFinder {
public:
    ColumnFinder(std::uint32_t mostElements, WideStructs& wideStructs)
        : m_mostElements(mostElements)
        , m_wideStructs(wideStructs)
        , m_places(1)
    {
    }

    void add(const Node& row) { visit(row, m_places.front()); }

    std::vector<Table::Column> columns() const
    {
        std::vector<Table::Column> found;
        gather(m_places.front(), {}, found);
        return found;
    }

private:
    struct Place {
        Table::Step step{};
        std::string segment{};
        NodeId leaf = noNode;
        bool isList = false;
        std::vector<Place*> children{}; ///< In the order first seen.
        std::vector<Place*> elements{};
        std::unordered_map<const Shape*, Place*> byShape{};
        std::map<std::pair<std::string, std::uint32_t>, Place*> byName{};
        // A name that comes again in one struct takes the next of these places.
        std::vector<Place*> repeats{};
        std::uint64_t lastVisit = 0;
        std::uint32_t timesSeen = 0;
    };

    void visit(const Node& node, Place& place)
    {
        if (node.isLeaf()) {
            place.leaf = place.leaf == noNode ? node.id() : place.leaf;
            return;
        }
        const std::uint64_t thisVisit = ++m_visits;
        const bool isList = node.shape().isSequence();
        place.isList = place.isList || isList;
        const std::uint32_t count = isList ? std::min(node.childCount(), m_mostElements) : node.childCount();
        WideStruct* wide = nullptr;
        if (!isList && count > mostMembersToSearch) {
            wide = &m_wideStructs[node.id()];
            wide->stamp = node.editStamp();
        }
        for (std::uint32_t row = 0; row < count; ++row) {
            const Node child = node.child(row);
            if (child.role() == Role::ScriptObject)
                continue;
            if (isList && row >= place.elements.size())
                place.elements.resize(row + 1);
            if (isList && place.elements[row] == nullptr)
                place.elements[row] = &addPlace(place, child, {.index = row});
            if (!isList && child.name().empty())
                continue;
            Place& below = isList ? *place.elements[row] : placeOfMember(place, child, thisVisit);
            if (wide != nullptr)
                wide->rowAndIdByPlace[below.step.place] = {row, child.id()};
            visit(child, below);
        }
    }

    Place& placeOfMember(Place& parent, const Node& member, std::uint64_t thisVisit)
    {
        const Shape& shape = member.shape();
        Place*& first = parent.byShape[&shape];
        if (first == nullptr) {
            Place*& named = parent.byName[{lowerCased(shape.name), shape.arrayIndex}];
            if (named == nullptr)
                named = &addPlace(parent, member, {shape.name, shape.arrayIndex});
            first = named;
        }
        if (std::exchange(first->lastVisit, thisVisit) != thisVisit) {
            first->timesSeen = 0;
            return *first;
        }
        if (++first->timesSeen > first->repeats.size())
            first->repeats.push_back(
                &addPlace(parent, member, {shape.name, shape.arrayIndex, first->timesSeen}));
        return *first->repeats[first->timesSeen - 1];
    }

    Place& addPlace(Place& parent, const Node& node, Table::Step step)
    {
        step.place = static_cast<std::uint32_t>(m_places.size());
        Place& place = m_places.emplace_back(Place{std::move(step), m_speller.segmentOf(node)});
        parent.children.push_back(&place);
        return place;
    }

    static void gather(const Place& place, Table::Column here, std::vector<Table::Column>& found)
    {
        if (place.leaf != noNode)
            found.push_back({here.path.empty() ? "value" : here.path, here.route, place.leaf, here.inList});
        here.inList = here.inList || place.isList;
        for (const Place* child : place.children) {
            Table::Column below = here;
            below.path += (here.path.empty() ? "" : "/") + child->segment;
            below.route.push_back(child->step);
            gather(*child, std::move(below), found);
        }
    }

    static constexpr std::uint32_t mostMembersToSearch = 64;

    std::uint32_t m_mostElements;
    WideStructs& m_wideStructs;
    std::deque<Place> m_places;
    std::uint64_t m_visits = 0;
    PathSpeller m_speller;
};

Node Table::takeStep(const Node& node, const Step& step) const
{
    if (!node || node.shape().isSequence() != step.name.empty())
        return {};
    if (step.name.empty())
        return node.child(step.index);
    if (const auto wide = m_wideStructs.find(node.id()); wide != m_wideStructs.end()) {
        const auto known = wide->second.rowAndIdByPlace.find(step.place);
        if (known == wide->second.rowAndIdByPlace.end()) {
            if (wide->second.stamp == node.editStamp())
                return {};
        } else if (const Node member = node.child(known->second.first);
                   member && member.id() == known->second.second && step.takesName(member.shape())) {
            return member;
        }
    }
    std::uint32_t seen = 0;
    for (const Node& child : node.children()) {
        if (step.takesName(child.shape()) && seen++ == step.repeat)
            return child;
    }
    return {};
}

bool Table::Step::takesName(const Shape& member) const
{
    return member.arrayIndex == index && member.role != Role::ScriptObject
        && equalsIgnoringCase(member.name, name);
}

Table::Table(const Tree& tree, std::vector<NodeId> rows, const Options& options)
    : m_rows(std::move(rows))
{
    ColumnFinder finder(options.mostElements, m_wideStructs);
    for (std::size_t row = 0; row < m_rows.size() && !isCancelled(options.progress); ++row)
        finder.add(tree.node(m_rows[row]));
    m_columns = finder.columns();
}

std::optional<std::uint32_t> Table::columnNamed(std::string_view name) const
{
    std::optional<std::uint32_t> best;
    for (std::uint32_t column = 0; column < m_columns.size(); ++column) {
        const std::string_view path = m_columns[column].path;
        if (path == name)
            return column;
        const bool endsWithName = path.size() >= name.size()
            && equalsIgnoringCase(path.substr(path.size() - name.size()), name)
            && (path.size() == name.size() || path[path.size() - name.size() - 1] == '/');
        if (endsWithName && (!best || m_columns[column].route.size() < m_columns[*best].route.size()))
            best = column;
    }
    return best;
}

Node Table::parentOfCell(const Tree& tree, std::uint32_t row, std::uint32_t column) const
{
    const std::vector<Step>& route = m_columns[column].route;
    Node node = route.empty() ? Node() : tree.node(m_rows[row]);
    for (std::size_t step = 0; step + 1 < route.size(); ++step)
        node = takeStep(node, route[step]);
    return node;
}

std::pair<Node, const Table::Step*> Table::firstLack(const Tree& tree, std::uint32_t row,
                                                     std::uint32_t column) const
{
    Node node = tree.node(m_rows[row]);
    for (const Step& step : m_columns[column].route) {
        const Node next = takeStep(node, step);
        if (!next)
            return {node, &step};
        node = next;
    }
    return {node, nullptr};
}

Node Table::cell(const Tree& tree, std::uint32_t row, std::uint32_t column) const
{
    const std::vector<Step>& route = m_columns[column].route;
    const Node node =
        route.empty() ? tree.node(m_rows[row]) : takeStep(parentOfCell(tree, row, column), route.back());
    return node && node.isLeaf() ? node : Node();
}

std::vector<NodeId> rowsOfList(const Node& list)
{
    std::vector<NodeId> rows;
    for (const Node& child : list.children()) {
        if (list.shape().isSequence() || child.role() == Role::ScriptObject)
            rows.push_back(child.id());
    }
    return rows;
}

std::vector<NodeId> rowsOfClass(const ObjectGraph& graph, std::string_view className)
{
    return graph.names().recordsOf({PathSegment::Kind::Class, std::string(className)});
}

std::vector<NodeId> rowsOfStruct(const Tree& tree, std::string_view type)
{
    const Path path{{{PathSegment::Kind::Struct, std::string(type)}}};
    std::vector<NodeId> rows;
    if (const Result<std::vector<Node>> values = select(tree.root(), path, PathContext{.suggests = false})) {
        for (const Node& value : *values)
            rows.push_back(value.id());
    }
    return rows;
}

} // namespace sw

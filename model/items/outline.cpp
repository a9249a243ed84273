#include "model/items/outline.h"

#include <algorithm>

namespace sw {
namespace {

constexpr std::size_t mostSections = 400;
constexpr std::uint32_t mostChildrenToScan = 2000;
constexpr int nodesInLargeContainer = 24;
/// A view recurses into what is expanded, and a file can chain its outers without end. All that lies under
/// an object at this level is listed side by side.
constexpr int deepestNesting = 64;

/// Counts down `wanted` for each row below `node`, and stops at zero.
void countRows(const Node& node, int& wanted)
{
    if (node.kind() == Kind::Struct && (node.shape().isPacked() || node.role() == Role::Text))
        return;
    for (std::uint32_t row = 0; row < node.childCount() && wanted > 0; ++row)
        countRows(node.child(row), --wanted);
}

bool deservesSection(const Node& node)
{
    if (node.isLeaf() || node.role() == Role::Header)
        return !node.isLeaf();
    int wanted = nodesInLargeContainer;
    countRows(node, wanted);
    return wanted <= 0;
}

/// In file order; then the levels, the fullest first, since a world may have thousands of small ones.
std::vector<ObjectIndex> topObjects(const ObjectGraph& graph)
{
    std::vector<ObjectIndex> objects(graph.children(noObject).begin(), graph.children(noObject).end());
    const auto levels = std::stable_partition(
        objects.begin(), objects.end(), [&](ObjectIndex object) { return object < graph.savedCount(); });
    std::stable_sort(levels, objects.end(), [&](ObjectIndex a, ObjectIndex b) {
        return graph.children(a).size() > graph.children(b).size();
    });
    return objects;
}

std::vector<ObjectIndex> objectsUnder(const ObjectGraph& graph, ObjectIndex outer)
{
    std::vector<ObjectIndex> objects(graph.children(outer).begin(), graph.children(outer).end());
    for (std::size_t next = 0; next < objects.size(); ++next) {
        const std::span<const ObjectIndex> children = graph.children(objects[next]);
        objects.insert(objects.end(), children.begin(), children.end());
    }
    return objects;
}

} // namespace

Outline::Outline(SnapshotPtr snapshot, Grouping grouping, const std::vector<NodeId>* filter)
    : m_snapshot(std::move(snapshot))
    , m_graph(m_snapshot->objects())
    , m_kept(m_graph.objects().size(), filter == nullptr)
    , m_items(1)
    , m_byObject(m_graph.objects().size(), top)
{
    if (filter != nullptr) {
        m_narrowing = Narrowing::toNodes(m_snapshot->tree(), *filter);
        keepHolders(*filter, grouping);
    }
    append(top, {Kind::Section, m_snapshot->root().id()});
    const Index firstClass = static_cast<Index>(m_items.size());
    std::vector<std::vector<ObjectIndex>> classes;
    if (grouping == Grouping::ByClass)
        classes = addClasses();
    else
        addObjects(top, topObjects(m_graph));

    Index index = 1;
    for (int level = 1; level <= deepestNesting; ++level) {
        for (const std::size_t levelEnd = m_items.size(); index < levelEnd; ++index) {
            const Item item = m_items[index];
            const bool nests = item.kind == Kind::Object && grouping == Grouping::ByOuter;
            if (item.kind == Kind::Section)
                addSections(index);
            else if (item.kind == Kind::Class)
                addObjects(index, classes[index - firstClass]);
            else if (nests && level < deepestNesting)
                addObjects(index, m_graph.children(item.object));
            else if (nests)
                addObjects(index, objectsUnder(m_graph, item.object));
        }
    }
}

void Outline::keepHolders(const std::vector<NodeId>& nodes, Grouping grouping)
{
    for (const NodeId id : nodes) {
        ObjectIndex object =
            m_snapshot->tree().contains(id) ? m_graph.objectHolding(m_snapshot->node(id)) : noObject;
        while (object != noObject && !m_kept[object]) {
            m_kept[object] = true;
            object = grouping == Grouping::ByOuter ? m_graph.object(object).outer : noObject;
        }
    }
}

void Outline::append(Index parent, const Item& item)
{
    const auto index = static_cast<Index>(m_items.size());
    if (m_items[parent].childCount++ == 0)
        m_items[parent].firstChild = index;
    m_items.push_back(item);
    m_items.back().parent = parent;
    if (item.kind == Kind::Section)
        m_sections.emplace(item.node, index);
    else if (item.node == noNode)
        m_byKey.emplace(keyOf(item), index);
    if (item.kind == Kind::Object)
        m_byObject[item.object] = index;
}

void Outline::addObjects(Index parent, std::span<const ObjectIndex> objects)
{
    for (const ObjectIndex object : objects) {
        if (m_kept[object])
            append(parent, {Kind::Object, m_graph.object(object).record, object});
    }
}

void Outline::addSections(Index parent)
{
    const Node holder = m_snapshot->node(m_items[parent].node);
    if (holder.kind() != sw::Kind::Struct || holder.role() == Role::Header)
        return;
    if (m_snapshot->save().info.traits.nestsObjects)
        return addStatements(parent);
    const bool isNarrowed = m_narrowing && m_narrowing->childrenOf(holder.id()) != nullptr;
    const std::uint32_t count = std::min(holder.childCount(), mostChildrenToScan);
    for (std::uint32_t row = 0; row < count && m_sections.size() < mostSections; ++row) {
        const Node child = holder.child(row);
        if ((!isNarrowed || m_narrowing->placeOf(child.id()) != nullptr)
            && m_graph.objectOfRecord(child.id()) == noObject && deservesSection(child))
            append(parent, {Kind::Section, child.id()});
    }
}

void Outline::addStatements(Index parent)
{
    m_groups = groupStatements(m_snapshot->root());
    const auto isKept = [this](NodeId statement) {
        return !m_narrowing || m_narrowing->placeOf(statement) != nullptr;
    };
    for (ObjectIndex group = 0; group < m_groups.size(); ++group) {
        const std::vector<NodeId>& statements = m_groups[group].statements;
        if (std::none_of(statements.begin(), statements.end(), isKept))
            continue;
        for (const NodeId statement : statements)
            m_statements.emplace(statement, static_cast<Index>(m_items.size()));
        append(parent, {Kind::Statements, noNode, group});
    }
}

std::vector<std::vector<ObjectIndex>> Outline::addClasses()
{
    std::vector<std::vector<ObjectIndex>> classes;
    std::unordered_map<std::string_view, std::size_t> places;
    for (ObjectIndex object = 0; object < m_graph.savedCount(); ++object) {
        if (!m_kept[object])
            continue;
        const std::size_t place =
            places.try_emplace(m_graph.object(object).className, classes.size()).first->second;
        classes.resize(places.size());
        classes[place].push_back(object);
    }
    const auto label = [this](const std::vector<ObjectIndex>& members) {
        return shortClassName(m_graph.object(members.front()).className);
    };
    std::stable_sort(classes.begin(), classes.end(),
                     [&](const auto& a, const auto& b) { return label(a) < label(b); });
    for (const std::vector<ObjectIndex>& members : classes)
        append(top, {Kind::Class, noNode, members.front()});
    return classes;
}

std::string_view Outline::keyOf(const Item& item) const
{
    if (item.kind == Kind::Statements)
        return subjectOf(item);
    const SavedObject& object = m_graph.object(item.object);
    if (item.kind == Kind::Class)
        return object.className;
    return object.objectPath.empty() ? object.name : object.objectPath;
}

Outline::Index Outline::find(NodeId node) const
{
    if (const auto section = m_sections.find(node); section != m_sections.end())
        return section->second;
    const ObjectIndex object = m_graph.objectOfRecord(node);
    return object == noObject ? top : m_byObject[object];
}

Outline::Index Outline::sectionHolding(const Node& node) const
{
    for (Node at = node; at; at = at.parent()) {
        for (const auto* items : {&m_statements, &m_sections}) {
            if (const auto found = items->find(at.id()); found != items->end())
                return found->second;
        }
    }
    return top;
}

Outline::Index Outline::find(const Outline& other, Index index) const
{
    const Item& item = other.m_items[index];
    if (item.node != noNode)
        return find(item.node);
    const auto found = m_byKey.find(other.keyOf(item));
    return found != m_byKey.end() && m_items[found->second].kind == item.kind ? found->second : top;
}

} // namespace sw

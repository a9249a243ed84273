#include "model/items/outline.h"

#include "model/base/text.h"
#include "model/items/node_text.h"
#include "model/items/outline_model.h"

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

/// The nearest element around a node that has a name of its own and is no object.
Node holderAround(const Node& node, const ObjectGraph& graph)
{
    for (Node at = node.parent(); at.parent(); at = at.parent()) {
        if (graph.objectOfRecord(at.id()) != noObject)
            break;
        if (at.name().empty() && at.kind() == Kind::Struct && !shortIdentity(at).isEmpty())
            return at;
    }
    return {};
}

} // namespace

Outline::Outline(SnapshotPtr snapshot, Grouping grouping, const std::vector<NodeId>* filter)
    : Outline(std::move(snapshot), grouping, filter, {})
{
}

Outline::Outline(SnapshotPtr snapshot, Grouping grouping, const std::vector<NodeId>* filter, RowSort sort)
    : m_snapshot(std::move(snapshot))
    , m_graph(m_snapshot->objects())
    , m_sort(sort)
    , m_kept(m_graph.objects().size(), filter == nullptr)
    , m_items(1)
    , m_byObject(m_graph.objects().size(), top)
{
    if (filter != nullptr) {
        m_narrowing = Narrowing::toNodes(m_snapshot->tree(), *filter);
        keepHolders(*filter, grouping);
    }
    append(top, {Kind::Section, m_snapshot->root().id()});
    std::unordered_map<ObjectIndex, std::vector<ObjectIndex>> classes;
    std::unordered_map<NodeId, std::vector<Item>> held;
    if (grouping == Grouping::ByClass) {
        classes = addClasses();
    } else {
        held = topItems();
        addSorted(top, std::move(held[noNode]));
    }

    Index index = 1;
    for (int level = 1; level <= deepestNesting; ++level) {
        for (const std::size_t levelEnd = m_items.size(); index < levelEnd; ++index) {
            const Item item = m_items[index];
            const bool nests = item.kind == Kind::Object && grouping == Grouping::ByOuter;
            if (item.kind == Kind::Section)
                addSections(index);
            else if (item.kind == Kind::Class)
                addObjects(index, classes[item.object]);
            else if (item.kind == Kind::Holder)
                addSorted(index, std::move(held[item.node]));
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
    m_items.back().childCount = 0;
    if (item.kind == Kind::Statements) {
        for (const NodeId statement : statementsOf(item))
            m_statements.emplace(statement, index);
    }
    if (item.kind == Kind::Section || item.kind == Kind::Holder)
        m_sections.emplace(item.node, index);
    else if (item.node == noNode)
        m_byKey.emplace(keyOf(item), index);
    if (item.kind == Kind::Object)
        m_byObject[item.object] = index;
}

void Outline::addSorted(Index parent, std::vector<Item> items)
{
    m_sort.apply(items, [this](const Item& item) {
        if (m_sort.column == OutlineModel::NameColumn)
            return SortKey::ofText(toStdString(nameOf(item)));
        return SortKey::ofText(item.childCount > 0 ? std::to_string(item.childCount)
                                                   : toStdString(classOf(item)));
    });
    for (const Item& item : items)
        append(parent, item);
}

void Outline::addObjects(Index parent, std::span<const ObjectIndex> objects)
{
    std::vector<Item> items;
    for (const ObjectIndex object : objects) {
        if (m_kept[object])
            items.push_back({Kind::Object, m_graph.object(object).record, object});
    }
    addSorted(parent, std::move(items));
}

std::unordered_map<NodeId, std::vector<Outline::Item>> Outline::topItems() const
{
    constexpr int deepestHolder = 8;
    std::unordered_map<NodeId, std::vector<Item>> held;
    for (const ObjectIndex object : topObjects(m_graph)) {
        if (!m_kept[object])
            continue;
        Item item{Kind::Object, m_graph.object(object).record, object};
        if (object >= m_graph.savedCount()) {
            item.childCount = static_cast<std::uint32_t>(m_graph.children(object).size());
            held[noNode].push_back(item);
            continue;
        }
        for (int depth = 0;; ++depth) {
            const Node holder =
                depth < deepestHolder ? holderAround(m_snapshot->node(item.node), m_graph) : Node();
            std::vector<Item>& siblings = held[holder.id()];
            siblings.push_back(item);
            if (!holder || siblings.size() > 1)
                break;
            item = {Kind::Holder, holder.id()};
        }
    }
    return held;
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
    std::vector<Item> sections;
    for (std::uint32_t row = 0; row < count && m_sectionCount < mostSections; ++row) {
        const Node child = holder.child(row);
        if ((!isNarrowed || m_narrowing->placeOf(child.id()) != nullptr)
            && m_graph.objectOfRecord(child.id()) == noObject && deservesSection(child)) {
            sections.push_back({Kind::Section, child.id()});
            ++m_sectionCount;
        }
    }
    addSorted(parent, std::move(sections));
}

void Outline::addStatements(Index parent)
{
    m_groups = groupStatements(m_snapshot->root());
    const auto isKept = [this](NodeId statement) {
        return !m_narrowing || m_narrowing->placeOf(statement) != nullptr;
    };
    std::vector<Item> items;
    for (ObjectIndex group = 0; group < m_groups.size(); ++group) {
        const std::vector<NodeId>& statements = m_groups[group].statements;
        if (std::any_of(statements.begin(), statements.end(), isKept))
            items.push_back({Kind::Statements, noNode, group});
    }
    addSorted(parent, std::move(items));
}

std::unordered_map<ObjectIndex, std::vector<ObjectIndex>> Outline::addClasses()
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
    std::vector<Item> items;
    std::unordered_map<ObjectIndex, std::vector<ObjectIndex>> byFirst;
    for (std::vector<ObjectIndex>& members : classes) {
        items.push_back({.kind = Kind::Class,
                         .object = members.front(),
                         .childCount = static_cast<std::uint32_t>(members.size())});
        byFirst[items.back().object] = std::move(members);
    }
    addSorted(top, std::move(items));
    return byFirst;
}

QString Outline::nameOf(const Item& item) const
{
    const schema::Schema* schema = m_snapshot->schema().get();
    switch (item.kind) {
    case Kind::Object:
        return objectTitle(*m_snapshot, item.object);
    case Kind::Statements:
        return statementsLabel(subjectOf(item));
    case Kind::Holder:
        return shortIdentity(m_snapshot->node(item.node), schema);
    case Kind::Class: {
        const std::string_view className = m_graph.object(item.object).className;
        return className.empty() ? OutlineModel::tr("(no class)") : singleLine(shortClassName(className));
    }
    default:
        return displayName(m_snapshot->node(item.node), schema);
    }
}

QString Outline::classOf(const Item& item) const
{
    if (item.kind == Kind::Class || (item.kind == Kind::Object && item.object >= m_graph.savedCount()))
        return objectCountText(item.childCount);
    if (item.kind == Kind::Object)
        return singleLine(shortClassName(m_graph.object(item.object).className));
    if (item.kind == Kind::Statements)
        return OutlineModel::tr("Statements");
    const Node section = m_snapshot->node(item.node);
    if (!section.parent())
        return singleLine(shortClassName(m_snapshot->save().info.saveClass));
    if (section.role() == Role::Header)
        return {};
    return section.shape().isSequence() ? displayValue(section) : displayType(section);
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

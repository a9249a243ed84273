#include "model/graph/object_graph.h"

#include "model/graph/file_order.h"
#include "model/graph/name_index.h"
#include "model/graph/new_places.h"
#include "model/graph/record_reader.h"
#include "model/graph/torque_reader.h"
#include "serialization/archive/parallel.h"
#include "serialization/path/identity.h"

#include <algorithm>
#include <numeric>

namespace sw {

std::string_view shortClassName(std::string_view className)
{
    return className.substr(className.find_last_of("./") + 1);
}

bool isNamedByGuid(const SavedObject& object)
{
    return object.name.size() == 32
        && object.name.find_first_not_of("0123456789ABCDEF") == std::string_view::npos;
}

std::string readableName(const SavedObject& object)
{
    const std::string_view word =
        object.nickname.empty() ? shortClassName(object.className) : object.nickname;
    if (word.empty() || !isNamedByGuid(object))
        return std::string(object.name);
    return std::string(word).append(" ").append(object.name.substr(0, 6));
}

std::shared_ptr<const ObjectGraph> ObjectGraph::build(const Tree& tree, const SaveInfo& info,
                                                      const Profiles* profiles)
{
    if (info.format == format_id::torque)
        return std::make_shared<ObjectGraph>(tree, std::make_unique<TorqueReader>());
    const Profiles& known = profiles != nullptr ? *profiles : Profiles::builtIn();
    return std::make_shared<ObjectGraph>(tree, std::make_unique<RecordReader>(info, known));
}

ObjectGraph::ObjectGraph(const Tree& tree, std::unique_ptr<ObjectReader> reader)
    : m_tree(tree)
    , m_reader(std::move(reader))
    , m_objects(m_reader->collect(tree))
    , m_names(std::make_unique<NameIndex>(*this))
{
    m_reader->attachTo(*this);
    m_byRecord.reserve(m_objects.size());
    for (ObjectIndex index = 0; index < m_objects.size(); ++index) {
        const SavedObject& each = m_objects[index];
        m_savedCount += each.kind == ObjectKind::External ? 0 : 1;
        if (each.record != noNode)
            m_byRecord.insert(hashOfNumber(each.record), index, [](ObjectIndex) { return false; });
    }
    m_isDisplaced.resize(m_savedCount);
    breakCycles();
    linkChildren();
}

ObjectGraph::ObjectGraph(const ObjectGraph& other, const NewPlaces& places)
    : m_tree(other.m_tree)
    , m_savedCount(places.savedCount)
    , m_names(std::make_unique<NameIndex>(*this))
    , m_isDisplaced(places.savedCount)
{
    const std::function<void()> finishReader = startInBackground([&] {
        m_reader = std::make_unique<RecordReader>(dynamic_cast<const RecordReader&>(*other.m_reader), places);
    });
    m_objects = places.arranged(other.m_objects, places.from.size());
    for (SavedObject& object : m_objects)
        object.outer = places(object.outer);
    m_byRecord = other.m_byRecord.renumbered(places.to);
    linkChildren();
    finishReader();
    m_reader->attachTo(*this);
}

ObjectGraph::~ObjectGraph() = default;

void ObjectGraph::breakCycles()
{
    std::vector<ObjectIndex> reachedFrom(m_objects.size(), noObject);
    for (ObjectIndex start = 0; start < m_objects.size(); ++start) {
        ObjectIndex at = start;
        for (; at != noObject && reachedFrom[at] == noObject; at = m_objects[at].outer)
            reachedFrom[at] = start;
        if (at != noObject && reachedFrom[at] == start) {
            m_objects[at].outer = noObject;
            m_cycles.push_back(at);
        }
    }
}

void ObjectGraph::linkChildren()
{
    const std::size_t count = m_objects.size();
    const auto groupOf = [&](ObjectIndex index) {
        return std::min<std::size_t>(m_objects[index].outer, count);
    };
    m_rows.resize(count);
    m_childStarts.assign(count + 2, 0);
    for (ObjectIndex index = 0; index < count; ++index) {
        if (!m_objects[index].isVacant())
            m_rows[index] = m_childStarts[groupOf(index) + 1]++;
    }
    std::partial_sum(m_childStarts.begin(), m_childStarts.end(), m_childStarts.begin());
    m_children.resize(count);
    for (ObjectIndex index = 0; index < count; ++index) {
        if (!m_objects[index].isVacant())
            m_children[m_childStarts[groupOf(index)] + m_rows[index]] = index;
    }
}

std::span<const ObjectIndex> ObjectGraph::children(ObjectIndex outer) const
{
    if (const auto changed = m_changedChildren.find(outer); changed != m_changedChildren.end())
        return changed->second;
    const std::size_t group = std::min<std::size_t>(outer, m_children.size());
    return std::span(m_children)
        .subspan(m_childStarts[group], m_childStarts[group + 1] - m_childStarts[group]);
}

ObjectIndex ObjectGraph::objectOfRecord(NodeId record) const
{
    if (record == noNode)
        return noObject;
    return m_byRecord.find(hashOfNumber(record),
                           [&](ObjectIndex index) { return m_objects[index].record == record; });
}

ObjectIndex ObjectGraph::objectHolding(const Node& node) const
{
    for (Node at = node; at; at = at.parent()) {
        if (const ObjectIndex index = objectOfRecord(at.id()); index != noObject)
            return index;
    }
    return noObject;
}

ObjectIndex ObjectGraph::objectNamedBy(const Node& leaf) const
{
    const ObjectIndex holder = objectHolding(leaf);
    return holder != noObject && m_reader->holdsName(leaf, holder) ? holder : noObject;
}

ObjectIndex ObjectGraph::targetOf(const Node& reference) const
{
    return reference ? m_reader->targetOf(reference) : noObject;
}

NodeId ObjectGraph::guidTargetOf(const Node& leaf) const
{
    const GuidLinks* links = leaf.kind() == Kind::Guid ? guidLinksOf(*this) : nullptr;
    return links == nullptr ? noNode : links->targetOf(leaf);
}

NodeId ObjectGraph::referableHolding(const Node& node) const
{
    if (const ObjectIndex object = objectHolding(node); object != noObject)
        return m_objects[object].record;
    for (Node at = node; at.parent(); at = at.parent()) {
        const std::vector<Node> key =
            at.parent().shape().isSequence() ? identityLeaves(at) : std::vector<Node>();
        const bool hasGuid =
            std::any_of(key.begin(), key.end(), [](const Node& leaf) { return leaf.kind() == Kind::Guid; });
        const GuidLinks* links = hasGuid ? guidLinksOf(*this) : nullptr;
        if (links != nullptr && links->isTarget(at.id()))
            return at.id();
    }
    return noNode;
}

bool ObjectGraph::dependsOn(const Node& leaf) const
{
    return m_reader->dependsOn(leaf);
}

bool ObjectGraph::mayRefer(const Shape& shape) const
{
    return m_reader->mayRefer(shape);
}

std::optional<ObjectIndex> ObjectGraph::indexLink(const Node& leaf) const
{
    return m_reader->indexLink(leaf);
}

std::vector<NodeId> ObjectGraph::placingLeaves(ObjectIndex object) const
{
    return m_reader->placingLeaves(object);
}

bool ObjectGraph::isRecordList(NodeId list) const
{
    return m_reader->isRecordList(list);
}

const RecordList* ObjectGraph::recordList(NodeId list) const
{
    return m_reader->recordList(list);
}

bool ObjectGraph::comesBefore(ObjectIndex one, ObjectIndex other) const
{
    if (m_isTidy || std::max(one, other) >= m_savedCount || (!m_isDisplaced[one] && !m_isDisplaced[other]))
        return one < other;
    const Node first = m_tree.node(m_objects[one].record);
    const Node second = m_tree.node(m_objects[other].record);
    return first.parent() == second.parent() ? first.row() < second.row()
                                             : rowsDownTo(first) < rowsDownTo(second);
}

void ObjectGraph::sortInFileOrder(std::vector<ObjectIndex>& objects) const
{
    std::ranges::sort(objects,
                      [this](ObjectIndex one, ObjectIndex other) { return comesBefore(one, other); });
}

std::vector<ObjectIndex> ObjectGraph::withDescendants(std::span<const ObjectIndex> roots) const
{
    std::vector<bool> seen(m_objects.size());
    std::vector<ObjectIndex> found;
    std::vector<ObjectIndex> waiting(roots.begin(), roots.end());
    while (!waiting.empty()) {
        const ObjectIndex index = waiting.back();
        waiting.pop_back();
        if (seen[index])
            continue;
        seen[index] = true;
        found.push_back(index);
        const std::span<const ObjectIndex> below = children(index);
        waiting.insert(waiting.end(), below.begin(), below.end());
    }
    sortInFileOrder(found);
    return found;
}

bool ObjectGraph::isWithin(ObjectIndex index, ObjectIndex ancestor) const
{
    while (index != noObject && index != ancestor)
        index = m_objects[index].outer;
    return index != noObject;
}

} // namespace sw

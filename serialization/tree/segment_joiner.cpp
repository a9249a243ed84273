#include "serialization/tree/segment_joiner.h"

namespace sw {

SegmentJoiner::SegmentJoiner(const SegmentPtr& segment)
    : m_segment(const_cast<Segment&>(*segment))
{
}

std::uint32_t SegmentJoiner::add(Shape shape, const Byte* data)
{
    return m_segment.addShape(std::move(shape), data).id;
}

void SegmentJoiner::reshape(NodeId id, Shape shape)
{
    NodeRecord& record = m_segment.stored(id);
    record.shape = add(std::move(shape), m_segment.dataOf(record));
}

Status SegmentJoiner::mount(NodeId leaf, Shape shape, const SegmentPtr& inner)
{
    auto& source = const_cast<Segment&>(*inner);
    if (std::uint64_t{m_segment.m_nextPackedId} + source.packedCount() >= noNode)
        return Core::tr("holds more values than can be indexed");
    const auto shapeShift = static_cast<std::uint32_t>(m_segment.m_shapes.size());
    const NodeId idShift = m_segment.m_count;
    const NodeId packedShift = m_segment.packedCount();

    // A shape comes after those of its parts.
    const auto moved = [&](const Shape* part) { return m_segment.m_shapeById[shapeShift + part->id].shape; };
    for (Shape& each : source.m_shapes) {
        for (const Shape*& member : each.members)
            member = moved(member);
        if (each.element != nullptr)
            each.element = moved(each.element);
        const Byte* data = source.m_shapeById[each.id].data;
        add(std::move(each), data);
    }

    const auto shifted = [&](NodeId id) { return id + (id > source.root() ? idShift - 1 : idShift); };
    const auto shiftChildren = [&](NodeRecord& record) {
        if (record.childCount != 0)
            record.firstChild = record.firstChild < firstPackedId ? shifted(record.firstChild)
                                                                  : record.firstChild + packedShift;
    };
    for (NodeId id = 0; id < source.m_count; ++id) {
        if (id == source.root())
            continue;
        NodeRecord record = source.stored(id);
        record.shape += shapeShift;
        record.parent = record.parent == source.root() ? leaf : shifted(record.parent);
        shiftChildren(record);
        m_segment.store(record);
    }
    for (const NodeId owner : source.m_packedOwners)
        m_segment.m_packedOwners.push_back(shifted(owner));
    m_segment.m_nextPackedId += source.packedCount();

    NodeRecord root = source.stored(source.root());
    shiftChildren(root);
    m_segment.stored(leaf).firstChild = root.firstChild;
    m_segment.stored(leaf).childCount = root.childCount;
    reshape(leaf, std::move(shape));
    m_segment.m_hasStreams = true;
    return {};
}

NodeId SegmentJoiner::addDetached(Shape list, const Shape& element, const Slice& bytes,
                                  std::span<const ByteView> parts)
{
    // The root was stored right after its children, so its place is the one for a further child.
    const NodeId listId = m_segment.m_root;
    NodeRecord root = m_segment.stored(listId);
    root.firstChild = listId - root.childCount++;
    m_segment.m_root = m_segment.store(root);
    Shape scattered = m_segment.shape(root);
    scattered.scattered = true;
    reshape(m_segment.m_root, std::move(scattered));

    const NodeId first = m_segment.m_count;
    const std::uint32_t elementShape = add(element, bytes.view.data());
    for (const ByteView part : parts) {
        const auto begin = static_cast<std::uint32_t>(part.data() - bytes.view.data());
        const auto end = static_cast<std::uint32_t>(begin + part.size());
        m_segment.store({begin, begin, end, end, elementShape, listId, 0, 0});
    }
    list.detached = true;
    list.keepAlive = bytes.owner;
    const auto size = static_cast<std::uint32_t>(bytes.view.size());
    const std::uint32_t listShape = add(std::move(list), bytes.view.data());
    m_segment.stored(listId) = {0, 0, size, size, listShape, noNode, first, m_segment.m_count - first};
    for (NodeId child = root.firstChild; child <= listId; ++child)
        m_segment.stored(child).parent = m_segment.m_root;
    return first;
}

} // namespace sw

#include "serialization/tree/segment_builder.h"

#include "serialization/tree/basic_codecs.h"

#include <algorithm>

namespace sw {

SegmentBuilder::SegmentBuilder(Slice bytes, const Limits& limits, Progress* progress)
    : m_segment(std::make_shared<Segment>())
    , m_limits(limits)
    , m_progress(progress)
{
    m_segment->m_bytes = std::move(bytes);
    m_limits.nodes = std::min(m_limits.nodes, firstPackedId / 2);
}

const Shape& SegmentBuilder::addShape(Shape shape)
{
    if (!shape.members.empty()) {
        shape.packedSize = 0;
        shape.packedDescendants = 0;
        for (const Shape* member : shape.members) {
            shape.packedSize += member->packedSize;
            shape.packedDescendants += 1 + member->packedDescendants;
        }
    }
    return m_segment->addShape(std::move(shape), bytes().data());
}

void SegmentBuilder::rollBack(const Mark& mark)
{
    m_open.resize(mark.open);
    m_segment->m_count = mark.stored;
    m_segment->m_packedOwners.resize(mark.owners);
    m_segment->m_nextPackedId = mark.nextPackedId;
}

void SegmentBuilder::packed(const Shape& shape, std::uint32_t begin, std::uint32_t body, std::uint32_t end)
{
    const auto count = shape.element != nullptr ? (end - body) / shape.element->packedSize
                                                : static_cast<std::uint32_t>(shape.members.size());
    m_open.push_back({begin, body, end, end, shape.id, noNode, firstPackedId, count});
}

void SegmentBuilder::branch(const Shape& shape, const Mark& mark, std::uint32_t begin, std::uint32_t body,
                            std::uint32_t tail, std::uint32_t end)
{
    const auto count = static_cast<std::uint32_t>(m_open.size()) - mark.open;
    const NodeId firstChild = storeOpenNodes(mark.open);
    m_open.push_back({begin, body, tail, end, shape.id, noNode, firstChild, count});
}

void SegmentBuilder::opaque(Shape shape, Error why, std::uint32_t begin, std::uint32_t body,
                            std::uint32_t end)
{
    shape.kind = Kind::Opaque;
    shape.role = Role::None;
    shape.codec = &opaqueCodec();
    shape.resizable = false;
    shape.branch = nullptr;
    shape.members.clear();
    shape.element = nullptr;
    shape.note = std::move(why);
    leaf(addShape(std::move(shape)), begin, body, end);
}

NodeId SegmentBuilder::storeOpenNodes(std::uint32_t from)
{
    Segment& segment = *m_segment;
    const NodeId first = segment.m_count;
    for (std::size_t index = from; index < m_open.size(); ++index) {
        NodeRecord record = m_open[index];
        const NodeId id = segment.m_count;
        if (record.firstChild < firstPackedId) {
            for (NodeId child = record.firstChild; child < record.firstChild + record.childCount; ++child)
                segment.stored(child).parent = id;
        } else if (record.childCount != 0) {
            const Shape& shape = segment.shape(record);
            const std::uint64_t ids = shape.element != nullptr
                ? std::uint64_t{record.childCount} * (1 + shape.element->packedDescendants)
                : shape.packedDescendants;
            if (segment.m_nextPackedId + ids >= noNode)
                stop({Core::tr("holds more values than can be indexed")});
            record.firstChild = segment.m_nextPackedId;
            segment.m_nextPackedId += static_cast<NodeId>(ids);
            segment.m_packedOwners.push_back(id);
        }
        segment.store(record);
    }
    m_open.resize(from);
    return first;
}

bool SegmentBuilder::poll(std::uint32_t offset)
{
    if (m_segment->m_count + m_open.size() + m_limits.used.nodes > m_limits.nodes)
        stop({.message = Core::tr("holds more than %1 values, which is the limit")
                             .arg(m_limits.nodes)
                             .as(ErrorCode::OverLimit),
              .offset = offset});
    if (isCancelled(m_progress))
        stop(cancelledError());
    if (m_progress != nullptr)
        m_progress->report(offset, bytes().size());
    return !stopped();
}

void SegmentBuilder::stop(Error why)
{
    if (!m_stop)
        m_stop = std::move(why);
}

bool SegmentBuilder::allowsDepth(std::uint32_t depth, std::uint32_t offset)
{
    if (depth + m_limits.used.depth > m_limits.depth)
        stop({.message = Core::tr("is nested more than %1 levels deep, which is the limit")
                             .arg(m_limits.depth)
                             .as(ErrorCode::OverLimit),
              .offset = offset});
    return !stopped();
}

Result<SegmentPtr> SegmentBuilder::finish()
{
    if (poll(static_cast<std::uint32_t>(bytes().size()))) {
        if (m_open.size() != 1)
            stop({Core::tr("internal error: the tree has %1 roots").arg(m_open.size())});
        m_segment->m_root = storeOpenNodes(0);
    }
    if (m_stop)
        return *m_stop;
    return SegmentPtr(std::move(m_segment));
}

} // namespace sw

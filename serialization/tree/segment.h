#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/tree/shape.h"

#include <deque>

namespace sw {

using NodeId = std::uint32_t;
inline constexpr NodeId noNode = 0xFFFF'FFFF;
/// Ids from here up belong to the children of packed nodes, whose records are computed.
inline constexpr NodeId firstPackedId = 0x8000'0000;

/// A byte range: a head, then a leaf's value or a branch's children end to end, then a tail.
struct NodeRecord {
    std::uint32_t begin, body, tail, end;
    std::uint32_t shape;
    NodeId parent, firstChild; ///< Siblings have adjacent ids, so a row is a subtraction.
    std::uint32_t childCount;
};
static_assert(sizeof(NodeRecord) == 32, "large saves hold millions of nodes");

/// Immutable bytes and the index over them. A file's payload is one; each added value is another.
class Segment {
public:
    const Slice& bytes() const { return m_bytes; }
    NodeId root() const { return m_root; }
    /// Ids below this are stored; packed children come on top.
    std::uint32_t storedCount() const { return m_count; }
    std::uint32_t packedCount() const { return m_nextPackedId - firstPackedId; }
    const std::deque<Shape>& shapes() const { return m_shapes; }
    bool hasStreams() const { return m_hasStreams; }

    NodeRecord record(NodeId id) const { return id < firstPackedId ? stored(id) : computed(id); }
    const Shape& shape(const NodeRecord& record) const { return *m_shapeById[record.shape].shape; }
    /// What the record's offsets count from: bytes(), or what a stream unpacked to.
    const Byte* dataOf(const NodeRecord& record) const { return m_shapeById[record.shape].data; }
    /// Faster than record() for a child of a packed node.
    NodeRecord childRecord(NodeId parentId, const NodeRecord& parent, std::uint32_t row) const;

private:
    friend class SegmentBuilder;
    friend class SegmentJoiner;

    struct PlacedShape {
        const Shape* shape;
        const Byte* data;
    };

    // Pages, so that growing never holds two copies of the index.
    static constexpr std::uint32_t pageBits = 16;
    static constexpr std::uint32_t pageMask = (1U << pageBits) - 1;
    using Page = std::vector<NodeRecord, BufferAllocator<NodeRecord>>;

    const NodeRecord& stored(NodeId id) const { return m_pages[id >> pageBits][id & pageMask]; }
    NodeRecord& stored(NodeId id) { return m_pages[id >> pageBits][id & pageMask]; }
    NodeRecord computed(NodeId id) const;
    const Shape& addShape(Shape shape, const Byte* data);
    NodeId store(const NodeRecord& record)
    {
        const NodeId id = m_count++;
        if ((id >> pageBits) == m_pages.size())
            m_pages.emplace_back(id == 0 ? 4 : pageMask + 1);
        Page& page = m_pages[id >> pageBits];
        if ((id & pageMask) == page.size())
            page.resize(page.size() * 2); // Only the first page grows: most segments are tiny.
        page[id & pageMask] = record;
        return id;
    }

    Slice m_bytes;
    std::vector<Page> m_pages;
    std::uint32_t m_count = 0;
    NodeId m_root = noNode;
    bool m_hasStreams = false;
    std::vector<NodeId> m_packedOwners; ///< In the order of their children's ids.
    NodeId m_nextPackedId = firstPackedId;
    std::deque<Shape> m_shapes;
    std::vector<PlacedShape> m_shapeById;
};

using SegmentPtr = std::shared_ptr<const Segment>;

} // namespace sw

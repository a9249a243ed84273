#pragma once

#include "serialization/tree/segment.h"

namespace sw {

/// Puts the index of unpacked bytes into the index of the file that holds them, so that one range of ids
/// serves both. Only for segments that are still being opened, which no other thread has seen. A Tree that
/// was made before must be made again.
class SegmentJoiner {
public:
    explicit SegmentJoiner(const SegmentPtr& segment);

    void reshape(NodeId id, Shape shape);
    /// Gives a leaf the children of `inner`'s root, and uses `inner` up. `shape` keeps its bytes alive.
    Status mount(NodeId leaf, Shape shape, const SegmentPtr& inner);
    /// Adds a last child to the root, with a leaf for each of these parts of `bytes`. Returns the first leaf.
    NodeId addDetached(Shape list, const Shape& element, const Slice& bytes, std::span<const ByteView> parts);

private:
    std::uint32_t add(Shape shape, const Byte* data);

    Segment& m_segment;
};

} // namespace sw

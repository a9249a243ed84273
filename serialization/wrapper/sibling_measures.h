#pragma once

#include "serialization/tree/segment_joiner.h"
#include "serialization/tree/stream.h"

/// The sizes and CRC-32s that a game keeps beside a compressed byte array, as members of the same struct.
namespace sw {

/// The values of the members that may be a stream's plain size.
std::vector<std::size_t> sizesAmong(const Node& parent);

struct MeasuredStream {
    Node node;
    PackedBytes bytes;
};

/// Gives a Shape::measure to each member that measures one of these streams, which are its siblings in their
/// order. Returns the members that equal a size, but may do so by chance.
std::vector<NodeId> linkMeasures(SegmentJoiner& joiner, const Node& parent,
                                 std::span<const MeasuredStream> streams);

} // namespace sw

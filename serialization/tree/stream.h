#pragma once

#include "serialization/archive/progress.h"
#include "serialization/tree/tree.h"

/// Bytes that were unpacked and read as a file of their own. The node that holds them has two sides. To its
/// parent it is a value, whose body is the bytes as stored. Its children are those of the inner file's root,
/// and their offsets count in that file.
namespace sw {

/// The root's last child, where a file holds further streams beside the one that is its payload.
inline constexpr const char* otherStreamsName = "@streams";

struct PackedBytes {
    Slice stored;
    Slice plain; ///< With one container taken off.
};

struct PackOptions {
    bool reencode = false;
    bool verify = false;
    Progress* progress = nullptr;
};

/// Shape::stream.
class Stream {
public:
    virtual ~Stream() = default;

    /// What saving stores for the node that has this stream.
    virtual Result<PackedBytes> pack(const Node& node, const PackOptions& options) const = 0;

    Shape closed;  ///< Of the leaf that the node was before it was opened.
    Slice payload; ///< The inner file.
    Shape rootShape;
    NodeRecord root{};
    std::size_t unreadBytes = 0; ///< What its containers keep without understanding it.
};

/// Shape::measure: a number that saving keeps equal to something about a sibling's stream.
struct StreamMeasure {
    enum class Of : std::uint8_t { PlainSize, StoredSize, PlainCrc, StoredCrc };

    Of of;
    std::string name; ///< The sibling's.
    std::uint32_t arrayIndex;
    /// The value for a leaf of this shape.
    Scalar (*valueFor)(Of of, const PackedBytes& bytes, const Shape& leaf);

    bool appliesTo(const Shape& sibling) const
    {
        return sibling.stream && sibling.name == name && sibling.arrayIndex == arrayIndex;
    }
};

/// The nearest ancestor that has a stream, or a null node.
Node streamAround(const Node& node);

/// A root's `@streams`, or a null node.
Node otherStreamsOf(const Node& root);

/// The body of a node that has a stream, as saving would write it.
Result<Slice> storedBytes(const Node& node);

/// The value that saving writes for a leaf that has a Shape::measure.
Scalar measuredValue(const Node& leaf);

/// Packs each edited stream below `top`, makes it a leaf again, and sets the numbers that measure it.
Status closeEditedStreams(Tree& tree, NodeId top, const PackOptions& options);

} // namespace sw

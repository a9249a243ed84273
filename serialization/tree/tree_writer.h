#pragma once

#include "serialization/tree/tree.h"

namespace sw {

/// Where a node's bytes went in a written payload.
struct Placement {
    NodeId node;
    std::uint32_t begin, end;
    bool copied; ///< In one piece; the nodes below it, detached ones aside, have no placement of their own.
};

/// Writes a tree as bytes: copies what is intact, and repairs the sizes and counts around each edit.
class TreeWriter {
public:
    struct Options {
        bool reencode = false; ///< Encode every decoded value afresh, to prove the codecs.
        std::vector<Placement>* placements = nullptr; ///< Receives them, children before their parent.
    };

    static Result<Bytes> bytesOf(const Node& node, const Options& options);
    static Result<Bytes> bytesOf(const Node& node) { return bytesOf(node, {}); }

    // The rest is for BranchCodec::write().
    void write(const Node& node);
    /// The head, the children that are not detached, the tail; then the shape's head fields.
    void writeInOrder(const Node& node);
    Bytes& out() { return m_out; }
    /// Stores a size or count at `at`, or fails the write if `width` bytes cannot hold it.
    void patch(std::size_t at, std::uint8_t width, std::uint64_t number);
    void fail(Error why);

private:
    explicit TreeWriter(const Options& options)
        : m_options(options)
    {
    }
    void writeLeaf(const Node& node);
    void writeStream(const Node& node);
    void patchHead(const Node& node, std::size_t begin);

    Options m_options;
    Bytes m_out;
    std::optional<Error> m_failure;
};

} // namespace sw

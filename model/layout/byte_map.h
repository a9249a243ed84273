#pragma once

#include "model/document/snapshot.h"
#include "serialization/tree/tree_writer.h"

#include <unordered_map>

namespace sw {

/// A snapshot's payload as saving would write it, or what one of its streams unpacks to, and which node each
/// byte belongs to.
class ByteMap {
public:
    /// Offsets of a node's head, its value or children, and its end.
    struct Range {
        std::uint32_t begin = 0, body = 0, tail = 0, end = 0;

        bool bodyHolds(std::uint32_t offset) const { return offset >= body && offset < tail; }
    };

    /// After an edit it writes the whole payload, so call it in a job.
    static Result<std::shared_ptr<const ByteMap>> of(SnapshotPtr snapshot, NodeId stream = noNode);
    /// The `stream` whose map shows this node's own bytes.
    static NodeId streamFor(const Node& node);

    ByteMap(SnapshotPtr snapshot, NodeId stream);

    const SnapshotPtr& snapshot() const { return m_snapshot; }
    NodeId stream() const { return m_stream; }
    ByteView bytes() const { return m_bytes.view; }
    /// Nothing for a node that is not in these bytes.
    std::optional<Range> rangeOf(NodeId id) const;
    /// The innermost node that holds this byte; null past the end.
    Node nodeAt(std::uint32_t offset) const;

private:
    SnapshotPtr m_snapshot;
    Tree m_written; ///< With the stream entered, and the edited ones inside it packed.
    NodeId m_stream;
    Slice m_bytes;
    std::vector<Placement> m_copies;    ///< They never overlap, and are in the order of their bytes.
    std::vector<Placement> m_rewritten; ///< Children before their parents.
    std::unordered_map<NodeId, Placement> m_byNode;
};

/// Whether a leaf's bytes mean nothing that is known, so that any may take their place.
bool canOverwrite(const Node& node);

} // namespace sw

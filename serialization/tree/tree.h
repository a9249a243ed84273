#pragma once

#include "serialization/tree/child_list.h"
#include "serialization/tree/id_map.h"
#include "serialization/tree/node.h"

#include <functional>

namespace sw {

/// A decoded payload and the edits made to it. A copy is a snapshot: it takes constant time, and may be
/// read on another thread while the original is edited. Copies never give one id to different nodes.
///
/// The edits here keep the bytes well-formed and no more. What users may do is the model's business.
class Tree {
public:
    explicit Tree(SegmentPtr base);

    Node root() const { return node(m_base->root()); }
    /// A null node for an id that this copy does not know. A removed node can still be read.
    Node node(NodeId id) const;
    /// Whether the node can be reached from the root.
    bool contains(NodeId id) const;
    const Segment& base() const { return *m_base; }
    const SegmentPtr& sharedBase() const { return m_base; }
    /// Whether some nodes may lie in unpacked bytes, which the bytes of their ancestors do not show.
    bool hasStreams() const;
    /// Equal for copies with the same content.
    Stamp stamp() const { return m_stamp; }

    enum class Change : std::uint8_t {
        Content, ///< Its value, or something below it.
        Place,   ///< It was added, removed, moved, renamed or replaced. What lies below it may go untold.
    };
    /// Calls `visit` for each node that may differ in another copy of this tree. It costs only what differs.
    void forEachChangeSince(const Tree& other, const std::function<void(NodeId, Change)>& visit) const;

    /// Encodes `value` with the leaf's codec. The value that it already has is no edit.
    Status setValue(NodeId leaf, const Scalar& value);
    /// Replaces the bytes around a node's value or children, and its shape if one is given.
    void reframe(NodeId id, ByteView head, ByteView tail, std::optional<Shape> shape = std::nullopt);

    /// Adds a segment's root, as BranchCodec::makeChild() returns it.
    NodeId insert(NodeId parent, std::uint32_t row, const SegmentPtr& subtree);
    /// Adds an exact copy of a node from this tree or another, whose dialect must suit `parent`.
    NodeId insertCopy(NodeId parent, std::uint32_t row, const Node& source);
    /// Gives a node new contents. It keeps its id; those below it are new.
    void replace(NodeId id, const SegmentPtr& subtree);
    /// One pass for each parent, however many go.
    void remove(std::span<const NodeId> ids);
    /// Among its siblings; `row` is where it ends up.
    void move(NodeId id, std::uint32_t row);
    /// Makes a node and all below it what they are in `other`, a copy of this tree that holds the node.
    void restore(NodeId id, const Tree& other);

    /// Makes a node that has a Shape::stream the root of the inner file, with no parent. For a scratch copy.
    void enter(NodeId id);
    /// Makes such a node the leaf that it was, with this body.
    void close(NodeId id, ByteView stored);

    /// Calls BranchCodec::settle() from `id` up to the root.
    Status settle(NodeId id);

private:
    friend class Node;

    struct Entry {
        NodeState state;
        std::shared_ptr<const ChildList> children;
        Stamp placed = 0; ///< Of the last Change::Place.
    };
    class Arena;

    bool isOriginal(NodeId id) const
    {
        return id < m_base->storedCount() || id - firstPackedId < m_base->packedCount();
    }
    NodeState baseState(const NodeRecord& record) const
    {
        return {record, &m_base->shape(record), m_base->dataOf(record)};
    }
    NodeState stateOf(NodeId id) const;
    Entry entryOf(NodeId id) const;
    std::optional<std::uint32_t> rowOf(NodeId id, NodeId parent) const;

    void beginEdit();
    void commit(NodeId id, Entry entry);
    void touch(NodeId id);
    void notePlaced(NodeId id);
    void setBytes(NodeId id, const LeafView& parts, const Shape& shape);
    void setChildren(NodeId id, ChildList children);
    ChildList childrenOf(NodeId id) const;
    void graft(NodeId id, NodeId parent, const Node& source);
    void restoreBelow(NodeId id, const Tree& other);

    SegmentPtr m_base;
    std::shared_ptr<Arena> m_arena;
    IdMap<Entry> m_edits;
    Stamp m_stamp;
};

inline Node::Node(const Tree& tree, NodeId id, const NodeState& known)
    : m_tree(&tree)
    , m_id(id)
    , m_seen(tree.stamp())
    , m_state(known)
{
}

inline const NodeState& Node::state() const
{
    if (m_seen != m_tree->stamp())
        refresh();
    return m_state;
}

} // namespace sw

#pragma once

#include "serialization/tree/codec.h"

#include <iterator>

namespace sw {

class ChildList;
class ChildRange;

/// Identifies one state of a Tree. It grows with each edit, across all trees.
using Stamp = std::uint64_t;

/// A node as one Tree sees it.
struct NodeState {
    NodeRecord record{};
    const Shape* shape = nullptr;
    const Byte* data = nullptr;          ///< What the record's offsets count from.
    const ChildList* children = nullptr; ///< Overrides the record's once they were edited.
    Stamp edited = 0;
    Stamp rearranged = 0; ///< The last insertion, removal or move among its children.
    bool intact = true;
};

/// A handle to one node of a Tree. It follows that tree's edits, and must not outlive it.
/// A handle caches, so threads each use their own copy. A null handle is false; only `child(name)`,
/// `parent()`, `id()` and `text()` may be called on it, so that lookups can be chained.
class Node {
public:
    Node() = default;

    explicit operator bool() const { return m_tree != nullptr; }
    bool operator==(const Node& other) const { return m_tree == other.m_tree && m_id == other.m_id; }
    NodeId id() const { return m_id; }
    const Tree& tree() const { return *m_tree; }

    const Shape& shape() const { return *state().shape; }
    const std::string& name() const { return shape().name; }
    Kind kind() const { return shape().kind; }
    Role role() const { return shape().role; }
    bool isLeaf() const { return shape().isLeaf(); }

    Node parent() const;
    /// Its place among its siblings, in constant or logarithmic time.
    std::uint32_t row() const;
    std::uint32_t childCount() const { return state().record.childCount; }
    Node child(std::uint32_t row) const;
    /// The first child with exactly this stored name or label, or a null node.
    Node child(std::string_view childName) const;
    ChildRange children() const;
    /// The leaf that stands for this node (see Shape::primary): itself if it is one, else possibly null.
    Node primaryLeaf() const;

    /// Empty for a branch.
    Scalar value() const;
    /// toText(value()).
    std::string text() const;
    /// A string leaf's text in place, when it needs no conversion. Valid as long as any copy of the tree.
    std::optional<std::string_view> peekText() const;

    ByteView head() const { return range(state().record.begin, state().record.body); }
    /// A leaf's value; for a branch, meaningful only while it is intact.
    ByteView body() const { return range(state().record.body, state().record.tail); }
    ByteView tail() const { return range(state().record.tail, state().record.end); }
    /// Head to tail; meaningful only while it is intact.
    ByteView bytes() const { return range(state().record.begin, state().record.end); }
    /// Whether bytes() is exactly what saving writes for it, apart from detached nodes.
    bool isIntact() const { return state().intact; }
    /// Where it began in the payload as opened. Nothing for a node that was added since.
    std::optional<std::uint32_t> originalOffset() const;

    /// The last edit at or below it, or 0. Two copies of a tree hold the same subtree where this is equal.
    Stamp editStamp() const { return state().edited; }
    /// Whether that edit added, removed or moved one of its own children.
    bool wasJustRearranged() const { return state().edited != 0 && state().rearranged == state().edited; }

private:
    friend class Tree;

    Node(const Tree& tree, NodeId id, const NodeState& known);
    const NodeState& state() const;
    void refresh() const;
    ByteView range(std::uint32_t from, std::uint32_t to) const { return {m_state.data + from, to - from}; }

    const Tree* m_tree = nullptr;
    NodeId m_id = noNode;
    mutable Stamp m_seen = 0;
    mutable NodeState m_state;
};

/// For `for (const Node& child : node.children())`.
class ChildRange {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Node;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = Node;

        Iterator(const Node& parent, std::uint32_t row)
            : m_parent(&parent)
            , m_row(row)
        {
        }
        Node operator*() const { return m_parent->child(m_row); }
        Iterator& operator++()
        {
            ++m_row;
            return *this;
        }
        bool operator==(const Iterator& other) const { return m_row == other.m_row; }

    private:
        const Node* m_parent;
        std::uint32_t m_row;
    };

    explicit ChildRange(const Node& parent)
        : m_parent(parent)
    {
    }
    Iterator begin() const { return {m_parent, 0}; }
    Iterator end() const { return {m_parent, m_parent.childCount()}; }

private:
    Node m_parent;
};

inline ChildRange Node::children() const
{
    return ChildRange(*this);
}

/// True when both are intact and hold the same bytes, detached ones included. It takes one memcmp,
/// and lets a comparison skip the pair if they are read the same way.
bool haveSameBytes(const Node& a, const Node& b);

/// Calls `visit` for `node` and, wherever it returns true, for the children, in order.
template <typename Visitor>
void walk(const Node& node, Visitor&& visit)
{
    if (!visit(node))
        return;
    for (std::uint32_t row = 0, count = node.childCount(); row < count; ++row)
        walk(node.child(row), visit);
}

} // namespace sw

#include "serialization/tree/tree.h"

namespace sw {

void Node::refresh() const
{
    m_state = m_tree->stateOf(m_id);
    m_seen = m_tree->stamp();
}

Node Node::parent() const
{
    return m_tree == nullptr ? Node() : m_tree->node(state().record.parent);
}

std::uint32_t Node::row() const
{
    return m_tree->rowOf(m_id, state().record.parent).value_or(0);
}

Node Node::child(std::uint32_t row) const
{
    const NodeState& own = state();
    if (row >= own.record.childCount)
        return {};
    const NodeId id = own.children != nullptr ? own.children->at(row) : own.record.firstChild + row;
    if (const Tree::Entry* entry = m_tree->m_edits.find(id))
        return {*m_tree, id, entry->state};
    const Segment& base = m_tree->base();
    const bool asOpened = own.children == nullptr && own.data == base.dataOf(own.record);
    return {*m_tree, id,
            m_tree->baseState(asOpened ? base.childRecord(m_id, own.record, row) : base.record(id))};
}

Node Node::child(std::string_view childName) const
{
    if (m_tree == nullptr)
        return {};
    for (const Node& candidate : children()) {
        const Shape& found = candidate.shape();
        if (found.name == childName
            || (found.name.size() > childName.size() + 33 && found.label() == childName))
            return candidate;
    }
    return {};
}

Node Node::primaryLeaf() const
{
    if (isLeaf())
        return *this;
    if (kind() != Kind::Struct || shape().resizable)
        return {};
    for (const Node& candidate : children()) {
        if (candidate.shape().primary)
            return candidate.primaryLeaf();
    }
    return {};
}

Scalar Node::value() const
{
    const ValueCodec* codec = shape().codec;
    return codec == nullptr ? Scalar() : codec->decode({head(), body(), tail()});
}

std::string Node::text() const
{
    if (m_tree == nullptr)
        return {};
    Scalar decoded = value();
    auto* string = std::get_if<std::string>(&decoded);
    return string != nullptr ? std::move(*string) : toText(decoded);
}

std::optional<std::string_view> Node::peekText() const
{
    const ValueCodec* codec = shape().codec;
    return codec == nullptr ? std::nullopt : codec->peekText({head(), body(), tail()});
}

std::optional<std::uint32_t> Node::originalOffset() const
{
    return m_tree->isOriginal(m_id) ? std::optional(m_tree->base().record(m_id).begin) : std::nullopt;
}

bool haveSameBytes(const Node& a, const Node& b)
{
    if (!a.isIntact() || !b.isIntact() || !sameBytes(a.bytes(), b.bytes()))
        return false;
    if (!a.shape().scattered && !b.shape().scattered)
        return true;
    if (a.childCount() != b.childCount())
        return false;
    for (std::uint32_t row = 0; row < a.childCount(); ++row) {
        const Node part = a.child(row);
        if ((part.shape().scattered || part.shape().detached) && !haveSameBytes(part, b.child(row)))
            return false;
    }
    return true;
}

} // namespace sw

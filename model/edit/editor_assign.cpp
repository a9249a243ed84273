#include "model/edit/editor.h"

#include "model/edit/value_match.h"
#include "serialization/streams.h"
#include "serialization/tree/segment_builder.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

Error misfitAt(const Node& node)
{
    return errorAt(node, Core::tr("the value does not fit this %1").arg(node.shape().type.label()));
}

/// What the game wrote after its properties may be swapped whole for what it wrote there in another save.
bool isOtherTrailer(const Node& node, const Value& value)
{
    return node.kind() == Kind::Opaque && node.name() == "@trailer" && !value.attributes.empty()
        && value.attributes == node.shape().attributes;
}

Result<SegmentPtr> withOtherBytes(const Node& leaf, const Value& value)
{
    LeafBytes made;
    SW_TRY(leaf.shape().codec->encode(value.scalar, made));
    Bytes bytes = toBytes(leaf.head());
    append(bytes, made.body);
    const auto end = static_cast<std::uint32_t>(bytes.size());
    SegmentBuilder builder{Slice(std::move(bytes))};
    builder.leaf(builder.addShape(leaf.shape()), 0, static_cast<std::uint32_t>(leaf.head().size()), end);
    return builder.finish();
}

} // namespace

Status Editor::assign(NodeId id, const Value& value)
{
    const Result<Node> target = existing(id);
    SW_TRY(target);
    return together([&] { return assignNode(*target, value); });
}

Status Editor::assignNode(const Node& node, const Value& value)
{
    if (holdsValue(node, value))
        return {};
    const Shape& shape = node.shape();
    const bool sameType = typesAgree(shape.type, value.type);
    if (!sameType || (!value.attributes.empty() && value.attributes != shape.attributes)) {
        // Where the place fixes the type, as in a vector, the value is converted instead.
        const Node parent = node.parent();
        const Status rebuilt = rebuild(node, value);
        if (rebuilt || (!sameType && parent && parent.kind() == Kind::Struct && parent.shape().resizable))
            return rebuilt;
        return assignInPlace(node, value);
    }
    const Status assigned = together([&] { return assignInPlace(node, value); });
    // A part that cannot change by itself, such as a text's history, can when the whole is made anew.
    const bool isPropertyList = shape.resizable && shape.kind == Kind::Struct;
    if (assigned || shape.readOnly || shape.isSequence() || (isPropertyList && !value.hasScalar()))
        return assigned;
    return rebuild(node, value) ? Status() : assigned;
}

Status Editor::assignInPlace(const Node& node, const Value& value)
{
    if (node.isLeaf())
        return value.children.empty() ? set(node.id(), value.scalar) : misfitAt(node);
    if (value.hasScalar() && value.children.empty())
        return set(node.id(), value.scalar);
    if (!node.shape().resizable)
        return assignMembers(node, value);
    return node.kind() == Kind::Struct ? assignProperties(node, value) : assignElements(node, value);
}

Status Editor::assignMembers(const Node& node, const Value& value)
{
    if (value.children.empty()) {
        for (const Node& member : node.children())
            SW_TRY(assignNode(member, {}));
        return {};
    }
    const std::vector<Node> members = pairByName(node, value);
    if (members.size() != node.childCount()
        || std::find(members.begin(), members.end(), Node()) != members.end())
        return misfitAt(node);
    for (std::size_t at = 0; at < members.size(); ++at)
        SW_TRY(assignNode(members[at], value.children[at]));
    return {};
}

Status Editor::assignProperties(const Node& node, const Value& value)
{
    const std::vector<Node> partners = pairByName(node, value);
    std::set<NodeId> kept;
    for (const Node& partner : partners)
        kept.insert(partner.id());
    std::vector<NodeId> surplus;
    for (const Node& child : node.children()) {
        if (!kept.contains(child.id()) && !child.shape().pinned)
            surplus.push_back(child.id());
    }
    SW_TRY(remove(surplus));

    std::uint32_t row = 0;
    for (std::size_t at = 0; at < partners.size(); ++at) {
        Node child = partners[at];
        if (child) {
            if (!child.shape().pinned && child.row() != row)
                SW_TRY(move(child.id(), row));
            SW_TRY(assignNode(child, value.children[at]));
        } else {
            const Result<NodeId> added = insert(node.id(), row, value.children[at]);
            SW_TRY(added);
            child = m_tree.node(*added);
        }
        row = child.row() + 1;
    }
    return {};
}

Status Editor::assignElements(const Node& node, const Value& value)
{
    // What is equal at both ends stays; what lies between is paired by position.
    const std::vector<Value>& wanted = value.children;
    std::uint32_t row = 0;
    std::uint32_t oldEnd = node.childCount();
    std::size_t newEnd = wanted.size();
    while (row < oldEnd && row < newEnd && holdsValue(node.child(row), wanted[row]))
        ++row;
    for (; oldEnd > row && newEnd > row && holdsValue(node.child(oldEnd - 1), wanted[newEnd - 1]); --oldEnd)
        --newEnd;

    for (; row < oldEnd && row < newEnd; ++row)
        SW_TRY(assignNode(node.child(row), wanted[row]));
    std::vector<NodeId> surplus;
    for (std::uint32_t at = row; at < oldEnd; ++at)
        surplus.push_back(node.child(at).id());
    SW_TRY(remove(surplus));
    for (; row < newEnd; ++row)
        SW_TRY(insert(node.id(), row, wanted[row]));
    return {};
}

Status Editor::setStream(const Node& node, const Scalar& bytes)
{
    return together([&]() -> Status {
        const Stamp before = m_tree.stamp();
        if (const Status stored = setStoredBytes(m_tree, node.id(), bytes, m_base->save()); !stored)
            return errorAt(node, stored.error().message);
        if (m_tree.stamp() == before)
            return {};
        m_graph = m_namingGraph = nullptr;
        m_index.noteReplaced(node);
        return afterEdit(node);
    });
}

Status Editor::rebuild(const Node& node, const Value& value)
{
    const Node parent = node.parent();
    const Shape& shape = node.shape();
    if (!parent || !parent.shape().branch || shape.readOnly || shape.role == Role::Header)
        return misfitAt(node);
    Value named = value;
    named.name = shape.name;
    named.arrayIndex = shape.arrayIndex;
    if (named.type.name.empty())
        named.type = shape.type;
    const Result<SegmentPtr> made = isOtherTrailer(node, value)
        ? withOtherBytes(node, value)
        : withStreamsOpened(parent.shape().branch->makeChild(parent, node.row(), named), m_base->save());
    if (!made)
        return errorAt(node, made.error().message);
    if (Tree(*made).root().shape().pinned != shape.pinned)
        return misfitAt(node);
    return together([&] {
        noteComingOrGoing(node);
        m_tree.replace(node.id(), *made);
        noteComingOrGoing(node);
        m_graph.reset();
        m_index.noteReplaced(node);
        warnOfNarrowing(node, value);
        return afterWriting(node);
    });
}

} // namespace sw

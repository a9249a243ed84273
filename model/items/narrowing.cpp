#include "model/items/narrowing.h"

#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/objects/placement.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <unordered_set>

namespace sw {
namespace {

constexpr std::uint32_t mostCommonElements = 64;

Node counterpartChild(const Node& child, const Node& otherParent)
{
    const Shape& shape = child.shape();
    const auto fits = [&shape](const Node& other) {
        const Shape& own = other.shape();
        return &own == &shape
            || (own.arrayIndex == shape.arrayIndex && own.kind == shape.kind && own.type == shape.type
                && equalsIgnoringCase(own.name, shape.name));
    };
    const std::uint32_t row = child.row();
    if (row < otherParent.childCount() && fits(otherParent.child(row)))
        return otherParent.child(row);
    if (shape.name.empty())
        return {};
    for (const Node& other : otherParent.children()) {
        if (fits(other))
            return other;
    }
    return {};
}

std::uint32_t differingPlacement(const Placement3D& own, const Node& peer)
{
    const Placement3D other = placementOf(peer).value_or(Placement3D{});
    std::uint32_t bits = 0;
    for (unsigned axis = 0; axis < 3; ++axis) {
        bits |= static_cast<unsigned>(own.location[axis] != other.location[axis]) << axis;
        bits |= static_cast<unsigned>(own.rotation[axis] != other.rotation[axis]) << (3 + axis);
        bits |= static_cast<unsigned>(own.scale[axis] != other.scale[axis]) << (6 + axis);
    }
    return bits;
}

std::uint32_t differingParts(const ValueParts& own, const Node& peer)
{
    const ValueParts other = partsOf(peer);
    if (other.size() != own.size())
        return Narrowing::allParts;
    std::uint32_t bits = 0;
    for (qsizetype i = 0; i < own.size(); ++i)
        bits |= static_cast<unsigned>(own[i].text != other[i].text) << i;
    return bits;
}

std::uint32_t mixedAmong(const Node& node, const std::vector<Node>& peers)
{
    const auto placement = node.role() == Role::Transform ? placementOf(node) : std::nullopt;
    const ValueParts parts = partsOf(node);
    const Node value = valueNode(node).primaryLeaf();
    const Scalar scalar = value ? value.value() : Scalar();
    const QString summary = placement || value || !parts.isEmpty() ? QString() : displayValue(node);
    std::uint32_t bits = 0;
    for (const Node& peer : peers) {
        if (placement) {
            bits |= differingPlacement(*placement, peer);
        } else if (!parts.isEmpty()) {
            bits |= differingParts(parts, peer);
        } else if (value) {
            const Node other = valueNode(peer).primaryLeaf();
            if (!other || !sameScalar(scalar, other.value()))
                return Narrowing::allParts;
        } else if (!summary.isEmpty() && displayValue(peer) != summary) {
            return Narrowing::allParts;
        }
    }
    return bits;
}

} // namespace

std::shared_ptr<const Narrowing> Narrowing::toNodes(const Tree& tree, std::span<const NodeId> nodes)
{
    auto narrowing = std::make_shared<Narrowing>();
    if (std::ranges::find(nodes, tree.root().id()) == nodes.end())
        narrowing->m_children[tree.root().id()];
    const std::unordered_set<NodeId> whole(nodes.begin(), nodes.end());
    const auto liesInAnother = [&whole](Node node) {
        do
            node = node.parent();
        while (node && !whole.contains(node.id()));
        return static_cast<bool>(node);
    };
    for (const NodeId id : nodes) {
        if (!tree.contains(id) || liesInAnother(tree.node(id)))
            continue;
        for (Node node = tree.node(id); node.parent(); node = node.parent()) {
            if (!narrowing->m_places.try_emplace(node.id(), Place{node.parent().id(), node.row()}).second)
                break;
            narrowing->m_children[node.parent().id()].push_back(node.id());
        }
    }
    std::unordered_map<NodeId, Place>& places = narrowing->m_places;
    for (auto& entry : narrowing->m_children) {
        std::vector<NodeId>& children = entry.second;
        std::sort(children.begin(), children.end(),
                  [&](NodeId a, NodeId b) { return places[a].row < places[b].row; });
        for (std::uint32_t row = 0; row < children.size(); ++row)
            places[children[row]].row = row;
    }
    return narrowing;
}

std::shared_ptr<const Narrowing> Narrowing::toNodesBelow(NodeId root, std::span<const Node> nodes,
                                                         const Narrowing* base)
{
    auto narrowing = std::make_shared<Narrowing>();
    narrowing->m_children[root];
    for (Node node : nodes) {
        for (; node.id() != root && !narrowing->m_places.contains(node.id()); node = node.parent())
            narrowing->keep(node.parent().id(), node.id());
    }
    if (base == nullptr)
        return narrowing;
    narrowing->m_mixed = base->m_mixed;
    for (const auto& [parent, children] : base->m_children) {
        if (narrowing->m_children.try_emplace(parent).second) {
            for (const NodeId child : children)
                narrowing->keep(parent, child);
        }
    }
    return narrowing;
}

std::shared_ptr<const Narrowing> Narrowing::toCommon(const Tree& tree, std::span<const NodeId> records,
                                                     const Progress* progress)
{
    std::vector<Node> peers;
    for (const NodeId record : records.subspan(1))
        peers.push_back(tree.node(record));
    auto narrowing = std::make_shared<Narrowing>();
    narrowing->keepCommon(tree.node(records.front()), peers, progress);
    return narrowing;
}

void Narrowing::keepCommon(const Node& node, const std::vector<Node>& peers, const Progress* progress)
{
    const std::uint32_t mixed = mixedAmong(node, peers);
    if (mixed != 0)
        m_mixed[node.id()] = mixed;
    if (node.isLeaf())
        return;
    m_children[node.id()];
    // The entries of a map or a set at one position have nothing to do with each other.
    const auto isAsLong = [&node](const Node& peer) { return peer.childCount() == node.childCount(); };
    const bool isAligned = node.kind() == Kind::Array && node.childCount() <= mostCommonElements
        && std::all_of(peers.begin(), peers.end(), isAsLong);
    if (node.kind() != Kind::Struct && !isAligned)
        return;

    std::vector<Node> counterparts;
    for (const Node& child : node.children()) {
        if (child.role() == Role::ScriptObject || isCancelled(progress))
            continue;
        counterparts.clear();
        for (const Node& peer : peers) {
            const Node counterpart = counterpartChild(child, peer);
            if (!counterpart)
                break;
            counterparts.push_back(counterpart);
        }
        if (counterparts.size() == peers.size()) {
            keep(node.id(), child.id());
            keepCommon(child, counterparts, progress);
        }
    }
}

void Narrowing::keep(NodeId parent, NodeId child)
{
    std::vector<NodeId>& children = m_children[parent];
    m_places[child] = {parent, static_cast<std::uint32_t>(children.size())};
    children.push_back(child);
}

const std::vector<NodeId>* Narrowing::childrenOf(NodeId node) const
{
    const auto found = m_children.find(node);
    return found == m_children.end() ? nullptr : &found->second;
}

const Narrowing::Place* Narrowing::placeOf(NodeId node) const
{
    const auto found = m_places.find(node);
    return found == m_places.end() ? nullptr : &found->second;
}

std::uint32_t Narrowing::mixedParts(NodeId node) const
{
    const auto found = m_mixed.find(node);
    return found == m_mixed.end() ? 0 : found->second;
}

Node counterpartOf(const Node& node, const Node& record, const Node& otherRecord)
{
    if (node == record)
        return otherRecord;
    const Node parent = node.parent() ? counterpartOf(node.parent(), record, otherRecord) : Node();
    return parent ? counterpartChild(node, parent) : Node();
}

} // namespace sw

#include "model/items/property_rows.h"

#include "model/items/node_text.h"
#include "model/objects/absent.h"
#include "model/objects/placement.h"

#include <array>

namespace sw {
namespace {

using RowKind = PropertyRow::Kind;

constexpr std::uint32_t transformRowCount = 4;
constexpr std::array<std::string_view, 3> transformMembers{"Translation", "Rotation", "Scale3D"};

PropertyRow transformRow(NodeId transform, std::uint32_t position)
{
    return {static_cast<RowKind>(static_cast<std::uint32_t>(RowKind::Location) + position), transform};
}

} // namespace

static_assert(sizeof(quintptr) >= 8, "an internal id holds a node id and the kind of its row");

quintptr PropertyRow::pack() const
{
    return quintptr{node} | static_cast<quintptr>(kind) << 32 | quintptr{number} << 40;
}

PropertyRow PropertyRow::unpack(quintptr id)
{
    return {static_cast<Kind>((id >> 32) & 0xFF), static_cast<NodeId>(id),
            static_cast<std::uint32_t>(id >> 40)};
}

Triple placementPartOf(const Node& transform, int part)
{
    const Placement3D placement = (transform ? placementOf(transform) : std::nullopt).value_or(Placement3D{});
    return part == 0 ? placement.location : part == 1 ? placement.rotation : placement.scale;
}

QString AbsentProperty::label() const
{
    const QString text = singleLine(blueprintLabel(name));
    return isIndexed ? text + QStringLiteral("[%1]").arg(arrayIndex) : text;
}

AbsentLists findAbsent(const Snapshot& snapshot, std::span<const NodeId> lists)
{
    AbsentLists found;
    for (const NodeId list : lists) {
        if (!snapshot.tree().contains(list) || snapshot.node(list).role() == Role::Transform)
            continue;
        for (const Node& example : absentProperties(snapshot.node(list), snapshot.objects()))
            found[list].push_back({example.name(), example.shape().arrayIndex, example.shape().type,
                                   example.shape().hasIndex()});
    }
    return found;
}

void PropertyRows::setSnapshot(SnapshotPtr next)
{
    snapshot = std::move(next);
    const Node top = root == noNode ? Node() : snapshot->node(root);
    topCount = top ? top.childCount() : 0;
    while (topCount > 0 && top.role() == Role::ScriptObject
           && top.child(topCount - 1).role() == Role::ScriptObject)
        --topCount;
}

bool PropertyRows::hasPlacementRows(const Node& node) const
{
    return node && node.role() == Role::Transform && node.id() != root && !node.isLeaf() && placementOf(node);
}

NodeId PropertyRows::holderOf(PropertyRow parent) const
{
    if (parent.kind == RowKind::Top)
        return root;
    return parent.isPlacement() || parent.kind == RowKind::Absent ? noNode : parent.node;
}

const std::vector<NodeId>* PropertyRows::narrowed(NodeId parent) const
{
    return narrowing ? narrowing->childrenOf(parent) : nullptr;
}

std::uint32_t PropertyRows::realCount(const Node& parent) const
{
    const std::vector<NodeId>* kept = narrowed(parent.id());
    if (kept != nullptr)
        return static_cast<std::uint32_t>(kept->size());
    return parent.id() == root ? topCount : parent.childCount();
}

std::uint32_t PropertyRows::absentCount(NodeId list) const
{
    const auto found = absent.find(list);
    return found == absent.end() || narrowed(list) != nullptr
        ? 0
        : static_cast<std::uint32_t>(found->second.size());
}

std::uint32_t PropertyRows::pageCount(const Node& parent) const
{
    const std::uint32_t children = parent ? realCount(parent) : 0;
    return children > mostUnpaged ? (children - 1) / pageSize + 1 : 0;
}

std::uint32_t PropertyRows::realPosition(NodeId id) const
{
    const Narrowing::Place* place = narrowing ? narrowing->placeOf(id) : nullptr;
    return place != nullptr ? place->row : snapshot->node(id).row();
}

std::uint32_t PropertyRows::count(PropertyRow parent) const
{
    const NodeId id = holderOf(parent);
    const Node holder = id == noNode ? Node() : snapshot->node(id);
    if (!holder)
        return 0;
    if (holder.isLeaf())
        return parent.kind == RowKind::Top ? 1 : 0;
    if (parent.kind == RowKind::Node && hasPlacementRows(holder))
        return transformRowCount;
    if (parent.kind == RowKind::Page)
        return std::min(pageSize, realCount(holder) - parent.number * pageSize);
    const std::uint32_t pages = pageCount(holder);
    return pages > 0 ? pages : realCount(holder) + absentCount(id);
}

PropertyRow PropertyRows::child(PropertyRow parent, std::uint32_t position) const
{
    const Node holder = snapshot->node(holderOf(parent));
    if (holder.isLeaf())
        return {RowKind::Node, root};
    if (parent.kind == RowKind::Node && hasPlacementRows(holder))
        return transformRow(holder.id(), position);
    if (parent.kind == RowKind::Page)
        position += parent.number * pageSize;
    else if (pageCount(holder) > 0)
        return {RowKind::Page, holder.id(), position};
    if (const std::vector<NodeId>* kept = narrowed(holder.id()))
        return {RowKind::Node, (*kept)[position]};
    if (position >= realCount(holder))
        return {RowKind::Absent, holder.id(), position - realCount(holder)};
    return {RowKind::Node, holder.child(position).id()};
}

PropertyRow PropertyRows::parent(PropertyRow row) const
{
    if (row.kind == RowKind::Top || row.node == root)
        return {};
    if (row.kind != RowKind::Node)
        return {RowKind::Node, row.node};
    const Narrowing::Place* place = narrowing ? narrowing->placeOf(row.node) : nullptr;
    const NodeId holder = place != nullptr ? place->parent : snapshot->node(row.node).parent().id();
    if (holder != noNode && pageCount(snapshot->node(holder)) > 0)
        return {RowKind::Page, holder, realPosition(row.node) / pageSize};
    if (holder == root || holder == noNode)
        return {};
    return {hasPlacementRows(snapshot->node(holder)) ? RowKind::Stored : RowKind::Node, holder};
}

std::uint32_t PropertyRows::position(PropertyRow row) const
{
    if (row.kind == RowKind::Absent)
        return realCount(snapshot->node(row.node)) + row.number;
    if (row.kind == RowKind::Page)
        return row.number;
    if (row.kind != RowKind::Node)
        return static_cast<std::uint32_t>(row.placementPart());
    if (row.node == root)
        return 0;
    const std::uint32_t real = realPosition(row.node);
    return real >= pageSize && parent(row).kind == RowKind::Page ? real % pageSize : real;
}

bool PropertyRows::shows(PropertyRow row) const
{
    if (root == noNode || row.kind == RowKind::Top || !snapshot->tree().contains(row.node))
        return false;
    Node node = snapshot->node(row.node);
    if (row.kind == RowKind::Node && row.node == root)
        return node.isLeaf();
    if ((row.kind == RowKind::Page && row.number >= pageCount(node))
        || (row.kind == RowKind::Absent && (row.number >= absentCount(row.node) || pageCount(node) > 0))
        || ((row.isPlacement() || row.kind == RowKind::Stored) && !hasPlacementRows(node)))
        return false;
    for (; node && node.id() != root; node = node.parent()) {
        const NodeId holder = node.parent().id();
        if (narrowed(holder) != nullptr ? narrowing->placeOf(node.id()) == nullptr
                                        : holder == root && node.row() >= topCount)
            return false;
    }
    return static_cast<bool>(node);
}

PropertyRow PropertyRows::rowFor(NodeId id) const
{
    const Node node = snapshot->node(id);
    if (hasPlacementRows(node.parent())) {
        for (std::uint32_t part = 0; part < transformMembers.size(); ++part) {
            if (node.name() == transformMembers[part])
                return transformRow(node.parent().id(), part);
        }
    }
    return {RowKind::Node, id};
}

NodeId PropertyRows::nodeFor(PropertyRow row) const
{
    if (row.kind == RowKind::Top)
        return root;
    const Node member =
        row.isPlacement() ? snapshot->node(row.node).child(transformMembers[row.placementPart()]) : Node();
    return member ? member.id() : row.node;
}

} // namespace sw

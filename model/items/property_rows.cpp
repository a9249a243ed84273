#include "model/items/property_rows.h"

#include "model/items/property_listing.h"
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

void PropertyRows::setSnapshot(SnapshotPtr next)
{
    snapshot = std::move(next);
    cache.texts.reset();
    const Node top = root == noNode ? Node() : snapshot->node(root);
    topCount = top ? top.childCount() : 0;
    while (topCount > 0 && top.role() == Role::ScriptObject
           && top.child(topCount - 1).role() == Role::ScriptObject)
        --topCount;
}

void PropertyRows::rearrange()
{
    cache.listings.clear();
    cache.standInTexts.reset();
}

Node PropertyRows::nodeAt(PropertyRow row) const
{
    if (row.kind != RowKind::Absent)
        return row.node == noNode ? Node() : snapshot->node(row.node);
    return absent.empty() ? Node() : textsFor(row).snapshot()->node(row.node);
}

const PropertyTexts& PropertyRows::textsFor(PropertyRow row) const
{
    const bool isAbsent = row.kind == RowKind::Absent;
    std::shared_ptr<const PropertyTexts>& texts = isAbsent ? cache.standInTexts : cache.texts;
    if (!texts)
        texts = std::make_shared<PropertyTexts>(isAbsent ? absent.begin()->second.front().scratch : snapshot);
    return *texts;
}

bool PropertyRows::hasKnownValue(PropertyRow row) const
{
    if (row.kind != RowKind::Absent)
        return true;
    const auto lacksDefault = [this](NodeId list, NodeId only) {
        const auto found = absent.find(list);
        return found != absent.end()
            && std::ranges::any_of(found->second, [only](const AbsentProperty& each) {
                   return !each.hasDefault && (only == noNode || each.standIn == only);
               });
    };
    for (Node node = nodeAt(row); node && !snapshot->node(node.id()); node = node.parent()) {
        if (lacksDefault(node.parent().id(), node.id()))
            return false;
    }
    return !lacksDefault(row.node, noNode);
}

QString PropertyRows::groupTitle(PropertyRow group) const
{
    return listingOf(nodeAt(group)).groups().at(group.number).title;
}

PropertyRow PropertyRows::rowOf(NodeId id) const
{
    return {snapshot->node(id) ? RowKind::Node : RowKind::Absent, id};
}

bool PropertyRows::hasPlacementRows(const Node& node) const
{
    return node && node.role() == Role::Transform && node.id() != root && !node.isLeaf()
        && snapshot->node(node.id()) && placementOf(node);
}

Node PropertyRows::holderOf(PropertyRow parent) const
{
    if (parent.kind == RowKind::Top)
        return nodeAt({RowKind::Node, root});
    if (parent.isPlacement())
        return {};
    return nodeAt(parent.kind == RowKind::Page ? rowOf(parent.node) : parent);
}

Node PropertyRows::listHolding(PropertyRow row) const
{
    const Narrowing::Place* place = narrowing ? narrowing->placeOf(row.node) : nullptr;
    const NodeId holder = place != nullptr ? place->parent : nodeAt(row).parent().id();
    return holder == noNode ? Node() : nodeAt(rowOf(holder));
}

const PropertyListing& PropertyRows::listingOf(const Node& holder) const
{
    std::shared_ptr<const PropertyListing>& listing = cache.listings[holder.id()];
    if (!listing)
        listing = std::make_shared<PropertyListing>(*this, holder);
    return *listing;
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

std::uint32_t PropertyRows::pageCount(const Node& parent) const
{
    const std::uint32_t children = parent ? realCount(parent) : 0;
    return children > mostUnpaged ? (children - 1) / pageSize + 1 : 0;
}

std::uint32_t PropertyRows::pagedPosition(PropertyRow row) const
{
    const Narrowing::Place* place = narrowing ? narrowing->placeOf(row.node) : nullptr;
    return place != nullptr ? place->row : nodeAt(row).row();
}

std::uint32_t PropertyRows::count(PropertyRow parent) const
{
    const Node holder = holderOf(parent);
    if (!holder)
        return 0;
    if (holder.isLeaf())
        return parent.kind == RowKind::Top ? 1 : 0;
    if (parent.kind == RowKind::Node && hasPlacementRows(holder))
        return transformRowCount;
    if (parent.kind == RowKind::Page)
        return std::min(pageSize, realCount(holder) - parent.number * pageSize);
    if (const std::uint32_t pages = pageCount(holder); pages > 0)
        return pages;
    const PropertyListing& listing = listingOf(holder);
    return static_cast<std::uint32_t>(parent.kind == RowKind::Group
                                          ? listing.groups().at(parent.number).rows.size()
                                          : listing.rows().size());
}

bool PropertyRows::hasChildren(PropertyRow parent) const
{
    const Node holder = parent.kind == RowKind::Node ? holderOf(parent) : Node();
    return (holder && holder.childCount() > 0 && narrowed(holder.id()) == nullptr) || count(parent) > 0;
}

PropertyRow PropertyRows::child(PropertyRow parent, std::uint32_t position) const
{
    const Node holder = holderOf(parent);
    if (holder.isLeaf())
        return {RowKind::Node, root};
    if (parent.kind == RowKind::Node && hasPlacementRows(holder))
        return transformRow(holder.id(), position);
    if (parent.kind == RowKind::Page) {
        position += parent.number * pageSize;
        const std::vector<NodeId>* kept = narrowed(holder.id());
        return rowOf(kept != nullptr ? (*kept)[position] : holder.child(position).id());
    }
    if (pageCount(holder) > 0)
        return {RowKind::Page, holder.id(), position};
    const PropertyListing& listing = listingOf(holder);
    return (parent.kind == RowKind::Group ? listing.groups().at(parent.number).rows : listing.rows())
        .at(position);
}

PropertyRow PropertyRows::parent(PropertyRow row) const
{
    if (row.kind == RowKind::Top || row.node == root)
        return {};
    if (row.kind == RowKind::Group && hasPlacementRows(nodeAt(row)))
        return {RowKind::Stored, row.node};
    if (row.kind != RowKind::Node && row.kind != RowKind::Absent)
        return rowOf(row.node);
    const Node holder = listHolding(row);
    if (!holder)
        return {};
    if (pageCount(holder) > 0)
        return {RowKind::Page, holder.id(), pagedPosition(row) / pageSize};
    if (const PropertyListing::Place* place = listingOf(holder).placeOf(row.node);
        place != nullptr && place->group)
        return {RowKind::Group, holder.id(), *place->group};
    if (holder.id() == root)
        return {};
    return hasPlacementRows(holder) ? PropertyRow{RowKind::Stored, holder.id()} : rowOf(holder.id());
}

std::uint32_t PropertyRows::position(PropertyRow row) const
{
    if (row.kind == RowKind::Page)
        return row.number;
    if (row.kind == RowKind::Group)
        return listingOf(nodeAt(row)).groups().at(row.number).position;
    if (row.kind != RowKind::Node && row.kind != RowKind::Absent)
        return static_cast<std::uint32_t>(row.placementPart());
    const Node holder = row.node == root ? Node() : listHolding(row);
    if (pageCount(holder) > 0)
        return pagedPosition(row) % pageSize;
    const PropertyListing::Place* place = holder ? listingOf(holder).placeOf(row.node) : nullptr;
    return place != nullptr ? place->position : 0;
}

bool PropertyRows::shows(PropertyRow row) const
{
    Node node = root == noNode ? Node() : nodeAt(row.kind == RowKind::Page ? rowOf(row.node) : row);
    if (!node || !node.tree().contains(row.node))
        return false;
    if (row.kind == RowKind::Node && row.node == root)
        return node.isLeaf();
    if ((row.kind == RowKind::Page && row.number >= pageCount(node))
        || ((row.isPlacement() || row.kind == RowKind::Stored) && !hasPlacementRows(node)))
        return false;
    std::vector<Node> way;
    for (; node && node.id() != root; node = node.parent())
        way.push_back(node);
    return node && std::ranges::all_of(way, [this](const Node& step) {
               const Node holder = nodeAt(rowOf(step.parent().id()));
               if (pageCount(holder) == 0)
                   return listingOf(holder).placeOf(step.id()) != nullptr;
               return narrowed(holder.id()) != nullptr ? narrowing->placeOf(step.id()) != nullptr
                                                       : step.row() < realCount(holder);
           });
}

PropertyRow PropertyRows::successorOf(const PropertyRows& earlier, PropertyRow row) const
{
    if (const Node standIn = row.kind == RowKind::Absent ? earlier.nodeAt(row) : Node();
        standIn && !shows(row)) {
        const AbsentRoute route(*earlier.snapshot, standIn);
        Node next = route.followIn(snapshot->tree());
        if (!next && !absent.empty())
            next = route.followIn(textsFor(row).snapshot()->tree());
        row = next ? rowOf(next.id()) : PropertyRow();
    }
    if (!shows(row))
        return {};
    if (row.kind != RowKind::Group)
        return row;
    if (pageCount(nodeAt(row)) > 0)
        return {};
    const std::vector<PropertyListing::Group>& groups = listingOf(nodeAt(row)).groups();
    const auto same = std::ranges::find(groups, earlier.groupTitle(row), &PropertyListing::Group::title);
    return same == groups.end()
        ? PropertyRow()
        : PropertyRow{row.kind, row.node, static_cast<std::uint32_t>(same - groups.begin())};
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
    if (row.kind == RowKind::Absent) {
        Node list = nodeAt(row);
        while (list && !snapshot->node(list.id()))
            list = list.parent();
        return list ? list.id() : root;
    }
    const Node member =
        row.isPlacement() ? snapshot->node(row.node).child(transformMembers[row.placementPart()]) : Node();
    return member ? member.id() : row.node;
}

} // namespace sw

#include "model/layout/byte_map.h"

#include "serialization/tree/stream.h"

#include <algorithm>

namespace sw {
namespace {

constexpr std::uint32_t fewChildren = 64;

bool spansAddress(const Node& node, const Byte* address)
{
    return address >= node.bytes().data() && address < node.bytes().data() + node.bytes().size();
}

/// The part of a scattered node that lies elsewhere; failing that, the node.
Node detachedPartOf(const Node& node)
{
    for (std::uint32_t row = node.shape().scattered ? node.childCount() : 0; row > 0; --row) {
        const Node child = node.child(row - 1);
        if (child.shape().detached || child.shape().scattered)
            return child.shape().detached ? child : detachedPartOf(child);
    }
    return node;
}

/// The last child that begins at or before `address`.
Node childBefore(const Node& parent, const Byte* address, bool byDetachedPart)
{
    std::uint32_t low = 0;
    for (std::uint32_t high = parent.childCount(); high - low > 1;) {
        const std::uint32_t middle = low + (high - low) / 2;
        const Node child = parent.child(middle);
        ((byDetachedPart ? detachedPartOf(child) : child).bytes().data() <= address ? low : high) = middle;
    }
    return parent.child(low);
}

/// Within an intact node, whose descendants point into one buffer as far down as a stream.
Node innermostAt(const Node& node, const Byte* address)
{
    const bool isInside = spansAddress(node, address);
    if (!isInside && !node.shape().scattered)
        return {};
    if (node.shape().stream)
        return node;
    const std::uint32_t count = node.childCount();
    for (std::uint32_t turn = 0; turn < (count > fewChildren ? 2 : count); ++turn) {
        const Node child = count > fewChildren ? childBefore(node, address, turn == 1) : node.child(turn);
        if (const Node found = innermostAt(child, address))
            return found;
    }
    return isInside ? node : Node();
}

} // namespace

ByteMap::ByteMap(SnapshotPtr snapshot, NodeId stream)
    : m_snapshot(std::move(snapshot))
    , m_written(m_snapshot->tree())
    , m_stream(stream)
{
}

NodeId ByteMap::streamFor(const Node& node)
{
    const Node stream = !node || node.shape().stream ? node : streamAround(node);
    return stream.id();
}

Result<std::shared_ptr<const ByteMap>> ByteMap::of(SnapshotPtr snapshot, NodeId stream)
{
    const auto map = std::make_shared<ByteMap>(std::move(snapshot), stream);
    Tree& tree = map->m_written;
    const Slice original = stream == noNode ? tree.base().bytes() : tree.node(stream).shape().stream->payload;
    if (stream != noNode)
        tree.enter(stream);
    const Node root = stream == noNode ? tree.root() : tree.node(stream);
    if (const NodeId others = otherStreamsOf(root).id(); others != noNode && !root.isIntact())
        tree.remove({&others, 1});
    SW_TRY(closeEditedStreams(tree, root.id(), {}));
    std::vector<Placement> placements;
    if (root.isIntact()) {
        map->m_bytes = Slice(original.owner, root.bytes());
        placements.push_back({root.id(), 0, static_cast<std::uint32_t>(root.bytes().size()), true});
    } else {
        Result<Bytes> written = TreeWriter::bytesOf(root, {.placements = &placements});
        SW_TRY(written);
        map->m_bytes = Slice(std::move(*written));
    }
    map->m_byNode.reserve(placements.size());
    for (const Placement& placement : placements) {
        map->m_byNode.emplace(placement.node, placement);
        if (placement.begin < placement.end)
            (placement.copied || tree.node(placement.node).isLeaf() ? map->m_copies : map->m_rewritten)
                .push_back(placement);
    }
    return map;
}

std::optional<ByteMap::Range> ByteMap::rangeOf(NodeId id) const
{
    const bool isShown = m_snapshot->tree().contains(id)
        && (id == m_stream || streamAround(m_snapshot->node(id)).id() == m_stream);
    const Node node = isShown ? m_written.node(id) : Node();
    for (Node holder = node; holder; holder = holder.parent()) {
        const auto found = m_byNode.find(holder.id());
        if (found == m_byNode.end())
            continue;
        Range range{found->second.begin, 0, 0, found->second.end};
        if (holder != node) {
            const std::ptrdiff_t within = node.bytes().data() - holder.bytes().data();
            if (!found->second.copied || within < 0 || within + node.bytes().size() > range.end - range.begin)
                return std::nullopt;
            range.begin += static_cast<std::uint32_t>(within);
            range.end = range.begin + static_cast<std::uint32_t>(node.bytes().size());
        }
        range.body = range.begin + static_cast<std::uint32_t>(node.head().size());
        range.tail = range.end - static_cast<std::uint32_t>(node.tail().size());
        return range;
    }
    return std::nullopt;
}

Node ByteMap::nodeAt(std::uint32_t offset) const
{
    const auto copy = std::partition_point(m_copies.begin(), m_copies.end(),
                                           [&](const Placement& piece) { return piece.end <= offset; });
    if (copy != m_copies.end() && copy->begin <= offset) {
        const Node node = m_written.node(copy->node);
        return m_snapshot->node(
            (node.isLeaf() ? node : innermostAt(node, node.bytes().data() + (offset - copy->begin))).id());
    }
    const auto first = std::partition_point(m_rewritten.begin(), m_rewritten.end(),
                                            [&](const Placement& branch) { return branch.end <= offset; });
    const auto branch = std::find_if(first, m_rewritten.end(),
                                     [&](const Placement& around) { return around.begin <= offset; });
    return branch == m_rewritten.end() ? Node() : m_snapshot->node(branch->node);
}

bool canOverwrite(const Node& node)
{
    return node && (node.kind() == Kind::Opaque || node.kind() == Kind::ByteArray) && !node.shape().readOnly
        && !node.shape().derived;
}

} // namespace sw

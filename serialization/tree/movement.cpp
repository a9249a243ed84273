#include "serialization/tree/movement.h"

#include "serialization/tree/tree_writer.h"

#include <algorithm>

namespace sw {

MovedPlaces::MovedPlaces(const Node& root, ByteView original)
{
    std::vector<Placement> placements;
    if (!TreeWriter::bytesOf(root, {.placements = &placements}))
        return;
    const Tree& edited = root.tree();
    const auto byAddress = [original](const Node& node) -> std::optional<NodeRecord> {
        const std::less<> before;
        if (before(node.bytes().data(), original.data())
            || !before(node.bytes().data(), original.data() + original.size()))
            return std::nullopt;
        const auto offsetOf = [&](ByteView part) {
            return static_cast<std::uint32_t>(part.data() - original.data());
        };
        const std::uint32_t tail = offsetOf(node.tail());
        return NodeRecord{offsetOf(node.head()),
                          offsetOf(node.body()),
                          tail,
                          tail + static_cast<std::uint32_t>(node.tail().size()),
                          0,
                          noNode,
                          0,
                          0};
    };
    // The index has no places for a stream's root, nor for what lies in a stream that was added since.
    const bool isIndexed = std::any_of(placements.begin(), placements.end(), [&](const Placement& placement) {
        return placement.node != root.id() && edited.node(placement.node).originalOffset();
    });
    for (const Placement& placement : placements) {
        const Node node = edited.node(placement.node);
        const std::optional<NodeRecord> known = !isIndexed || node == root ? byAddress(node)
            : node.originalOffset() ? std::optional(edited.base().record(placement.node))
                                    : std::nullopt;
        if (!known)
            continue;
        const NodeRecord& was = *known;
        if (placement.copied || node.isLeaf()) {
            m_pieces.push_back({was.begin, was.end, placement.begin, placement.end - placement.begin});
            continue;
        }
        if (!node.head().empty())
            m_pieces.push_back({was.begin, was.body, placement.begin, node.head().size()});
        if (!node.tail().empty())
            m_pieces.push_back({was.tail, was.end, placement.end - node.tail().size(), node.tail().size()});
    }
    std::sort(m_pieces.begin(), m_pieces.end(), [](const Piece& a, const Piece& b) {
        return std::pair(a.was, a.wasEnd) < std::pair(b.was, b.wasEnd);
    });
}

std::size_t MovedPlaces::newOffsetOf(std::size_t offset) const
{
    const auto next = std::partition_point(m_pieces.begin(), m_pieces.end(),
                                           [offset](const Piece& piece) { return piece.was <= offset; });
    if (next == m_pieces.begin())
        return 0;
    const Piece& piece = *std::prev(next);
    return piece.is + (offset >= piece.wasEnd ? piece.size : std::min(offset - piece.was, piece.size));
}

} // namespace sw

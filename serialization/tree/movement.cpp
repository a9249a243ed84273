#include "serialization/tree/movement.h"

#include "serialization/tree/tree_writer.h"

#include <algorithm>

namespace sw {

MovedPlaces::MovedPlaces(const Tree& edited)
{
    std::vector<Placement> placements;
    if (!TreeWriter::bytesOf(edited.root(), {.placements = &placements}))
        return;
    for (const Placement& placement : placements) {
        const Node node = edited.node(placement.node);
        if (!node.originalOffset())
            continue;
        const NodeRecord was = edited.base().record(placement.node);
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

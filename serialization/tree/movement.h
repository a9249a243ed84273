#pragma once

#include "serialization/tree/tree.h"

namespace sw {

/// Follows places in a tree's original bytes to where they are once its edits are written.
class MovedPlaces {
public:
    /// `original` is the payload that `root` was read from.
    MovedPlaces(const Node& root, ByteView original);

    /// A place in what was removed goes to the end of what came before it.
    std::size_t newOffsetOf(std::size_t offset) const;

private:
    /// Bytes that are written as they were, or in their place.
    struct Piece {
        std::size_t was, wasEnd, is, size;
    };
    std::vector<Piece> m_pieces; ///< By `was`.
};

} // namespace sw

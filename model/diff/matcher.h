#pragma once

#include "model/diff/alignment.h"

namespace sw {

/// For each child, the index of its counterpart on the other side, or noRow.
using Partners = BySide<std::vector<std::uint32_t>>;

/// Finds the counterparts among `count` children from `firstRow` on. Indices count from there.
Partners matchChildren(const BySide<Node>& parents, std::uint32_t firstRow, BySide<std::uint32_t> count,
                       const ObjectHints* hints);

/// What a child is matched by: the hints' key, or without them its matchKey().
Token keyOf(Side side, const Node& child, bool inSequence, const ObjectHints* hints);

/// In the order of the Before side.
std::vector<IndexPair> pairsOf(const Partners& partners);

} // namespace sw

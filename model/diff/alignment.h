#pragma once

#include "model/base/sequence.h"
#include "model/diff/diff.h"

namespace sw {

class ObjectHints;

/// Children that stand side by side.
struct AlignedRows {
    BySide<std::uint32_t> row{noRow, noRow};
    std::uint32_t span = 1;
    bool same = false;       ///< They need no comparing. Only then is the span more than 1.
    bool outOfOrder = false; ///< Among the fewest pairs that must move to give both sides one order.
};

/// In the order of the After side, with what only the Before side has in between.
using Alignment = std::vector<AlignedRows>;

/// Whether they are surely the same, also as objects.
bool needNoComparing(const Node& before, const Node& after, const ObjectHints* hints);

/// The usual case, at the cost of one memcmp for each child: values changed, and nothing left its row.
std::optional<Alignment> alignRowByRow(const BySide<Node>& parents, const ObjectHints* hints);

/// Matches the children of two branches: by name or identity, and the rest by their content and order.
Alignment alignChildren(const BySide<Node>& parents, const ObjectHints* hints);

/// Pairs them by their index alone.
Alignment alignByRow(const BySide<Node>& parents);

} // namespace sw

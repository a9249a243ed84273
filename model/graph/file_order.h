#pragma once

#include "serialization/tree/tree.h"

#include <algorithm>

namespace sw {

/// The rows from the root down to a node. They compare as the nodes lie in the file.
inline std::vector<std::uint32_t> rowsDownTo(const Node& node)
{
    std::vector<std::uint32_t> rows;
    for (Node at = node; at; at = at.parent())
        rows.push_back(at.row());
    std::ranges::reverse(rows);
    return rows;
}

} // namespace sw

#pragma once

#include "model/table/table.h"

#include <functional>

namespace sw {

struct RowOrder {
    /// Text that a row's name or one of `searched` contains, or a test of one column: `Health < 50`.
    std::string filter{};
    std::vector<std::uint32_t> searched{};
    std::optional<std::uint32_t> sortColumn{};
    bool descending = false;
    /// What a row is called, where that is more than its object's name.
    std::function<std::string(NodeId row)> nameOf{};
};

/// The rows that pass the filter, sorted. Numbers sort as numbers, also within text, and absent cells last.
std::vector<std::uint32_t> orderedRows(const Snapshot& snapshot, const Table& table, const RowOrder& order,
                                       Progress* progress = nullptr);

} // namespace sw

#pragma once

#include "model/table/table.h"

namespace sw {

struct RowOrder {
    /// Text that a row's name or one of `searched` contains, or a test of one column: `Health < 50`.
    std::string filter{};
    std::vector<std::uint32_t> searched{};
    std::optional<std::uint32_t> sortColumn{};
    bool descending = false;
};

/// The rows that pass the filter, sorted. Numbers sort as numbers, also within text, and absent cells last.
std::vector<std::uint32_t> orderedRows(const Snapshot& snapshot, const Table& table, const RowOrder& order,
                                       Progress* progress = nullptr);

} // namespace sw

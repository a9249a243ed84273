#pragma once

#include "serialization/value/comparison.h"

#include <algorithm>

namespace sw {

/// How the rows under each parent are ordered.
struct RowSort {
    int column = -1; ///< Below 0, as the save has them.
    bool descending = false;

    bool operator==(const RowSort&) const = default;

    /// `keyOf(row)` gives a SortKey, and is asked once for each row.
    template <typename Row, typename KeyOf>
    void apply(std::vector<Row>& rows, const KeyOf& keyOf) const
    {
        if (column < 0 || rows.size() < 2)
            return;
        std::vector<std::pair<SortKey, Row>> keyed;
        keyed.reserve(rows.size());
        for (const Row& row : rows)
            keyed.emplace_back(keyOf(row), row);
        std::stable_sort(keyed.begin(), keyed.end(), [this](const auto& a, const auto& b) {
            return descending ? b.first < a.first : a.first < b.first;
        });
        std::transform(keyed.begin(), keyed.end(), rows.begin(),
                       [](const auto& each) { return each.second; });
    }
};

} // namespace sw

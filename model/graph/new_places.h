#pragma once

#include "model/graph/index_table.h"

#include <span>

namespace sw {

/// Gives the objects of a graph other places, for a copy of it.
struct NewPlaces {
    std::vector<std::uint32_t> from; ///< The old index for each new one; none for a vacant place.
    std::vector<std::uint32_t> to;   ///< The reverse; none for what is dropped.
    std::size_t savedCount = 0;

    std::uint32_t operator()(std::uint32_t old) const { return old == IndexTable::none ? old : to[old]; }

    /// Of an array that has something for each of the first `count` objects.
    template <typename T>
    std::vector<T> arranged(const std::vector<T>& old, std::size_t count) const
    {
        std::vector<T> items;
        items.reserve(count);
        for (const std::uint32_t index : std::span(from).first(count))
            items.push_back(index == IndexTable::none ? T() : old[index]);
        return items;
    }
};

} // namespace sw

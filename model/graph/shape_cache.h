#pragma once

#include "serialization/tree/shape.h"

#include <unordered_map>

namespace sw {

/// Remembers one answer for each Shape, so that bulk work reads a name once and not once a node.
/// For one thread, and shapes that outlive it.
template <typename T>
class ShapeCache {
public:
    /// `compute(shape)` runs the first time. The reference is valid until the next call.
    template <typename Compute>
    const T& get(const Shape& shape, Compute&& compute)
    {
        if (shape.id >= m_byId.size())
            m_byId.resize(shape.id + 1);
        Entry& entry = m_byId[shape.id];
        if (entry.shape == nullptr)
            entry = {&shape, compute(shape)};
        if (entry.shape == &shape)
            return entry.answer;
        // Ids repeat between segments, so an added value's shape may find its place taken.
        auto found = m_displaced.find(&shape);
        if (found == m_displaced.end())
            found = m_displaced.emplace(&shape, compute(shape)).first;
        return found->second;
    }

private:
    struct Entry {
        const Shape* shape = nullptr;
        T answer{};
    };

    std::vector<Entry> m_byId;
    std::unordered_map<const Shape*, T> m_displaced;
};

} // namespace sw

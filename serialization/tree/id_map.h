#pragma once

#include "serialization/tree/segment.h"

#include <array>
#include <atomic>

namespace sw {

/// A map from NodeId whose copies share what they have in common, so a copy takes constant time.
template <typename T>
class IdMap {
public:
    const T* find(NodeId id) const
    {
        const void* at = m_root.get();
        for (int shift = topShift; shift >= 0 && at != nullptr; shift -= bitsPerLevel)
            at = (*static_cast<const Level*>(at))[(id >> shift) & levelMask].get();
        return static_cast<const T*>(at);
    }

    void assign(NodeId id, T value) { slot(id) = std::make_shared<T>(std::move(value)); }
    void erase(NodeId id) { slot(id).reset(); }

private:
    static constexpr int bitsPerLevel = 4;
    static constexpr int topShift = 32 - bitsPerLevel;
    static constexpr NodeId levelMask = (1U << bitsPerLevel) - 1;
    using Level = std::array<std::shared_ptr<void>, levelMask + 1>;

    std::shared_ptr<void>& slot(NodeId id)
    {
        std::shared_ptr<void>* at = &m_root;
        for (int shift = topShift; shift >= 0; shift -= bitsPerLevel) {
            if (!*at)
                *at = std::make_shared<Level>();
            else if (at->use_count() > 1)
                *at = std::make_shared<Level>(*static_cast<const Level*>(at->get()));
            // Pairs with the release by which another thread let go of this level.
            std::atomic_thread_fence(std::memory_order_acquire);
            at = &(*static_cast<Level*>(at->get()))[(id >> shift) & levelMask];
        }
        return *at;
    }

    std::shared_ptr<void> m_root;
};

} // namespace sw

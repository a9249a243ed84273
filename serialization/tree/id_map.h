#pragma once

#include "serialization/tree/segment.h"

#include <algorithm>
#include <array>
#include <atomic>

namespace sw {

/// Copies what `pointer` leads to, a T, unless nothing else leads there. It may then be changed.
template <typename T, typename Pointee>
void makeUnsharedAs(std::shared_ptr<Pointee>& pointer)
{
    if (pointer.use_count() > 1)
        pointer = std::make_shared<T>(*static_cast<const T*>(pointer.get()));
    // Pairs with the release by which another thread let go of it.
    std::atomic_thread_fence(std::memory_order_acquire);
}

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
    /// The value of the highest id up to this one.
    const T* findAtOrBefore(NodeId id) const { return lastIn(m_root.get(), topShift, id); }

    void assign(NodeId id, T value) { slot(id) = std::make_shared<T>(std::move(value)); }
    void erase(NodeId id) { eraseIn(m_root, topShift, id); }

    /// Calls `visit(id, own, others)`, with null for no value, for each id that was assigned or erased in one
    /// of two copies since they parted. It looks at nothing that they still share.
    template <typename Visit>
    void forEachDifference(const IdMap& other, Visit&& visit) const
    {
        compare(m_root.get(), other.m_root.get(), topShift, 0, visit);
    }

private:
    static constexpr int bitsPerLevel = 4;
    static constexpr int topShift = 32 - bitsPerLevel;
    static constexpr NodeId levelMask = (1U << bitsPerLevel) - 1;
    using Level = std::array<std::shared_ptr<void>, levelMask + 1>;

    static const void* below(const void* level, NodeId digit)
    {
        return level == nullptr ? nullptr : (*static_cast<const Level*>(level))[digit].get();
    }

    static const T* lastIn(const void* at, int shift, NodeId most)
    {
        if (at == nullptr || shift < 0)
            return static_cast<const T*>(at);
        for (NodeId digit = ((most >> shift) & levelMask) + 1; digit-- > 0; most = ~NodeId{0}) {
            if (const T* found = lastIn(below(at, digit), shift - bitsPerLevel, most))
                return found;
        }
        return nullptr;
    }

    template <typename Visit>
    static void compare(const void* own, const void* others, int shift, NodeId id, Visit& visit)
    {
        if (own == others)
            return;
        if (shift < 0)
            return visit(id, static_cast<const T*>(own), static_cast<const T*>(others));
        for (NodeId digit = 0; digit <= levelMask; ++digit)
            compare(below(own, digit), below(others, digit), shift - bitsPerLevel, id | digit << shift,
                    visit);
    }

    /// An empty level goes too, so that lastIn() never searches in vain.
    static void eraseIn(std::shared_ptr<void>& at, int shift, NodeId id)
    {
        if (at && shift >= 0) {
            makeUnsharedAs<Level>(at);
            Level& level = *static_cast<Level*>(at.get());
            eraseIn(level[(id >> shift) & levelMask], shift - bitsPerLevel, id);
            if (std::any_of(level.begin(), level.end(), [](const auto& next) { return next != nullptr; }))
                return;
        }
        at.reset();
    }

    std::shared_ptr<void>& slot(NodeId id)
    {
        std::shared_ptr<void>* at = &m_root;
        for (int shift = topShift; shift >= 0; shift -= bitsPerLevel) {
            if (!*at)
                *at = std::make_shared<Level>();
            makeUnsharedAs<Level>(*at);
            at = &(*static_cast<Level*>(at->get()))[(id >> shift) & levelMask];
        }
        return *at;
    }

    std::shared_ptr<void> m_root;
};

} // namespace sw

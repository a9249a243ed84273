#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sw {

/// A hash table of indices into an array that the caller owns and that holds the keys.
/// Unlike std::unordered_map it allocates once, which is most of the cost of indexing a large save.
class IndexTable {
public:
    static constexpr std::uint32_t none = 0xFFFF'FFFF;

    void reserve(std::size_t count);

    /// The first index stored under `hash` that `matches`, or none.
    template <typename Matches>
    std::uint32_t find(std::uint32_t hash, Matches&& matches) const
    {
        return m_slots.empty() ? none : m_slots[slotFor(hash, matches)].index;
    }

    /// Stores `index` and returns it, unless one that `matches` is there already: then returns that.
    template <typename Matches>
    std::uint32_t insert(std::uint32_t hash, std::uint32_t index, Matches&& matches)
    {
        if (m_size * 2 >= m_slots.size())
            reserve(m_size + 1);
        Slot& slot = m_slots[slotFor(hash, matches)];
        if (slot.index == none) {
            slot = {hash, index};
            ++m_size;
        }
        return slot.index;
    }

    /// A copy with `places[index]` for each index. Where that is none it has 0, which `matches` then judges.
    IndexTable renumbered(std::span<const std::uint32_t> places) const;

private:
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t index = none;
    };

    template <typename Matches>
    std::size_t slotFor(std::uint32_t hash, Matches&& matches) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = hash & mask;
        while (m_slots[at].index != none && (m_slots[at].hash != hash || !matches(m_slots[at].index)))
            at = (at + 1) & mask;
        return at;
    }

    std::vector<Slot> m_slots;
    std::size_t m_size = 0;
};

inline std::uint32_t hashOfNumber(std::uint64_t number)
{
    return static_cast<std::uint32_t>((number * 0x9E37'79B9'7F4A'7C15) >> 32);
}

/// Equal for texts that differ only in the case of ASCII letters.
std::uint32_t hashIgnoringCase(std::string_view text, std::uint64_t seed = 0);

} // namespace sw

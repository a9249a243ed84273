#include "model/graph/index_table.h"

#include <bit>
#include <cstring>
#include <utility>

namespace sw {

void IndexTable::reserve(std::size_t count)
{
    const std::size_t wanted = std::bit_ceil(count * 2 + 8);
    if (wanted <= m_slots.size())
        return;
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(wanted))) {
        if (slot.index != none)
            m_slots[slotFor(slot.hash, [](std::uint32_t) { return false; })] = slot;
    }
}

IndexTable IndexTable::renumbered(std::span<const std::uint32_t> places) const
{
    IndexTable copy = *this;
    for (Slot& slot : copy.m_slots) {
        if (slot.index != none)
            slot.index = places[slot.index] == none ? 0 : places[slot.index];
    }
    return copy;
}

std::uint32_t hashIgnoringCase(std::string_view text, std::uint64_t seed)
{
    constexpr std::uint64_t caseBits = 0x2020'2020'2020'2020;
    std::uint64_t state = seed + text.size();
    const auto mix = [&state](std::uint64_t word) {
        state = (state ^ (word | caseBits)) * 0xFF51'AFD7'ED55'8CCD;
        state ^= state >> 29;
    };
    std::uint64_t word = 0;
    for (; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
        std::memcpy(&word, text.data(), sizeof word);
        mix(word);
    }
    word = 0;
    for (const char last : text)
        word = word << 8 | static_cast<unsigned char>(last);
    mix(word);
    return hashOfNumber(state);
}

} // namespace sw

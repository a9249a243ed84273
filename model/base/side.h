#pragma once

#include <array>
#include <cstdint>

namespace sw {

enum class Side : std::uint8_t { Before, After };

constexpr Side opposite(Side side)
{
    return side == Side::Before ? Side::After : Side::Before;
}

/// One value for each side of a comparison.
template <typename T>
struct BySide {
    T before{};
    T after{};

    T& operator[](Side side) { return side == Side::Before ? before : after; }
    const T& operator[](Side side) const { return side == Side::Before ? before : after; }
};

inline constexpr std::array<Side, 2> bothSides{Side::Before, Side::After};

} // namespace sw

#pragma once

#include "model/diff/diff.h"

namespace sw {

inline constexpr std::uint32_t bytesPerLine = 16;

/// A line of two hex dumps that stand side by side.
struct ByteLine {
    BySide<std::uint32_t> offset{};
    BySide<std::uint8_t> length{};
    bool differs = false;
    bool followsGap = false; ///< Equal bytes before it are left out.
};

/// The lines in which two runs of bytes differ, with an equal line on either side. Where the sizes differ,
/// the ends that are equal stay side by side, so that one insertion does not make all that follows differ.
std::vector<ByteLine> differingLines(const BySide<ByteView>& bytes);

} // namespace sw

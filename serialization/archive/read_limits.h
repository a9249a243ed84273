#pragma once

#include <cstdint>

namespace sw {

/// Caps on the work that a file can ask for. The defaults lie well above the largest real saves.
struct Limits {
    /// Offsets are 32 bits wide and packed values need an id each, so this cannot be raised further.
    static constexpr std::uint64_t largestPayload = 0x7FFF'0000;

    std::uint64_t payloadBytes = largestPayload;
    std::uint32_t depth = 128;
    std::uint32_t nodes = 100'000'000;
    std::uint64_t layoutSteps = 500'000'000;

    /// What the file around a stream has taken already, since the limits are for all of it together.
    struct Used {
        std::uint64_t bytes = 0;
        std::uint32_t depth = 0, nodes = 0, streamLevels = 0;
    };
    Used used{};

    /// How much more may be unpacked.
    std::uint64_t room() const { return used.bytes < payloadBytes ? payloadBytes - used.bytes : 0; }
};

} // namespace sw

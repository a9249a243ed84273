#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/progress.h"

/// What raw bytes may mean, for someone who is working out a format.
namespace sw {

struct ByteReading {
    const char* type;  ///< As a layout spells it.
    std::string value; ///< Empty when the bytes are no such value.
};

/// The start of `bytes` as each of the simple types, always in the same order.
std::vector<ByteReading> readingsOf(ByteView bytes);

struct FoundString {
    std::uint32_t offset, size;
    std::string text; ///< Cut short when it is long.
};

/// The first `most` runs of four or more printable ASCII characters, stored in one byte each or in UTF-16.
std::vector<FoundString> findStrings(ByteView bytes, std::size_t most, const Progress* progress = nullptr);

} // namespace sw

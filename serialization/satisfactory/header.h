#pragma once

#include "serialization/unreal/property_reader.h"

namespace sw::satisfactory {

struct Header {
    bool isBlueprint = false;
    std::int32_t saveVersion = 0;
    std::uint32_t size = 0;
    std::optional<std::uint32_t> hashAt{};
    ByteView versionData{}; ///< A blueprint's.
};

/// Adds the `@header` node for the bytes at the start of `in`. Nothing if they are no such header.
std::optional<Header> readHeader(unreal::PropertyReader& reader, Reader& in);
std::optional<Header> peekHeader(ByteView bytes);
/// Whether the file begins as the game's do, but breaks off before its first chunk.
bool breaksOffInHeader(ByteView file);

} // namespace sw::satisfactory

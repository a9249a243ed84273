#pragma once

#include "serialization/schema/facts.h"

#include <functional>

/// `.usmap` files, which tools dump from a running game. They hold types, bases and enums, but no defaults.
namespace sw::asset {

enum class MappingsCodec : std::uint8_t { None, Oodle, Brotli, Zstandard };

/// Fills `expanded` exactly, or returns false. It is asked for Brotli and Zstandard.
using MappingsExpander = std::function<bool(MappingsCodec, ByteView packed, std::span<Byte> expanded)>;

bool startsLikeMappings(ByteView file);
/// The caller sets the origins.
Result<schema::Facts> readMappings(ByteView file, const MappingsExpander& expand);

} // namespace sw::asset

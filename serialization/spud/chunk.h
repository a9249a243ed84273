#pragma once

#include "serialization/archive/reader.h"
#include "serialization/tree/shape.h"

/// A chunk is four letters, the size of its content, and the content.
namespace sw::spud {

inline constexpr std::uint32_t chunkHeadSize = 8;
inline constexpr HeadField chunkSizeField{HeadField::Holds::ByteSize, 4, chunkHeadSize};

inline bool atChunk(const Reader& in, std::string_view tag)
{
    return in.ok() && asText(in.rest()).starts_with(tag);
}

/// Passes a chunk's head, and returns the size of its content.
inline std::uint32_t openChunk(Reader& in, std::string_view tag)
{
    if (!atChunk(in, tag))
        in.fail(Core::tr("expected the chunk %1").arg(tag));
    in.skip(4);
    return in.read<std::uint32_t>();
}

/// Appends a chunk's head. Returns the place of its size, for unreal::closeLength().
inline std::size_t appendChunkHead(Bytes& out, std::string_view tag)
{
    append(out, asBytes(tag));
    appendNumber<std::uint32_t>(out, 0);
    return out.size() - 4;
}

} // namespace sw::spud

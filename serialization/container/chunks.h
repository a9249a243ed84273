#pragma once

#include "serialization/container/container.h"

/// Unreal's SerializeCompressed records, end to end, as FArchiveSaveCompressedProxy writes them.
namespace sw {

inline constexpr std::string_view chunkTag = "\xC1\x83\x2A\x9E";

bool atChunk(ByteView bytes);
bool atOodleChunk(ByteView bytes);

/// Unpacks the chunks that begin at `offset`. The bytes before them lead the payload, for a container
/// that shows its header; pack() then takes only what follows them.
Unpacking unpackChunks(const Slice& file, std::size_t offset, const OpenOptions& options);

/// An int32 that counts the rest, as left by sending a byte array through the compressing proxy.
Unpacking unpackLengthPrefix(const Slice& bytes, bool truncated);

} // namespace sw

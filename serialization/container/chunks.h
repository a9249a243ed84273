#pragma once

#include "serialization/container/container.h"

/// Unreal's SerializeCompressed records, end to end, as FArchiveSaveCompressedProxy writes them.
namespace sw {

inline constexpr std::string_view chunkTag = "\xC1\x83\x2A\x9E";

inline constexpr std::uint64_t usualBlockSize = 131072;

bool atChunk(ByteView bytes);

/// Unpacks the chunks that begin at `offset`. The bytes before them lead the payload, for a container
/// that shows its header; pack() then takes only what follows them.
Unpacking unpackChunks(const Slice& file, std::size_t offset, const OpenOptions& options);

struct ChunkSizes {
    std::size_t packed, plain;
};
/// Whether the game stores this number as their plain size.
using IsDeclaredSize = std::function<bool(std::size_t)>;
/// Of the chunks that begin at `offset`, without unpacking them. Broken ones run to the end of the file.
Result<ChunkSizes> measureChunks(ByteView file, std::size_t offset, const Limits& limits,
                                 const IsDeclaredSize& isDeclared = {});

/// Unpacks chunks that run from `offset` to the end, without the bytes before them. `sizeIsKnown` says that
/// the game stores their plain size, as it must if it calls SerializeCompressed itself.
Result<Unpacked> unpackChunksAlone(const Slice& file, std::size_t offset, bool sizeIsKnown,
                                   const OpenOptions& options);

/// Where chunks break off that lie among a game's own bytes, from `offset` on.
std::optional<Error> findBrokenChunks(ByteView file, std::size_t offset);

/// An int32 that counts the rest, as left by sending a byte array through the compressing proxy.
Unpacking unpackLengthPrefix(const Slice& bytes, bool truncated);

} // namespace sw

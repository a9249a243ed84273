#pragma once

#include "serialization/container/block_codec.h"

/// Deflate streams, through libdeflate where it is built in and zlib otherwise.
namespace sw {

enum class Framing : std::uint8_t { Zlib, Gzip };

/// Whether the bytes begin with such a stream's header.
std::optional<Framing> framingAt(ByteView bytes);

/// Whether they also go on like one, as far as a glance can tell.
bool beginsDeflated(ByteView bytes);

/// The most that deflate can gain.
inline constexpr std::uint64_t greatestDeflateRatio = 1032;
/// A larger declared size is false, and must not be allocated.
bool couldInflateTo(std::uint64_t packedSize, std::uint64_t plainSize);

/// False unless `packed` is exactly one stream that fills `plain` exactly.
bool inflateExactly(ByteView packed, std::span<Byte> plain, Framing framing);

struct Inflated {
    Bytes bytes;          ///< As much as could be recovered.
    std::size_t consumed; ///< Of the input.
    bool complete;
};

/// For a stream of unknown size, or a damaged one. Fails only past the limit, or when cancelled.
Result<Inflated> inflateStream(ByteView packed, Framing framing, const OpenOptions& options);

/// At the engine's level, 6.
Bytes deflateStream(ByteView plain, Framing framing);

Error brokenStreamError(std::uint64_t offset);

std::uint32_t crc32Of(ByteView bytes);
/// That of two runs of bytes, end to end.
std::uint32_t joinCrc32(std::uint32_t first, std::uint32_t second, std::size_t secondSize);

} // namespace sw

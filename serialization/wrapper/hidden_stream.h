#pragma once

#include "serialization/container/container.h"

namespace sw {

/// Finds a compressed stream, or Unreal's chunks, in the first `searched` bytes: behind a game's own header.
/// Further streams are Unpacked::others. Words around them which hold a length or a CRC-32 are kept right.
/// `plainSizes` are numbers from outside `file` that may be its plain size.
Unpacking unpackHiddenStream(const Slice& file, std::size_t searched, const OpenOptions& options,
                             std::span<const std::size_t> plainSizes = {});
/// For verifying: only the stream that is known to begin at `at`.
Result<Unpacked> unpackStreamAt(const Slice& file, std::size_t at, const OpenOptions& options,
                                std::span<const std::size_t> plainSizes = {});

} // namespace sw

#pragma once

#include "serialization/container/container.h"

namespace sw {

/// Finds a zlib or gzip stream, or Unreal's chunks, in the first `searched` bytes: behind a game's own
/// header. Words of that header which hold a length or a CRC-32 of what follows are kept right.
Unpacking unpackHiddenStream(const Slice& file, std::size_t searched, const OpenOptions& options);
/// The same for a stream that is known to begin at `at`.
Unpacking unpackStreamAt(const Slice& file, std::size_t at, const OpenOptions& options);

} // namespace sw

#pragma once

#include "serialization/container/container.h"

/// Which records a payload must be cut into. The game reads them with the calls that wrote them, and a
/// record of another size than its call asks for is fatal.
namespace sw {

/// What one call to SerializeCompressed wrote, or one compressing proxy until it was flushed.
struct ChunkCall {
    std::size_t size = 0;
    std::size_t bufferSize = 0; ///< The proxy starts a record after this many bytes. 0 for a direct call.
};

/// From the plain size of each record. One short record may be either; `sizeIsKnown` makes it a direct call.
std::vector<ChunkCall> callsBehind(std::span<const std::size_t> recordSizes, std::size_t blockSize,
                                   bool sizeIsKnown);

/// The records that the same calls would write for an edited payload.
std::vector<std::size_t> recordSizesFor(std::span<const ChunkCall> calls, std::size_t payloadSize,
                                        const Movement& movement);

} // namespace sw

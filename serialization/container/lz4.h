#pragma once

#include "serialization/container/deflate.h"

namespace sw {

/// For raw blocks, as the engine writes them.
const BlockCodec& lz4Codec();

struct Lz4Measure {
    std::optional<std::size_t> plainSize; ///< Nothing unless the bytes are exactly one well-formed block.
    std::size_t sequences = 0;            ///< The work that it took to tell.
};
/// A raw block has no mark, but other bytes fail this within a few steps.
Lz4Measure measureLz4Block(ByteView bytes);

bool atLz4Frame(ByteView bytes);
/// As inflateStream(), but a frame that does not end gives no bytes.
Result<Inflated> unpackLz4Frame(ByteView bytes, const OpenOptions& options);
/// With the block size and the checksums of the frame `like`.
Bytes packLz4Frame(ByteView plain, ByteView like);

} // namespace sw

#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/format/open_options.h"

namespace sw {

/// A compression for blocks whose packed and plain sizes are both recorded.
class BlockCodec {
public:
    virtual ~BlockCodec() = default;

    /// Fails if the block needs a library that is not here.
    virtual Status canRead(ByteView /*packed*/, std::size_t /*plainSize*/) const { return {}; }
    virtual Bytes compress(ByteView plain) const = 0;
    /// False unless `packed` is exactly one block that fills `plain` exactly.
    virtual bool decompress(ByteView packed, std::span<Byte> plain) const = 0;
    /// The most plain bytes for each packed one. A larger declared size is false, and must not be allocated.
    virtual std::uint64_t worstRatio() const = 0;
    /// The first bytes of a block that is cut short, as far as they can be had.
    virtual Result<Bytes> recover(ByteView /*packed*/, const OpenOptions&) const { return Bytes(); }
};

/// By the engine's name for it. Games put other codecs behind that name, so the first block has the last
/// word.
Result<const BlockCodec*> blockCodecFor(std::string_view name, ByteView firstBlock);

/// One block of a declared size, within the limits.
Result<Bytes> unpackBlock(const BlockCodec& codec, ByteView packed, std::size_t plainSize,
                          const OpenOptions& options);

Error tooLargeError(const Limits& limits);

} // namespace sw

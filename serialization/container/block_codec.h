#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/format/open_options.h"

namespace sw {

/// A compression for blocks whose packed and plain sizes are both recorded.
class BlockCodec {
public:
    virtual ~BlockCodec() = default;

    virtual Bytes compress(ByteView plain) const = 0;
    /// False unless `packed` is exactly one block that fills `plain` exactly.
    virtual bool decompress(ByteView packed, std::span<Byte> plain) const = 0;
    /// The most plain bytes for each packed one. A larger declared size is false, and must not be allocated.
    virtual std::uint64_t worstRatio() const = 0;
    /// The first bytes of a block that is cut short, as far as they can be had.
    virtual Result<Bytes> recover(ByteView packed, const OpenOptions& options) const = 0;
};

/// By the engine's name for it. Games put other codecs behind that name, so the first block has the last
/// word.
Result<const BlockCodec*> blockCodecFor(std::string_view name, ByteView firstBlock);

inline constexpr Byte oodleStreamMark = 0x8C;

Error tooLargeError(const Limits& limits);

} // namespace sw

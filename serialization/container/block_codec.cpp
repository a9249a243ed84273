#include "serialization/container/block_codec.h"

#include "serialization/archive/unicode.h"
#include "serialization/container/deflate.h"
#include "serialization/container/lz4.h"
#include "serialization/container/oodle.h"

#include <algorithm>

namespace sw {
namespace {

template <Framing framing>
class DeflateCodec final : public BlockCodec {
    Bytes compress(ByteView plain) const override { return deflateStream(plain, framing); }
    bool decompress(ByteView packed, std::span<Byte> plain) const override
    {
        return inflateExactly(packed, plain, framing);
    }
    std::uint64_t worstRatio() const override { return greatestDeflateRatio; }
    Result<Bytes> recover(ByteView packed, const OpenOptions& options) const override
    {
        Result<Inflated> part = inflateStream(packed, framing, options);
        SW_TRY(part);
        return std::move(part->bytes);
    }
};

class StoringCodec final : public BlockCodec {
    Bytes compress(ByteView plain) const override { return toBytes(plain); }
    bool decompress(ByteView packed, std::span<Byte> plain) const override
    {
        std::copy_n(packed.begin(), std::min(packed.size(), plain.size()), plain.begin());
        return packed.size() == plain.size();
    }
    std::uint64_t worstRatio() const override { return 1; }
};

} // namespace

Result<const BlockCodec*> blockCodecFor(std::string_view name, ByteView firstBlock)
{
    static const DeflateCodec<Framing::Zlib> zlib;
    static const DeflateCodec<Framing::Gzip> gzip;
    static const StoringCodec storing;
    if (equalsIgnoringCase(name, "Zlib") || equalsIgnoringCase(name, "Gzip")) {
        if (const std::optional<Framing> framing = framingAt(firstBlock))
            return framing == Framing::Gzip ? static_cast<const BlockCodec*>(&gzip) : &zlib;
        if (measureLz4Block(firstBlock).plainSize)
            return &lz4Codec();
        return hasOodleMark(firstBlock) ? &oodleCodec() : &zlib;
    }
    if (equalsIgnoringCase(name, "Oodle"))
        return &oodleCodec();
    if (equalsIgnoringCase(name, "LZ4"))
        return &lz4Codec();
    if (equalsIgnoringCase(name, "None"))
        return &storing;
    return Core::tr("is compressed with %1, which Savewright cannot read").arg(name);
}

Result<Bytes> unpackBlock(const BlockCodec& codec, ByteView packed, std::size_t plainSize,
                          const OpenOptions& options)
{
    SW_TRY(codec.canRead(packed, plainSize));
    if (plainSize / codec.worstRatio() > packed.size())
        return brokenStreamError(0);
    if (plainSize > options.limits.room())
        return tooLargeError(options.limits);
    Bytes plain(plainSize);
    if (!codec.decompress(packed, plain))
        return brokenStreamError(0);
    return plain;
}

Error tooLargeError(const Limits& limits)
{
    return {Core::tr("holds more than %1 bytes once unpacked, which is the limit")
                .arg(limits.payloadBytes)
                .as(ErrorCode::OverLimit)};
}

} // namespace sw

#include "serialization/container/block_codec.h"

#include "serialization/archive/unicode.h"
#include "serialization/container/deflate.h"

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

} // namespace

Result<const BlockCodec*> blockCodecFor(std::string_view name, ByteView firstBlock)
{
    static const DeflateCodec<Framing::Zlib> zlib;
    static const DeflateCodec<Framing::Gzip> gzip;
    if (!firstBlock.empty() && firstBlock[0] == oodleStreamMark)
        name = "Oodle";
    if (equalsIgnoringCase(name, "Zlib") || equalsIgnoringCase(name, "Gzip"))
        return framingAt(firstBlock) == Framing::Gzip ? static_cast<const BlockCodec*>(&gzip) : &zlib;
    return Core::tr("is compressed with %1, which Savewright cannot read").arg(name);
}

Error tooLargeError(const Limits& limits)
{
    return {Core::tr("holds more than %1 bytes once unpacked, which is the limit")
                .arg(limits.payloadBytes)
                .as(ErrorCode::OverLimit)};
}

} // namespace sw

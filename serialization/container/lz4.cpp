#include "serialization/container/lz4.h"

#include <lz4.h>
#include <lz4frame.h>

namespace sw {

Lz4Measure measureLz4Block(ByteView bytes)
{
    constexpr std::size_t shortestMatch = 4;
    Lz4Measure measure;
    std::size_t at = 0;
    const auto lengthFrom = [&](std::size_t length) {
        for (bool goesOn = length == 15; goesOn && at < bytes.size(); ++measure.sequences) {
            goesOn = bytes[at] == 255;
            length += bytes[at++];
        }
        return length;
    };
    for (std::size_t plainSize = 0; at < bytes.size(); ++measure.sequences) {
        const Byte token = bytes[at++];
        const std::size_t literals = lengthFrom(token >> 4);
        plainSize += literals;
        at += literals;
        if (at == bytes.size())
            measure.plainSize = plainSize;
        if (at + 2 > bytes.size())
            break;
        const auto distance = load<std::uint16_t>(bytes.data() + at);
        if (distance == 0 || distance > plainSize)
            break;
        at += 2;
        plainSize += lengthFrom(token & 15) + shortestMatch;
    }
    return measure;
}

bool atLz4Frame(ByteView bytes)
{
    return asText(bytes).starts_with("\x04\x22\x4D\x18");
}

namespace {

class Lz4Codec final : public BlockCodec {
    Bytes compress(ByteView plain) const override
    {
        const auto size = static_cast<int>(plain.size());
        Bytes packed(static_cast<std::size_t>(LZ4_compressBound(size)));
        const int written = LZ4_compress_default(asText(plain).data(), reinterpret_cast<char*>(packed.data()),
                                                 size, static_cast<int>(packed.size()));
        return toBytes(ByteView(packed).first(static_cast<std::size_t>(written)));
    }
    bool decompress(ByteView packed, std::span<Byte> plain) const override
    {
        return LZ4_decompress_safe(asText(packed).data(), reinterpret_cast<char*>(plain.data()),
                                   static_cast<int>(packed.size()), static_cast<int>(plain.size()))
            == std::ssize(plain);
    }
    std::uint64_t worstRatio() const override { return 255; }
};

auto newLz4Context()
{
    LZ4F_dctx* context = nullptr;
    if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)) != 0)
        throw std::bad_alloc();
    return std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)>(
        context, LZ4F_freeDecompressionContext);
}

} // namespace

Result<Inflated> unpackLz4Frame(ByteView bytes, const OpenOptions& options)
{
    // The first pass keeps nothing, so that a frame past the limit is never held.
    const auto context = newLz4Context();
    Bytes plain(std::size_t{64} << 10);
    std::size_t consumed = 0;
    std::size_t size = 0;
    for (std::size_t wanted = 1; wanted != 0;) {
        std::size_t taken = bytes.size() - consumed;
        std::size_t made = plain.size();
        wanted =
            LZ4F_decompress(context.get(), plain.data(), &made, bytes.data() + consumed, &taken, nullptr);
        if (LZ4F_isError(wanted) != 0 || (wanted != 0 && taken + made == 0))
            return Inflated{{}, consumed, false};
        consumed += taken;
        size += made;
        if (size > options.limits.room())
            return tooLargeError(options.limits);
    }
    plain = Bytes(size);
    std::size_t taken = consumed;
    const bool complete =
        LZ4F_decompress(context.get(), plain.data(), &size, bytes.data(), &taken, nullptr) == 0;
    return Inflated{std::move(plain), consumed, complete};
}

Bytes packLz4Frame(ByteView plain, ByteView like)
{
    LZ4F_preferences_t preferences{};
    std::size_t size = like.size();
    LZ4F_getFrameInfo(newLz4Context().get(), &preferences.frameInfo, like.data(), &size);
    Bytes packed(LZ4F_compressFrameBound(plain.size(), &preferences));
    packed.resize(LZ4F_compressFrame(packed.data(), packed.size(), plain.data(), plain.size(), &preferences));
    return packed;
}

const BlockCodec& lz4Codec()
{
    static const Lz4Codec codec;
    return codec;
}

} // namespace sw

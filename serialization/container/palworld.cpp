#include "serialization/container/palworld.h"

#include "serialization/container/deflate.h"
#include "serialization/container/oodle.h"

namespace sw {
namespace {

constexpr std::size_t palworldHeaderSize = 12;
/// In place of the number of zlib layers.
constexpr int underOodle = 0;

class PalworldContainer final : public Container {
public:
    PalworldContainer(Slice file, std::size_t headerAt, int layers, Slice plain, bool sound)
        : m_file(std::move(file))
        , m_plain(std::move(plain))
        , m_headerAt(headerAt)
        , m_layers(layers)
        , m_sound(sound)
    {
    }

    std::string name() const override
    {
        return m_layers == underOodle ? "palworld-oodle"
            : m_layers == 2           ? "palworld-zlib-twice"
                                      : "palworld-zlib";
    }

    Result<Bytes> pack(ByteView payload, Progress*) const override
    {
        if (m_sound && sameBytes(payload, m_plain.view))
            return toBytes(m_file.view);
        const Bytes once =
            m_layers == underOodle ? oodleCodec().compress(payload) : deflateStream(payload, Framing::Zlib);
        Bytes out = toBytes(m_file.view.first(m_headerAt + palworldHeaderSize));
        store(out.data() + m_headerAt, static_cast<std::uint32_t>(payload.size()));
        store(out.data() + m_headerAt + 4, static_cast<std::uint32_t>(once.size()));
        append(out, m_layers == 2 ? deflateStream(once, Framing::Zlib) : once);
        return out;
    }

private:
    Slice m_file;
    Slice m_plain;
    std::size_t m_headerAt;
    int m_layers;
    bool m_sound;
};

/// Inflates to the declared size if that is true, else as far as the stream goes.
Result<Inflated> inflateLayer(ByteView packed, std::uint32_t declaredSize, const OpenOptions& options)
{
    if (declaredSize <= options.limits.room() && couldInflateTo(packed.size(), declaredSize)) {
        Bytes plain(declaredSize);
        if (inflateExactly(packed, plain, Framing::Zlib))
            return Inflated{std::move(plain), packed.size(), true};
    }
    Result<Inflated> recovered = inflateStream(packed, Framing::Zlib, options);
    if (recovered)
        recovered->complete = false;
    return recovered;
}

Result<Unpacked> inflatePalworld(const Slice& file, std::size_t headerAt, int layers,
                                 const OpenOptions& options)
{
    const Byte* header = file.view.data() + headerAt;
    const ByteView stream = file.view.subspan(headerAt + palworldHeaderSize);
    const Result<Inflated> outer =
        layers == 2 ? inflateLayer(stream, load<std::uint32_t>(header + 4), options) : Inflated{{}, 0, true};
    SW_TRY(outer);
    Result<Inflated> image =
        inflateLayer(layers == 2 ? ByteView(outer->bytes) : stream, load<std::uint32_t>(header), options);
    SW_TRY(image);

    Unpacked unpacked{nullptr, Slice(std::move(image->bytes))};
    if (!outer->complete || !image->complete) {
        unpacked.damage = brokenStreamError(headerAt + palworldHeaderSize
                                            + (layers == 2 ? outer->consumed : image->consumed));
        if (unpacked.payload.view.empty())
            return *unpacked.damage;
    }
    unpacked.container =
        std::make_shared<PalworldContainer>(file, headerAt, layers, unpacked.payload, !unpacked.damage);
    return unpacked;
}

Result<Unpacked> unpackPalworldOodle(const Slice& file, std::size_t headerAt, const OpenOptions& options)
{
    const std::size_t streamAt = headerAt + palworldHeaderSize;
    Result<Bytes> image = unpackBlock(oodleCodec(), file.view.subspan(streamAt),
                                      load<std::uint32_t>(file.view.data() + headerAt), options);
    if (!image && image.error().offset)
        image.error().offset = streamAt;
    SW_TRY(image);
    const Slice payload(std::move(*image));
    return Unpacked{std::make_shared<PalworldContainer>(file, headerAt, underOodle, payload, true), payload};
}

} // namespace

Unpacking unpackPalworld(const Slice& file, const OpenOptions& options)
{
    const auto magicAt = [&](std::size_t header) {
        return file.view.size() >= header + palworldHeaderSize ? asText(file.view).substr(header + 8, 4)
                                                               : std::string_view();
    };
    const std::size_t headerAt = magicAt(0).starts_with("CNK") ? palworldHeaderSize : 0;
    const std::string_view magic = magicAt(headerAt);
    if (magic == "PlM1" || magic == "PlM2")
        return unpackPalworldOodle(file, headerAt, options);
    if (magic != "PlZ0" && magic != "PlZ1" && magic != "PlZ2")
        return std::nullopt;
    return inflatePalworld(file, headerAt, magic == "PlZ2" ? 2 : 1, options);
}

} // namespace sw

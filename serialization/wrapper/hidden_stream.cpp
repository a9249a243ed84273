#include "serialization/wrapper/hidden_stream.h"

#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/container/deflate.h"
#include "serialization/wrapper/stream_frame.h"

#include <algorithm>

namespace sw {
namespace {

class HiddenStreamContainer final : public Container {
public:
    /// Without a container in `inner` it is a bare stream.
    HiddenStreamContainer(Slice file, StreamFrame frame, const Unpacked& inner)
        : m_file(std::move(file))
        , m_plain(inner.payload)
        , m_frame(std::move(frame))
        , m_chunks(inner.container)
        , m_framing(framingAt(m_file.view.subspan(m_frame.headerSize())).value_or(Framing::Zlib))
        , m_sound(!inner.damage)
    {
    }

    std::string name() const override
    {
        const std::string stream = m_chunks ? m_chunks->name() : m_framing == Framing::Gzip ? "gzip" : "zlib";
        return m_frame.headerSize() == 0 ? stream : "header+" + stream;
    }

    bool isEngineArchive() const override { return m_chunks != nullptr; }

    Result<Bytes> pack(ByteView payload, Progress* progress) const override
    {
        return packEdited(payload, {}, progress);
    }

    Result<Bytes> packEdited(ByteView payload, const Movement& movement, Progress* progress) const override
    {
        if (m_sound && sameBytes(payload, m_plain.view))
            return toBytes(m_file.view);
        const Result<Bytes> packed =
            m_chunks ? m_chunks->packEdited(payload, movement, progress) : deflateStream(payload, m_framing);
        SW_TRY(packed);
        return m_frame.around(*packed, payload);
    }

private:
    Slice m_file;
    Slice m_plain;
    StreamFrame m_frame;
    std::shared_ptr<const Container> m_chunks;
    Framing m_framing;
    bool m_sound;
};

Unpacked wrapStream(const Slice& file, const StreamPlace& place, Unpacked inner)
{
    StreamFrame frame(file.view, place, inner.payload.view);
    if (frame.unexplainedBytes() != 0)
        inner.caution =
            Error{Core::tr("%1 bytes around the compressed data are not understood. If they hold a checksum, "
                           "the game may reject the edited save.")
                      .arg(frame.unexplainedBytes())};
    if (!inner.damage)
        inner.damage = findBrokenChunks(file.view, place.end);
    inner.container = std::make_shared<HiddenStreamContainer>(file, std::move(frame), inner);
    inner.offset = place.begin;
    return inner;
}

Result<Unpacked> unpackHiddenChunks(const Slice& file, std::size_t at, const OpenOptions& options)
{
    const Result<ChunkSizes> sizes = measureChunks(file.view, at, options.limits);
    SW_TRY(sizes);
    // Only a game that makes the call itself needs to know the size beforehand.
    Bytes plainSize;
    appendNumber(plainSize, static_cast<std::uint32_t>(sizes->plain));
    const bool sizeIsKnown = asText(file.view.first(at)).find(asText(plainSize)) != std::string_view::npos;
    Result<Unpacked> chunks = unpackChunksAlone(file.sub(0, at + sizes->packed), at, sizeIsKnown, options);
    SW_TRY(chunks);
    return wrapStream(file, {at, at + sizes->packed}, std::move(*chunks));
}

/// Whether a stream that does not end was a save until the file broke off. Any bytes may inflate a little.
bool breaksOff(const Inflated& stream, std::size_t written)
{
    const std::string_view plain = asText(stream.bytes);
    return stream.consumed >= written
        && ((stream.consumed >= 256 && plain.size() > stream.consumed) || plain.starts_with("GVAS")
            || plain.find(std::string_view("Property\0", 9)) != std::string_view::npos);
}

} // namespace

Unpacking unpackHiddenStream(const Slice& file, std::size_t searched, const OpenOptions& options)
{
    const std::size_t written = withoutFinalZeros(file.view).size();
    std::size_t earlierEnd = 0;
    // Each false start may inflate a lot before it fails, so only so many get that far.
    int longAttempts = 4;
    for (std::size_t at = 0; at < std::min(searched, written) && longAttempts > 0; ++at) {
        const ByteView rest = file.view.subspan(at);
        if (atChunk(rest))
            return unpackHiddenChunks(file, at, options);
        const std::optional<Framing> framing = framingAt(rest);
        if (!framing)
            continue;
        Result<Inflated> inflated = inflateStream(rest, *framing, options);
        SW_TRY(inflated);
        // A stream that is a small part of the file is a thumbnail or the like, not a container.
        if (inflated->complete && inflated->consumed * 2 >= rest.size())
            return wrapStream(file, {at, at + inflated->consumed, earlierEnd},
                              {nullptr, Slice(std::move(inflated->bytes))});
        if (inflated->complete)
            earlierEnd = at + inflated->consumed;
        // Zeros in place of the lost end inflate to anything.
        else if (inflated->consumed > written - at)
            inflated = inflateStream(rest.first(written - at), *framing, options);
        SW_TRY(inflated);
        if (!inflated->complete && breaksOff(*inflated, written - at))
            return wrapStream(file, {at, file.view.size(), earlierEnd},
                              {nullptr, Slice(std::move(inflated->bytes)), brokenStreamError(written)});
        longAttempts -= inflated->consumed >= 256 && inflated->bytes.size() > inflated->consumed ? 1 : 0;
    }
    return std::nullopt;
}

Unpacking unpackStreamAt(const Slice& file, std::size_t at, const OpenOptions& options)
{
    const ByteView rest = file.view.subspan(std::min(at, file.view.size()));
    if (atChunk(rest))
        return unpackHiddenChunks(file, at, options);
    Result<Inflated> inflated = inflateStream(rest, framingAt(rest).value_or(Framing::Zlib), options);
    SW_TRY(inflated);
    if (!inflated->complete)
        return brokenStreamError(at + inflated->consumed);
    return wrapStream(file, {at, at + inflated->consumed}, {nullptr, Slice(std::move(inflated->bytes))});
}

} // namespace sw

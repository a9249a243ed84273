#include "serialization/wrapper/hidden_stream.h"

#include "serialization/container/chunks.h"
#include "serialization/container/deflate.h"

#include <algorithm>

namespace sw {
namespace {

/// What a 32-bit word around the stream can be a measure of.
enum class Measure : std::uint8_t { PlainSize, PackedSize, BytesAfter, FileSize, PlainCrc, PackedCrc };

struct Word {
    std::size_t at; ///< In the header and the trailer, joined.
    Measure measure;
};

struct Parts {
    ByteView header, packed, trailer, plain;

    std::uint32_t measured(Measure measure, std::size_t at) const
    {
        const std::size_t fileSize = header.size() + packed.size() + trailer.size();
        switch (measure) {
        case Measure::PlainSize:
            return static_cast<std::uint32_t>(plain.size());
        case Measure::PackedSize:
            return static_cast<std::uint32_t>(packed.size());
        case Measure::BytesAfter:
            return at < header.size() ? static_cast<std::uint32_t>(fileSize - at - 4) : 0;
        case Measure::FileSize:
            return static_cast<std::uint32_t>(fileSize);
        default:
            return crc32Of(measure == Measure::PlainCrc ? plain : packed);
        }
    }
};

std::vector<Word> findWords(const Parts& parts)
{
    std::vector<Word> words;
    if (parts.header.empty() && parts.trailer.empty())
        return words;
    const std::uint32_t plainCrc = parts.measured(Measure::PlainCrc, 0);
    const std::uint32_t packedCrc = parts.measured(Measure::PackedCrc, 0);
    const auto search = [&](ByteView bytes, std::size_t base) {
        for (std::size_t at = 0; at + 4 <= bytes.size(); ++at) {
            const auto number = load<std::uint32_t>(bytes.data() + at);
            for (const Measure measure : {Measure::PlainSize, Measure::PackedSize, Measure::BytesAfter,
                                          Measure::FileSize, Measure::PlainCrc, Measure::PackedCrc}) {
                const std::uint32_t expected = measure == Measure::PlainCrc ? plainCrc
                    : measure == Measure::PackedCrc                         ? packedCrc
                                                    : parts.measured(measure, base + at);
                if (number == expected && number != 0) {
                    words.push_back({base + at, measure});
                    at += 3;
                    break;
                }
            }
        }
    };
    search(parts.header, 0);
    search(parts.trailer, parts.header.size());
    return words;
}

class HiddenStreamContainer final : public Container {
public:
    /// Without `chunks` it is a bare stream.
    HiddenStreamContainer(Slice file, Slice plain, const Parts& parts,
                          std::shared_ptr<const Container> chunks, bool sound)
        : m_file(std::move(file))
        , m_plain(std::move(plain))
        , m_parts(parts)
        , m_words(findWords(parts))
        , m_chunks(std::move(chunks))
        , m_framing(framingAt(parts.packed).value_or(Framing::Zlib))
        , m_sound(sound)
    {
    }

    std::string name() const override
    {
        const std::string stream = m_chunks ? m_chunks->name() : m_framing == Framing::Gzip ? "gzip" : "zlib";
        return m_parts.header.empty() ? stream : "header+" + stream;
    }

    bool isEngineArchive() const override { return m_chunks != nullptr; }

    std::size_t unexplainedBytes() const
    {
        return m_parts.header.size() + m_parts.trailer.size() - 4 * m_words.size();
    }

    Result<Bytes> pack(ByteView payload, Progress* progress) const override
    {
        if (m_sound && sameBytes(payload, m_plain.view))
            return toBytes(m_file.view);
        const Result<Bytes> packed =
            m_chunks ? m_chunks->pack(payload, progress) : deflateStream(payload, m_framing);
        SW_TRY(packed);
        const Parts parts{m_parts.header, *packed, m_parts.trailer, payload};
        Bytes out = toBytes(parts.header);
        append(out, parts.packed);
        append(out, parts.trailer);
        for (const Word& word : m_words)
            store(out.data() + word.at + (word.at < parts.header.size() ? 0 : parts.packed.size()),
                  parts.measured(word.measure, word.at));
        return out;
    }

private:
    Slice m_file;
    Slice m_plain;
    Parts m_parts;
    std::vector<Word> m_words;
    std::shared_ptr<const Container> m_chunks;
    Framing m_framing;
    bool m_sound;
};

Unpacked wrapStream(const Slice& file, std::size_t begin, std::size_t size, Unpacked inner)
{
    const Parts parts{file.view.first(begin), file.view.subspan(begin, size), file.view.subspan(begin + size),
                      inner.payload.view};
    const auto container =
        std::make_shared<HiddenStreamContainer>(file, inner.payload, parts, inner.container, !inner.damage);
    if (container->unexplainedBytes() != 0)
        inner.caution =
            Error{Core::tr("%1 bytes around the compressed data are not understood. If they hold a checksum, "
                           "the game may reject the edited save.")
                      .arg(container->unexplainedBytes())};
    inner.container = container;
    return inner;
}

} // namespace

Unpacking unpackHiddenStream(const Slice& file, std::size_t searched, const OpenOptions& options)
{
    // Each false start may inflate a lot before it fails, so only so many get that far.
    int longAttempts = 4;
    for (std::size_t at = 0; at < std::min(searched, file.view.size()) && longAttempts > 0; ++at) {
        const ByteView rest = file.view.subspan(at);
        if (Unpacking chunks = atChunk(rest) ? unpackChunks(file.sub(at), 0, options) : std::nullopt) {
            SW_TRY(*chunks);
            return wrapStream(file, at, rest.size(), std::move(**chunks));
        }
        const std::optional<Framing> framing = framingAt(rest);
        if (!framing)
            continue;
        Result<Inflated> inflated = inflateStream(rest, *framing, options);
        SW_TRY(inflated);
        const bool isLong = inflated->consumed >= 256 && inflated->bytes.size() > inflated->consumed;
        const bool cutShort = !inflated->complete && isLong && inflated->consumed == rest.size();
        // A stream that is a small part of the file is a thumbnail or the like, not a container.
        if ((inflated->complete && inflated->consumed * 2 >= rest.size()) || cutShort) {
            Unpacked inner{nullptr, Slice(std::move(inflated->bytes))};
            if (cutShort)
                inner.damage = brokenStreamError(file.view.size());
            return wrapStream(file, at, inflated->consumed, std::move(inner));
        }
        longAttempts -= isLong ? 1 : 0;
    }
    return std::nullopt;
}

} // namespace sw

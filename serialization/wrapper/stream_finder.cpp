#include "serialization/wrapper/stream_finder.h"

#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/container/lz4.h"
#include "serialization/container/oodle.h"

#include <algorithm>

namespace sw {
namespace {

/// Fewer bytes can be a well-formed LZ4 block by chance.
constexpr std::size_t smallestRawBlock = 16;

/// A stream with nothing around it.
class BareStream final : public Container {
public:
    using Compress = std::function<Bytes(ByteView)>;

    /// `stored` is empty for one that is damaged.
    BareStream(const char* name, Slice stored, Slice plain, Compress compress)
        : m_name(name)
        , m_stored(std::move(stored))
        , m_plain(std::move(plain))
        , m_compress(std::move(compress))
    {
    }

    std::string name() const override { return m_name; }

    Result<Bytes> pack(ByteView payload, Progress*) const override
    {
        return !m_stored.view.empty() && sameBytes(payload, m_plain.view) ? toBytes(m_stored.view)
                                                                          : m_compress(payload);
    }

private:
    const char* m_name;
    Slice m_stored;
    Slice m_plain;
    Compress m_compress;
};

Unpacked bareStream(const char* name, const Slice& stored, Bytes bytes, BareStream::Compress compress)
{
    const Slice plain(std::move(bytes));
    return {std::make_shared<BareStream>(name, stored, plain, std::move(compress)), plain};
}

/// Whether a stream that does not end was a save until the file broke off. Any bytes may inflate a little.
bool breaksOff(const Inflated& stream, std::size_t written)
{
    const std::string_view plain = asText(stream.bytes);
    return stream.consumed >= written
        && ((stream.consumed >= 256 && plain.size() > stream.consumed) || plain.starts_with("GVAS")
            || plain.find(std::string_view("Property\0", 9)) != std::string_view::npos);
}

/// The pixels of a PNG file are a zlib stream too, under checksums of their own.
bool followsImageMark(ByteView bytes, std::size_t offset)
{
    return asText(bytes.first(offset)).ends_with("IDAT");
}

} // namespace

StreamFinder::StreamFinder(Slice file, const OpenOptions& options, std::span<const std::size_t> plainSizes)
    : m_file(std::move(file))
    , m_options(options)
    , m_plainSizes(plainSizes)
    , m_written(withoutFinalZeros(m_file.view).size())
{
}

std::optional<FoundStream> StreamFinder::at(std::size_t offset)
{
    std::optional<FoundStream> found = offset < m_written ? find(offset) : std::nullopt;
    if (found) {
        m_lastEnd = found->end;
        m_options.limits.used.bytes += found->inside ? found->plainSize : 0;
    }
    return found;
}

std::optional<FoundStream> StreamFinder::find(std::size_t offset)
{
    const ByteView rest = m_file.view.subspan(offset);
    if (atChunk(rest))
        return chunksAt(offset);
    if (atLz4Frame(rest))
        return lz4FrameAt(offset);
    if (const std::optional<Framing> framing = framingAt(rest);
        framing && !followsImageMark(m_file.view, offset)) {
        if (std::optional<FoundStream> found = deflatedAt(offset, *framing))
            return found;
    }
    return rawBlockAt(offset);
}

FoundStream StreamFinder::chunksAt(std::size_t offset) const
{
    const auto isDeclared = [&](std::size_t size) {
        Bytes word;
        appendNumber(word, static_cast<std::uint32_t>(size));
        return asText(m_file.view.first(offset)).find(asText(word), m_lastEnd) != std::string_view::npos
            || std::find(m_plainSizes.begin(), m_plainSizes.end(), size) != m_plainSizes.end();
    };
    const Result<ChunkSizes> sizes = measureChunks(m_file.view, offset, m_options.limits, isDeclared);
    if (!sizes)
        return {offset, m_file.view.size(), 0, sizes.error()};
    // Only a game that makes the call itself needs to know the size beforehand.
    const std::size_t end = offset + sizes->packed;
    return {offset, end, sizes->plain,
            unpackChunksAlone(m_file.sub(0, end), offset, isDeclared(sizes->plain), m_options)};
}

std::optional<FoundStream> StreamFinder::deflatedAt(std::size_t offset, Framing framing)
{
    const ByteView rest = m_file.view.subspan(offset);
    const std::size_t written = m_written - offset;
    Result<Inflated> inflated = inflateStream(rest, framing, m_options);
    // Zeros in place of the lost end inflate to anything.
    if (inflated && !inflated->complete && inflated->consumed > written)
        inflated = inflateStream(rest.first(written), framing, m_options);
    if (!inflated)
        return FoundStream{offset, m_file.view.size(), 0, inflated.error()};
    const std::size_t plainSize = inflated->bytes.size();
    if (!inflated->complete && !breaksOff(*inflated, written)) {
        m_wasted += plainSize + inflated->consumed;
        return std::nullopt;
    }
    Unpacked inside = bareStream(framing == Framing::Gzip ? "gzip" : "zlib",
                                 m_file.sub(offset, inflated->complete ? inflated->consumed : 0),
                                 std::move(inflated->bytes),
                                 [framing](ByteView plain) { return deflateStream(plain, framing); });
    if (!inflated->complete)
        inside.damage = brokenStreamError(m_written);
    return FoundStream{offset, inflated->complete ? offset + inflated->consumed : m_file.view.size(),
                       plainSize, std::move(inside)};
}

std::optional<FoundStream> StreamFinder::lz4FrameAt(std::size_t offset)
{
    Result<Inflated> frame = unpackLz4Frame(m_file.view.subspan(offset), m_options);
    if (!frame)
        return FoundStream{offset, m_file.view.size(), 0, frame.error()};
    if (!frame->complete && offset + frame->consumed >= m_written && frame->consumed > smallestRawBlock)
        return FoundStream{offset, m_file.view.size(), 0, brokenStreamError(m_written)};
    if (!frame->complete) {
        m_wasted += frame->consumed + 4096;
        return std::nullopt;
    }
    const Slice stored = m_file.sub(offset, frame->consumed);
    const std::size_t plainSize = frame->bytes.size();
    return FoundStream{offset, offset + frame->consumed, plainSize,
                       bareStream("lz4-frame", stored, std::move(frame->bytes),
                                  [stored](ByteView plain) { return packLz4Frame(plain, stored.view); })};
}

std::optional<FoundStream> StreamFinder::rawBlockAt(std::size_t offset)
{
    const auto wordBefore = [&](std::size_t distance) -> std::size_t {
        return offset < m_lastEnd + distance ? 0
                                             : load<std::uint32_t>(m_file.view.data() + offset - distance);
    };
    const std::size_t rest = m_file.view.size() - offset;
    // Both sizes in either order: as two words, as two before a mark, or as two of 64 bits.
    using Distances = std::pair<std::size_t, std::size_t>;
    for (const auto& [far, near] : {Distances{8, 4}, Distances{12, 8}, Distances{16, 8}}) {
        for (const auto& [packed, plain] : {Distances{near, far}, Distances{far, near}}) {
            if (std::optional<FoundStream> found = rawBlockOf(offset, wordBefore(packed), wordBefore(plain)))
                return found;
        }
    }
    for (const std::size_t plainSize : {wordBefore(4), wordBefore(8)}) {
        if (std::optional<FoundStream> found = rawBlockOf(offset, plainSize == rest ? 0 : rest, plainSize))
            return found;
    }
    // A size from elsewhere is for a block with no header of its own, or for one whose place is known.
    for (const std::size_t plainSize : m_plainSizes) {
        if (offset != 0 && m_options.route.empty())
            break;
        if (std::optional<FoundStream> found = rawBlockOf(offset, rest, plainSize))
            return found;
    }
    return std::nullopt;
}

std::optional<FoundStream> StreamFinder::rawBlockOf(std::size_t offset, std::size_t packedSize,
                                                    std::size_t plainSize)
{
    const std::size_t smallest = m_options.route.empty() ? smallestRawBlock : 1;
    if (packedSize < smallest || packedSize > m_file.view.size() - offset
        || plainSize + plainSize / 128 + 8 < packedSize)
        return std::nullopt;
    const Slice stored = m_file.sub(offset, packedSize);
    const bool isOodle =
        atOodleStream(stored.view) && measureOodleStream(stored.view, plainSize) == packedSize;
    if (!isOodle) {
        const Lz4Measure measure =
            plainSize / lz4Codec().worstRatio() <= packedSize ? measureLz4Block(stored.view) : Lz4Measure();
        if (measure.plainSize != plainSize) {
            m_wasted += measure.sequences / 4;
            return std::nullopt;
        }
    }
    const BlockCodec* codec = isOodle ? &oodleCodec() : &lz4Codec();
    Result<Bytes> plain = unpackBlock(*codec, stored.view, plainSize, m_options);
    if (!plain && plain.error().code() != ErrorCode::Other)
        return FoundStream{offset, offset + packedSize, plainSize, plain.error()};
    if (!plain) {
        m_wasted += packedSize;
        return std::nullopt;
    }
    return FoundStream{offset, offset + packedSize, plainSize,
                       bareStream(isOodle ? "oodle" : "lz4", stored, std::move(*plain),
                                  [codec](ByteView bytes) { return codec->compress(bytes); })};
}

bool hasStreamMark(ByteView bytes)
{
    return atChunk(bytes) || framingAt(bytes);
}

bool mayHoldStream(ByteView array)
{
    if (array.size() < smallestRawBlock)
        return false;
    const std::size_t reach = std::min(array.size() / 3, longestArrayHeader);
    for (std::size_t at = 0; at < reach; ++at) {
        constexpr Byte usualZlib = 0x78;
        const Byte first = array[at];
        if (at == 0 || first == usualZlib || first == 0x1F || first == 0xC1 || first == 0x04
            || (first & 0xBF) == 0x8C) {
            const ByteView rest = array.subspan(at);
            if (atChunk(rest) || atLz4Frame(rest) || atOodleStream(rest)
                || (beginsDeflated(rest) && !followsImageMark(array, at)))
                return true;
        }
        // An LZ4 block begins with bytes to copy.
        if (at % 4 == 0 && at <= 16 && first >= 0x10
            && measureLz4Block(array.subspan(at)).plainSize >= 2 * smallestRawBlock)
            return true;
    }
    return false;
}

} // namespace sw

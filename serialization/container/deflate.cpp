#include "serialization/container/deflate.h"

#include <algorithm>
#include <array>
#include <new>

#define ZLIB_CONST
#include <zlib.h>
#ifdef SAVEWRIGHT_LIBDEFLATE
#include <libdeflate.h>
#endif

namespace sw {
namespace {

constexpr int compressionLevel = 6;

int windowBitsFor(Framing framing)
{
    return framing == Framing::Gzip ? MAX_WBITS + 16 : MAX_WBITS;
}

class ZlibInflater {
public:
    ZlibInflater(ByteView packed, Framing framing)
    {
        if (inflateInit2(&m_stream, windowBitsFor(framing)) != Z_OK)
            throw std::bad_alloc();
        m_stream.next_in = packed.data();
        m_stream.avail_in = static_cast<uInt>(packed.size());
    }
    ~ZlibInflater() { inflateEnd(&m_stream); }
    ZlibInflater(const ZlibInflater& other)
    {
        if (inflateCopy(&m_stream, const_cast<z_stream*>(&other.m_stream)) != Z_OK)
            throw std::bad_alloc();
    }
    ZlibInflater& operator=(const ZlibInflater&) = delete;

    int fill(std::span<Byte> out)
    {
        Byte nowhere = 0; // zlib refuses a null buffer even when it is empty.
        m_stream.next_out = out.empty() ? &nowhere : out.data();
        m_stream.avail_out = static_cast<uInt>(out.size());
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        m_stream.next_out = nullptr;
        return status;
    }
    /// The size that the whole stream will have, or one past `most`. Nothing of it is kept.
    std::size_t sizeAhead(std::uint64_t most, const Progress* progress) const
    {
        ZlibInflater ahead(*this);
        Bytes scratch(std::size_t{256} << 10);
        while (ahead.fill(scratch) == Z_OK && ahead.produced() <= most && !isCancelled(progress)) {
        }
        return ahead.produced();
    }
    std::size_t consumed() const { return m_stream.total_in; }
    std::size_t produced() const { return m_stream.total_out; }

private:
    z_stream m_stream{};
};

} // namespace

std::optional<Framing> framingAt(ByteView bytes)
{
    constexpr Byte presetDictionary = 0x20;
    if (bytes.size() < 8)
        return std::nullopt;
    if (asText(bytes).starts_with("\x1F\x8B\x08"))
        return Framing::Gzip;
    if ((bytes[0] & 0x8F) == Z_DEFLATED && (bytes[0] * 256 + bytes[1]) % 31 == 0
        && (bytes[1] & presetDictionary) == 0)
        return Framing::Zlib;
    return std::nullopt;
}

bool couldInflateTo(std::uint64_t packedSize, std::uint64_t plainSize)
{
    return plainSize / greatestDeflateRatio <= packedSize;
}

Error brokenStreamError(std::uint64_t offset)
{
    return {.message = Core::tr("the compressed data is cut short, damaged, or not of its declared size"),
            .offset = offset};
}

bool beginsDeflated(ByteView bytes)
{
    const std::optional<Framing> framing = framingAt(bytes);
    if (!framing)
        return false;
    std::array<Byte, 512> start{};
    const int status = ZlibInflater(bytes.first(std::min(bytes.size(), start.size())), *framing).fill(start);
    return status == Z_OK || status == Z_STREAM_END;
}

Result<Inflated> inflateStream(ByteView packed, Framing framing, const OpenOptions& options)
{
    constexpr std::size_t longestStep = std::size_t{8} << 20;
    constexpr std::size_t mostUnmeasured = std::size_t{64} << 20;
    const std::uint64_t room = options.limits.room();
    ZlibInflater inflater(packed, framing);
    Bytes plain;
    bool mayOutgrow = couldInflateTo(packed.size(), room);
    for (int status = Z_OK;;) {
        if (isCancelled(options.progress))
            return cancelledError();
        const std::size_t done = plain.size();
        if (done > room)
            return tooLargeError(options.limits);
        if (status != Z_OK)
            return Inflated{std::move(plain), inflater.consumed(), status == Z_STREAM_END};
        if (mayOutgrow && done >= std::clamp<std::uint64_t>(room / 4, 4096, mostUnmeasured)) {
            const std::size_t size = inflater.sizeAhead(room, options.progress);
            if (size > room)
                return tooLargeError(options.limits);
            plain.reserve(size + longestStep);
            mayOutgrow = false;
        }
        plain.resize(done + std::clamp<std::size_t>(done, 4096, longestStep));
        status = inflater.fill(std::span(plain).subspan(done));
        plain.resize(inflater.produced());
    }
}

std::uint32_t crc32Of(ByteView bytes)
{
    return static_cast<std::uint32_t>(crc32(0, bytes.data(), static_cast<uInt>(bytes.size())));
}

std::uint32_t joinCrc32(std::uint32_t first, std::uint32_t second, std::size_t secondSize)
{
    return static_cast<std::uint32_t>(crc32_combine(first, second, static_cast<z_off_t>(secondSize)));
}

#ifdef SAVEWRIGHT_LIBDEFLATE

bool inflateExactly(ByteView packed, std::span<Byte> plain, Framing framing)
{
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor)
        throw std::bad_alloc();
    const auto decompress =
        framing == Framing::Gzip ? libdeflate_gzip_decompress_ex : libdeflate_zlib_decompress_ex;
    std::size_t consumed = 0;
    return decompress(decompressor.get(), packed.data(), packed.size(), plain.data(), plain.size(), &consumed,
                      nullptr)
        == LIBDEFLATE_SUCCESS
        && consumed == packed.size();
}

Bytes deflateStream(ByteView plain, Framing framing)
{
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(compressionLevel), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const auto compress = framing == Framing::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    Bytes packed(libdeflate_gzip_compress_bound(compressor.get(), plain.size()));
    packed.resize(compress(compressor.get(), plain.data(), plain.size(), packed.data(), packed.size()));
    return toBytes(packed); // Gives back the room for the worst case.
}

#else

bool inflateExactly(ByteView packed, std::span<Byte> plain, Framing framing)
{
    ZlibInflater inflater(packed, framing);
    return inflater.fill(plain) == Z_STREAM_END && inflater.produced() == plain.size()
        && inflater.consumed() == packed.size();
}

Bytes deflateStream(ByteView plain, Framing framing)
{
    constexpr int memoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, compressionLevel, Z_DEFLATED, windowBitsFor(framing), memoryLevel,
                     Z_DEFAULT_STRATEGY)
        != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> guard(&stream, deflateEnd);
    Bytes packed(deflateBound(&stream, static_cast<uLong>(plain.size())));
    stream.next_in = plain.data();
    stream.avail_in = static_cast<uInt>(plain.size());
    stream.next_out = packed.data();
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    return toBytes(ByteView(packed).first(stream.total_out));
}

#endif

} // namespace sw

#include "serialization/archive/reader.h"
#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/ems/ems.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sw::ems {
namespace {

constexpr std::string_view headerMagic = "EMSH";
constexpr std::string_view footerMagic = "EMSF";

std::uint32_t hashOf(ByteView bytes)
{
    return static_cast<std::uint32_t>(XXH3_64bits(bytes.data(), bytes.size()));
}

/// Passes the header, and returns whether it says that the content is compressed.
bool passHeader(Reader& in)
{
    in.skip(34); // The magic, and the numbers before the engine's branch.
    in.skipString();
    in.skip(16);
    const auto flags = in.read<std::uint32_t>();
    in.skip(4);
    return (flags & 1) != 0;
}

class EmsContainer final : public Container {
public:
    explicit EmsContainer(std::shared_ptr<const Container> chunks)
        : m_chunks(std::move(chunks))
    {
    }

    std::string name() const override { return m_chunks ? "ems+" + m_chunks->name() : "ems"; }
    std::string_view ownFormat() const override { return format_id::ems; }

    std::size_t headerSizeIn(ByteView payload) const override
    {
        Reader in(payload);
        passHeader(in);
        in.skip(4);
        return in.offset();
    }

    Result<Bytes> pack(ByteView payload, Progress* progress) const override
    {
        const std::size_t body = headerSizeIn(payload);
        Result<Bytes> content = toBytes(payload.subspan(body));
        if (m_chunks) {
            Bytes counted;
            appendNumber(counted, static_cast<std::uint32_t>(content->size()));
            append(counted, *content);
            content = m_chunks->pack(counted, progress);
            SW_TRY(content);
        }
        Bytes out = toBytes(payload.first(body - 4));
        appendNumber(out, static_cast<std::uint32_t>(content->size()));
        append(out, *content);
        append(out, asBytes(footerMagic));
        appendNumber(out, hashOf(*content));
        return out;
    }

private:
    std::shared_ptr<const Container> m_chunks; ///< Null if it is not compressed.
};

std::optional<Error> checkFooter(Reader in, ByteView content, ByteView file)
{
    if (asText(in.take(4)) != footerMagic || in.remaining() != 4)
        return in.remaining() > 4 && file.back() != 0
            ? Error{.message = Core::tr("expected the footer that ends the file"), .offset = in.offset()}
            : breaksOffError(file);
    if (in.read<std::uint32_t>() == hashOf(content))
        return std::nullopt;
    return Error{.message = Core::tr("the hash does not match the data, so the game would load its backup"),
                 .offset = in.offset() - 4};
}

Result<Unpacked> unpackContent(const Slice& file, const OpenOptions& options)
{
    Reader in(file.view);
    const bool isCompressed = passHeader(in);
    const std::uint32_t headerSize = in.offset();
    const auto size = in.read<std::uint32_t>();
    const ByteView content = in.take(std::min(size, in.remaining()));
    if (!in.ok() || (isCompressed && !atChunk(content)))
        return breaksOffError(file.view);
    const Slice upToFooter = file.sub(0, in.offset());
    const std::optional<Error> damage = checkFooter(in, content, file.view);
    if (!isCompressed)
        return Unpacked{std::make_shared<EmsContainer>(nullptr), upToFooter, damage};

    const Result<Unpacked> chunks = unpackChunksAlone(upToFooter, headerSize + 4, false, options);
    SW_TRY(chunks);
    Bytes payload = toBytes(file.view.first(headerSize));
    append(payload, chunks->payload.view);
    if (chunks->payload.view.size() < 4)
        return breaksOffError(file.view);
    return Unpacked{std::make_shared<EmsContainer>(chunks->container), Slice(std::move(payload)),
                    chunks->damage ? chunks->damage : damage, chunks->caution};
}

} // namespace

Unpacking unpack(const Slice& file, const OpenOptions& options)
{
    if (!asText(file.view).starts_with(headerMagic))
        return std::nullopt;
    return unpackContent(file, options);
}

} // namespace sw::ems

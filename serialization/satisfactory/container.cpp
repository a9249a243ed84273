#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/satisfactory/header.h"
#include "serialization/satisfactory/md5.h"
#include "serialization/satisfactory/satisfactory.h"

namespace sw::satisfactory {
namespace {

class SatisfactoryContainer final : public Container {
public:
    SatisfactoryContainer(std::shared_ptr<const Container> chunks, Slice packedBody)
        : m_chunks(std::move(chunks))
        , m_packedBody(std::move(packedBody))
    {
    }

    std::string name() const override { return std::string(containerName) + '+' + m_chunks->name(); }

    std::string_view ownFormat() const override { return format_id::satisfactory; }

    std::size_t headerSizeIn(ByteView payload) const override
    {
        return peekHeader(payload).value_or(Header()).size;
    }

    Result<Bytes> pack(ByteView payload, Progress* progress) const override
    {
        return packEdited(payload, {}, progress);
    }

    Result<Bytes> packEdited(ByteView payload, const Movement& movement, Progress* progress) const override
    {
        const std::optional<Header> header = peekHeader(payload);
        if (!header)
            return Core::tr("the header would not read back, so nothing was written");
        const Result<Bytes> body = m_chunks->packEdited(payload.subspan(header->size), movement, progress);
        SW_TRY(body);
        Bytes file = toBytes(payload.first(header->size));
        if (header->hashAt && !sameBytes(*body, m_packedBody.view))
            store(file.data() + *header->hashAt, md5(*body));
        append(file, *body);
        return file;
    }

private:
    std::shared_ptr<const Container> m_chunks;
    Slice m_packedBody;
};

} // namespace

Unpacking unpack(const Slice& file, const OpenOptions& options)
{
    if (breaksOffInHeader(file.view))
        return breaksOffError(file.view);
    const std::optional<Header> header = peekHeader(file.view);
    Unpacking unpacked = header ? unpackChunks(file, header->size, options) : std::nullopt;
    if (unpacked && *unpacked)
        (*unpacked)->container =
            std::make_shared<SatisfactoryContainer>((*unpacked)->container, file.sub(header->size));
    return unpacked;
}

} // namespace sw::satisfactory

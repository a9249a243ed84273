#include "serialization/unreal/gvas.h"

#include "serialization/unreal/embedded_properties.h"
#include "serialization/unreal/file_reading.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/object_start.h"
#include "serialization/wrapper/unknown_data.h"

namespace sw::unreal {
namespace {

/// Whether `bytes` are the first bytes of a tag, and the file ends there.
bool breaksOffInFirstTag(ByteView bytes)
{
    constexpr std::size_t longestLead = 128;
    return bytes.size() < listEndSize
        || (bytes.size() < longestLead && load<std::uint32_t>(bytes.data()) < longestLead
            && bytes.size() < load<std::uint32_t>(bytes.data()) + std::size_t{32});
}

void readGvasBody(FileReading& file, const Dialect& declared)
{
    const std::uint32_t begin = file.in.offset();
    const ByteView body = file.in.rest();
    if (atTag(body) || atListEnd(body)) {
        // Some engine builds write tags that their package version does not announce.
        const std::optional<ObjectStart> start = findObjectStart(file.impl, file.in, declared);
        file.readRootObject(start ? start->dialect : declared, 0);
    } else if (readEmbeddedProperties(file, declared)) {
        return;
    } else if (breaksOffInFirstTag(body)) {
        file.readRootObject(declared, 0);
    } else {
        file.info.undecoded = Error{.message = describeUnknown(body), .offset = begin};
        file.builder.opaque({.name = "@body", .type = {"Bytes"}}, *file.info.undecoded, begin, begin,
                            file.in.end());
        file.cautionAbout(body.size());
        file.closeRoot({});
    }
}

} // namespace

Reading readGvas(const Slice& payload, const OpenOptions& options)
{
    if (!startsWithGvas(payload.view))
        return std::nullopt;
    FileReading file(payload, options, format_id::gvas);
    const SegmentBuilder::Mark start = file.builder.mark();
    if (const std::optional<GvasHeader> header = readGvasHeader(file.impl, file.in)) {
        file.info.engine = header->engine;
        file.info.saveClass = header->saveClass;
        readGvasBody(file, header->dialect);
    } else {
        file.impl.keepRest(file.in, start, 0, Mode::Truncated);
        file.closeRoot({.broken = true});
    }
    return file.finish();
}

} // namespace sw::unreal

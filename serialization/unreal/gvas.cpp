#include "serialization/unreal/gvas.h"

#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/unreal/broken_data.h"
#include "serialization/unreal/embedded_properties.h"
#include "serialization/unreal/file_reading.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/object_start.h"
#include "serialization/wrapper/length_words.h"
#include "serialization/wrapper/unknown_data.h"

namespace sw::unreal {
namespace {

void readGvasBody(FileReading& file, const Dialect& declared)
{
    const std::uint32_t begin = file.in.offset();
    const ByteView body = file.in.rest();
    if (atProperties(body)) {
        // Some engine builds write tags that their package version does not announce.
        const std::optional<ObjectStart> start = findObjectStart(file.impl, file.in, declared);
        const Dialect& dialect = start ? start->dialect : declared;
        file.readRootObject(
            dialect, 0,
            file.addPrefix(Prefix(file.builder.bytes(), 0, 0), begin, file.impl.cache(dialect).listCodec()));
    } else if (file.keepsBody || !readEmbeddedProperties(file, declared)) {
        file.info.damage = findBrokenChunks(file.builder.bytes(), begin);
        file.info.undecoded = Error{.message = describeUnknown(body), .offset = begin};
        file.builder.opaque({.name = bodyName, .type = {"Bytes"}}, *file.info.undecoded, begin, begin,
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
    const std::optional<GvasHeader> header = readGvasHeader(file.impl, file.in);
    const bool breaksOff = breaksOffInGvasHeader(payload.view);
    // Zeros in place of the header's end read as a header with no class, or with zeros in its name.
    if (header && !(breaksOff && (header->saveClass.empty() || header->saveClass.back() == '\0'))) {
        file.info.engine = header->engine;
        file.info.saveClass = header->saveClass;
        readGvasBody(file, header->dialect);
    } else if (breaksOff) {
        file.keepAllAsBroken(breaksOffError(payload.view));
    } else {
        // A game may have changed the header. Whole properties after it show that the file is sound.
        const Error why = file.in.error();
        if (Reading behindHeader = readWrapped(payload, options))
            return behindHeader;
        file.keepAllAsBroken(why);
    }
    return file.finish();
}

} // namespace sw::unreal

#include "serialization/unreal/input_settings.h"

#include "serialization/unreal/file_reading.h"

namespace sw::unreal {
namespace {

/// The settings have no GUID, and are of version 1.
constexpr std::string_view settingsStart{"\0\0\0\0\1\0\0\0", 8};
/// Nor has a profile.
constexpr std::string_view profileEnd{"\0\0\0\0\n\0\0\0ObjectEnd\0", 18};

bool readProfileObject(FileReading& file, const Dialect& dialect, const Shape& shape)
{
    const SegmentBuilder::Mark mark = file.builder.mark();
    const std::uint32_t begin = file.in.offset();
    file.in.skip(dialect.controlByte() ? 1 : 0);
    const std::uint32_t body = file.in.offset();
    if (!file.reader.readProperties(file.in, dialect))
        return false;
    const std::uint32_t tail = file.in.offset();
    if (!file.in.skip(listEndSize) || asText(file.in.take(profileEnd.size())) != profileEnd)
        return false;
    file.builder.branch(shape, mark, begin, body, tail, file.in.offset());
    return true;
}

} // namespace

Reading readInputSettings(const Slice& trailer, const Dialect& dialect, const OpenOptions& options)
{
    if (!asText(trailer.view).starts_with(settingsStart) || !asText(trailer.view).ends_with(profileEnd))
        return std::nullopt;
    FileReading file(trailer, options, format_id::properties);
    file.in.skip(settingsStart.size());
    const std::uint32_t count = file.in.readCount();
    const std::uint32_t body = file.in.offset();
    // The two lists go together, so neither can be resized.
    const auto readList = [&](const char* name, const char* element, const auto& readElement) {
        const SegmentBuilder::Mark mark = file.builder.mark();
        const std::uint32_t begin = file.in.offset();
        for (std::uint32_t index = 0; index < count; ++index) {
            if (!readElement())
                return false;
        }
        file.builder.branch(
            file.builder.addShape({.name = name, .type = {"Array", {{element}}}, .kind = Kind::Array}), mark,
            begin, begin, file.in.offset(), file.in.offset());
        return true;
    };
    const Shape& object = file.builder.addShape(
        {.type = {"Properties"}, .resizable = true, .branch = propertyListCodec(dialect)});
    const bool fits = readList("Profiles", "KeyProfile",
                               [&] { return file.reader.readValue(file.in, {}, {"KeyProfile"}, dialect); })
        && readList("Objects", "Properties", [&] { return readProfileObject(file, dialect, object); })
        && file.in.expectEnd();
    if (!fits && !file.builder.stopped())
        return std::nullopt;
    file.closeRoot({}, body);
    return file.finish();
}

} // namespace sw::unreal

#include "serialization/rama/rama.h"

#include "serialization/rama/records.h"

namespace sw::rama {
namespace {

constexpr std::int32_t newestVersion = 7;

bool readHeader(plugin::PluginReading& file)
{
    const plugin::PluginReading::Start start = file.start();
    return file.field("Version", {"Int"}, unreal::Decides) && file.readPackageVersions()
        && file.readEngineVersion() && file.close(file.builder.addShape(headerShape()), start, 0);
}

/// Returns what salvage has to add to a file that is broken.
Bytes readRecords(plugin::PluginReading& file, RecordReader& records, const Style& style)
{
    const auto breakAt = [&file](const plugin::PluginReading::Start& start, std::size_t zeros) {
        if (!file.isBroken())
            file.keepRest(start);
        return Bytes(zeros, Byte{0});
    };
    plugin::PluginReading::Start start = file.start();
    if (style.hasStaticObject()) {
        if (!file.field("HasStaticObject", {"Bool"}, unreal::Decides))
            return breakAt(start, 5);
        if (file.in.since(start.begin)[0] != 0 && !records.readStaticObject())
            return breakAt(start, file.isBroken() ? 4 : 5);
    }
    start = file.start();
    if (!records.readActors())
        return breakAt(start, file.isBroken() ? 0 : 4);
    start = file.start();
    return file.in.expectEnd() ? Bytes() : breakAt(start, 0);
}

bool readFile(plugin::PluginReading& file, Style style)
{
    const plugin::PluginReading::Start root = file.start();
    const bool hasHeader =
        readHeader(file) && (!style.hasLevels() || file.field("StreamingLevels", {"Array", {{"Str"}}}));
    if (!hasHeader) {
        constexpr std::uint32_t longestHeader = 4096;
        file.keepRest(root);
        file.closeBroken({.type = {"SaveGame"}}, root, 0);
        return style.version == newestVersion && file.in.end() < longestHeader;
    }
    style.dialect = file.dialect;
    RecordReader records(file, style);
    const plugin::PluginReading::Start body = file.start();
    records.setPass(RecordReader::Pass::Survey);
    readRecords(file, records, style);
    // Other games begin their files with the engine's versions too.
    const bool mayBeFlag = body.begin == file.in.end() || file.payload.view[body.begin] <= 1;
    if (file.isBroken() && !records.sawProperty() && !(style.version == newestVersion && mayBeFlag))
        return false;

    file.backTo(body);
    file.info.damage.reset();
    records.setPass(RecordReader::Pass::Build);
    const Bytes ending = readRecords(file, records, style);
    if (file.isBroken())
        file.closeBroken({.type = {"SaveGame"}, .holdsOffsets = true}, root, 0, ending);
    else
        file.closeRoot({.holdsOffsets = true});
    return true;
}

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    Reader in(payload.view);
    const auto version = in.read<std::int32_t>();
    if (version < 1 || version > newestVersion || !plugin::atVersions(in.rest()))
        return std::nullopt;
    return plugin::readMindingZeros(payload, options, format_id::rama, [&](plugin::PluginReading& file) {
        return readFile(file, {.version = version, .schema = options.schema});
    });
}

} // namespace sw::rama

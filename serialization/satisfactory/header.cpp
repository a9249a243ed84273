#include "serialization/satisfactory/header.h"

#include "serialization/container/chunks.h"
#include "serialization/container/damage.h"
#include "serialization/satisfactory/game_types.h"
#include "serialization/unreal/reader_impl.h"

namespace sw::satisfactory {
namespace {

using unreal::Decides;

/// Blueprint headers are numbered from 1, and saves were past this before they were compressed.
constexpr std::int32_t firstSaveHeaderVersion = 6;

void transferSaveHeader(unreal::Transfer& ar, std::int64_t version, const Reader& in, Header& header)
{
    if (version >= 14)
        ar.field("SaveName", "Str");
    for (const char* text : {"MapName", "MapOptions", "SessionName"})
        ar.field(text, "Str");
    ar.field("PlayDurationSeconds", "Int");
    ar.field("SaveDateTime", "DateTime");
    ar.field("SessionVisibility", "Byte");
    if (version >= 7)
        ar.field("EditorObjectVersion", "Int", Decides);
    if (version >= 8) {
        ar.field("ModMetadata", "Str");
        ar.field("IsModdedSave", "Int");
    }
    if (version >= 10)
        ar.field("SaveIdentifier", "Str");
    if (version >= 11)
        ar.field("IsPartitionedWorld", "Bool32", Decides);
    if (version >= 12 && ar.field("HasSaveDataHash", "Bool32", Decides) != 0) {
        header.hashAt = in.offset();
        ar.field("SaveDataHash", "Guid", unreal::Derived);
    }
    if (version >= 13)
        ar.field("IsCreativeModeEnabled", "Bool32");
}

void transferBlueprintHeader(unreal::Transfer& ar, const Reader& in, Header& header)
{
    ar.field("Dimensions", "IntVector");
    ar.field("Costs", "Array(ItemCost)");
    ar.field("Recipes", "Array(Object)");
    if (header.saveVersion >= VersionData) {
        const std::uint32_t begin = in.offset();
        ar.field("VersionData", "VersionData");
        header.versionData = in.since(begin);
    }
}

bool areVersions(std::int32_t headerVersion, std::int32_t saveVersion)
{
    constexpr std::int32_t highest = 200;
    return headerVersion >= 1 && headerVersion <= highest && saveVersion >= Compressed
        && saveVersion <= highest;
}

} // namespace

std::optional<Header> readHeader(unreal::PropertyReader& reader, Reader& in)
{
    Reader versions = in;
    const auto headerVersion = versions.read<std::int32_t>();
    Header header{headerVersion < firstSaveHeaderVersion, versions.read<std::int32_t>()};
    if (!areVersions(headerVersion, header.saveVersion))
        return std::nullopt;

    SegmentBuilder& builder = reader.impl().builder();
    const SegmentBuilder::Mark mark = builder.mark();
    const auto transfer = [&](unreal::Transfer& ar) {
        ar.field("HeaderVersion", "Int", Decides);
        ar.field("SaveVersion", "Int", Decides);
        ar.field("BuildVersion", "Int");
        if (header.isBlueprint)
            transferBlueprintHeader(ar, in, header);
        else
            transferSaveHeader(ar, headerVersion, in, header);
    };
    unreal::Form& form = reader.impl().cache(dialectOf(header.saveVersion)).form({"Header"});
    if (!reader.impl().readFields(in, form, transfer, unreal::Mode::Strict))
        return std::nullopt;
    header.size = in.offset();
    builder.branch(builder.addShape(headerShape()), mark, 0, 0, header.size, header.size);
    return header;
}

std::optional<Header> peekHeader(ByteView bytes)
{
    SegmentBuilder scratch(Slice(nullptr, bytes));
    unreal::PropertyReader reader(scratch);
    Reader in(bytes);
    return readHeader(reader, in);
}

bool breaksOffInHeader(ByteView file)
{
    const std::string_view start = asText(file).substr(0, 256);
    const bool namesTheGame = start.find("Persistent_Level") != std::string_view::npos
        || start.find("/Game/FactoryGame/") != std::string_view::npos;
    if (!namesTheGame || !areVersions(load<std::int32_t>(file.data()), load<std::int32_t>(file.data() + 4)))
        return false;
    if (const std::optional<Header> header = peekHeader(file))
        return withoutFinalZeros(file).size() < header->size + 8;
    return asText(file).find(chunkTag) == std::string_view::npos;
}

} // namespace sw::satisfactory

#include "serialization/asset/package_summary.h"

#include "serialization/archive/fstring.h"
#include "serialization/unreal/gvas_header.h"

#include <array>

namespace sw::asset {
namespace {

constexpr std::uint32_t packageMagic = 0x9E2A83C1;
constexpr std::uint32_t cookedFlag = 0x8000'0000;
/// Older packages lack the engine's version. Newer ones than these may lie in any way.
constexpr std::int32_t oldestUe4Version = 336, newestUe4Version = 522, newestUe5Version = 1018;
constexpr std::int32_t oldestLayout = -3, newestLayout = -9;

using CustomKey = std::array<std::uint32_t, 4>;
constexpr std::array<std::pair<CustomKey, std::int32_t CustomVersions::*>, 6> customKeys{{
    {{0xCFFC743F, 0x43B04480, 0x939114DF, 0x171D2073}, &CustomVersions::framework},
    {{0x375EC13C, 0x06E448FB, 0xB50084F0, 0x262A717E}, &CustomVersions::core},
    {{0xE4B068ED, 0xF49442E9, 0xA231DA0B, 0x2E46BB41}, &CustomVersions::editor},
    {{0x9C54D522, 0xA8264FBE, 0x94210746, 0x61B482D0}, &CustomVersions::release},
    {{0xB0D832E4, 0x1F894F0D, 0xACCF7EB7, 0x36FD4AA2}, &CustomVersions::blueprints},
    {{0xD89B5E42, 0x24BD4D46, 0x8412ACA8, 0xDF641779}, &CustomVersions::ue5Release},
}};

Error cookedError()
{
    return {Core::tr("this package is cooked, so it lacks the editor's data; use the project's own file")};
}

void readCustomVersions(Reader& in, std::int32_t layout, PackageSummary& summary)
{
    const std::uint32_t begin = in.offset();
    for (std::uint32_t count = in.readCount(20); count > 0 && in.ok(); --count) {
        const auto key = in.read<CustomKey>();
        const auto version = in.read<std::int32_t>();
        if (layout >= -5)
            in.skipString();
        for (const auto& [known, field] : customKeys) {
            if (key == known)
                summary.custom.*field = version;
        }
    }
    summary.dialect = unreal::Dialect::ofPackage(summary.ue4, summary.ue5);
    unreal::applyCustomVersions(summary.dialect, in.since(begin));
    // Unlike a save, a package lists only the custom versions that it used.
    summary.dialect.invariantStrings = summary.custom.editor >= 32;
}

TablePlace readPlace(Reader& in)
{
    const auto count = in.read<std::uint32_t>();
    return {count, in.read<std::uint32_t>()};
}

void readPlaces(Reader& in, PackageSummary& summary)
{
    summary.names = readPlace(in);
    if (summary.ue5 >= 1008)
        summary.softPaths = readPlace(in);
    if (summary.ue4 >= 516)
        in.skipString(); // The localisation id.
    in.skip(summary.ue4 >= 459 ? 8 : 0);
    summary.exports = readPlace(in);
    summary.imports = readPlace(in);
    in.skip(summary.ue5 >= 1015 ? 16 : 0);
    if (summary.ue5 >= 1014)
        summary.metadataOffset = in.read<std::uint32_t>();
    summary.dependsOffset = in.read<std::uint32_t>();
}

/// Passes the other tables' places, the GUIDs, the generations and the engine's versions.
void skipToRegistryOffset(Reader& in, std::int32_t layout, const PackageSummary& summary)
{
    const std::int32_t ue4 = summary.ue4;
    in.skip((ue4 >= 384 ? 8 : 0) + (ue4 >= 510 ? 4 : 0) + 4 + (summary.ue5 >= 1018 ? 8 : 0));
    in.skip((summary.ue5 < 1016 ? 16 : 0) + (ue4 >= 518 ? 16 : 0) + (ue4 == 518 || ue4 == 519 ? 16 : 0));
    in.skip(std::uint64_t{in.readCount(8)} * 8);
    for (int versions = ue4 >= 444 ? 2 : 1; versions > 0; --versions) {
        in.skip(10);
        in.skipString();
    }
    in.skip(4);
    if (in.read<std::int32_t>() != 0)
        in.fail(Core::tr("the package is compressed, as only cooked ones are"));
    in.skip(4);
    for (std::uint32_t count = in.readCount(4); count > 0 && in.ok(); --count)
        in.skipString();
    in.skip(layout > -7 ? 4 : 0);
}

} // namespace

PackageFile PackageFile::of(const Slice& bytes)
{
    return {bytes.view.size(), [bytes](std::uint64_t offset, std::uint32_t size) -> Result<Slice> {
                return bytes.sub(static_cast<std::size_t>(offset), size);
            }};
}

bool isLfsPointer(ByteView start)
{
    return asText(start).starts_with("version https://");
}

Error lfsPointerError()
{
    return {Core::tr("this is a Git LFS pointer, not the file itself; fetch it with git lfs pull")};
}

Error errorAt(const Reader& in, std::uint64_t offset)
{
    Error error = in.error();
    error.offset = error.offset.value_or(0) + offset;
    return error;
}

Result<PackageSummary> readSummary(ByteView start)
{
    if (isLfsPointer(start))
        return lfsPointerError();
    Reader in(start);
    if (in.read<std::uint32_t>() != packageMagic)
        return Core::tr("this is not an Unreal package");

    PackageSummary summary;
    const auto layout = in.read<std::int32_t>();
    in.skip(layout != -4 ? 4 : 0);
    summary.ue4 = in.read<std::int32_t>();
    summary.ue5 = layout <= -8 ? in.read<std::int32_t>() : 0;
    in.skip(4);
    if (!in.ok())
        return in.error();
    if (summary.ue4 == 0)
        return cookedError();
    if (layout > oldestLayout || layout < newestLayout || summary.ue4 < oldestUe4Version
        || summary.ue4 > newestUe4Version || summary.ue5 > newestUe5Version)
        return Core::tr("package version %1 is not known; those of UE 4.6 to 5.6 are")
            .arg(summary.ue5 != 0 ? summary.ue5 : summary.ue4);

    if (summary.ue5 >= 1016) {
        in.skip(20); // A hash.
        summary.headerSize = in.read<std::uint32_t>();
    }
    readCustomVersions(in, layout, summary);
    if (summary.ue5 < 1016)
        summary.headerSize = in.read<std::uint32_t>();
    in.skipString();
    if ((in.read<std::uint32_t>() & cookedFlag) != 0)
        return cookedError();
    readPlaces(in, summary);
    skipToRegistryOffset(in, layout, summary);
    summary.registryOffset = in.read<std::uint32_t>();

    for (const std::uint32_t offset :
         {summary.names.offset, summary.softPaths.offset, summary.exports.offset, summary.imports.offset,
          summary.metadataOffset, summary.registryOffset}) {
        if (offset > summary.headerSize)
            in.fail(Core::tr("a table lies outside the package's header"));
    }
    if (!in.ok())
        return in.error();
    return summary;
}

Result<std::vector<RegistryEntry>> readRegistry(ByteView bytes, const PackageSummary& summary)
{
    Reader in(bytes);
    in.skip(summary.ue4 >= 521 ? 8 : 0);
    std::vector<RegistryEntry> entries;
    for (std::uint32_t count = in.readCount(12); count > 0 && in.ok(); --count) {
        RegistryEntry& entry = entries.emplace_back();
        entry.name = in.readString();
        entry.className = in.readString();
        for (std::uint32_t tags = in.readCount(8); tags > 0 && in.ok(); --tags) {
            const std::uint32_t begin = in.offset();
            const std::string_view key = in.skipString() ? peekFString(in.since(begin)).value_or("") : "";
            entry.generatesClass = entry.generatesClass || key == "GeneratedClass";
            if (key == "PrimaryAssetType")
                entry.primaryType = in.readString();
            else if (key == "PrimaryAssetName")
                entry.primaryName = in.readString();
            else
                in.skipString();
        }
    }
    if (!in.ok())
        return errorAt(in, summary.registryOffset);
    return entries;
}

} // namespace sw::asset

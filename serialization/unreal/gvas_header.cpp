#include "serialization/unreal/gvas_header.h"

#include "serialization/unreal/broken_data.h"
#include "serialization/unreal/reader_impl.h"

namespace sw::unreal {
namespace {

using VersionKey = std::array<std::uint32_t, 4>;
constexpr VersionKey editorKey{0xE4B068ED, 0xF49442E9, 0xA231DA0B, 0x2E46BB41};
constexpr VersionKey releaseStreamKey{0xD89B5E42, 0x24BD4D46, 0x8412ACA8, 0xDF641779};
constexpr VersionKey fortniteMainKey{0x601D1886, 0xAC644F84, 0xAA16D3DE, 0x0DEAC7D6};
constexpr VersionKey instancedStructKey{0xE21E1CAA, 0xAF47425E, 0x89BF6AD4, 0x4C44A8BB};

/// Finds the key wherever it is, which serves every format of the list.
std::optional<std::int32_t> customVersion(ByteView entries, const VersionKey& key)
{
    const std::size_t at = asText(entries).find({reinterpret_cast<const char*>(key.data()), sizeof(key)});
    if (at == std::string_view::npos || entries.size() - at < sizeof(key) + 4)
        return std::nullopt;
    return load<std::int32_t>(entries.data() + at + sizeof(key));
}

/// Games invent save-game versions, so above the known ones the number itself must tell.
bool hasUe5Version(std::int64_t saveGameVersion, ByteView afterUe4)
{
    if (saveGameVersion <= 3 || afterUe4.size() < 4)
        return saveGameVersion >= 3;
    const auto number = load<std::int32_t>(afterUe4.data());
    return number == 0 || (number >= 1000 && number < 0x10000);
}

} // namespace

std::string engineVersionText(const Byte* version)
{
    const auto part = [version](std::size_t index) {
        return std::to_string(load<std::uint16_t>(version + 2 * index));
    };
    return part(0) + '.' + part(1) + '.' + part(2);
}

void applyCustomVersions(Dialect& dialect, ByteView entries)
{
    if (const std::optional<std::int32_t> editor = customVersion(entries, editorKey)) {
        dialect.invariantStrings = *editor >= 32;
        dialect.signOption = *editor >= 21;
    }
    if (const std::optional<std::int32_t> stream = customVersion(entries, releaseStreamKey))
        dialect.wideTextIntegers = *stream >= 12;
    if (dialect.softPaths == Dialect::SoftPaths::PackageAssetAndSubPath
        && customVersion(entries, fortniteMainKey) >= 192)
        dialect.softPaths = Dialect::SoftPaths::Utf8SubPath;
    if (customVersion(entries, instancedStructKey))
        dialect.versionedInstancedStructs = true;
}

bool hasCustomVersions(ByteView afterEngineVersion)
{
    // Their format is a smaller number than the length of any class name.
    const bool isName = !afterEngineVersion.empty() && afterEngineVersion[0] > 3;
    return !isName || !passBrokenName(afterEngineVersion);
}

bool atProperties(ByteView body)
{
    const bool hasControlByte = body.size() > 1 && body[0] == 0 && body[1] != 0;
    return atTag(body) || atListEnd(body) || breaksOffInTag(body.subspan(hasControlByte ? 1 : 0));
}

GvasVersions transferGvasHeader(Transfer& ar, bool hasUe5, bool hasCustom)
{
    GvasVersions versions;
    const std::int64_t saveGameVersion = ar.field("SaveGameVersion", "Int", Decides);
    versions.ue4 = static_cast<std::int32_t>(ar.field("PackageVersionUE4", "Int", Decides));
    if (hasUe5)
        versions.ue5 = static_cast<std::int32_t>(ar.field("PackageVersionUE5", "Int", Decides));
    ar.field("EngineVersion", "EngineVersion");
    if (saveGameVersion >= 2 && hasCustom) {
        const std::int64_t format = ar.field("CustomVersionFormat", "Int", Decides);
        ar.field("CustomVersions",
                 format == 1       ? "Array(NamedCustomVersion)"
                     : format == 2 ? "Array(NumberedCustomVersion)"
                                   : "Array(CustomVersion)");
    }
    versions.saveClass = ar.string("SaveGameClassName", "Str");
    return versions;
}

std::optional<GvasHeader> readGvasHeader(PropertyReader::Impl& reader, Reader& in)
{
    const std::uint32_t begin = in.offset();
    const SegmentBuilder::Mark mark = reader.builder().mark();
    in.skip(gvasMagic.size());
    const std::uint32_t body = in.offset();
    const bool hasUe5 =
        in.remaining() >= 8 && hasUe5Version(load<std::int32_t>(in.rest().data()), in.rest().subspan(8));
    Reader ahead = in;
    ahead.skip(hasUe5 ? 22 : 18); // The numbers before the engine's branch.
    const bool hasCustom = !ahead.skipString() || hasCustomVersions(ahead.rest());
    Form& form = reader.cache({}).form({"Header"});
    GvasVersions versions;
    if (!reader.readFields(
            in, form, [&](Transfer& ar) { versions = transferGvasHeader(ar, hasUe5, hasCustom); },
            Mode::Strict))
        return std::nullopt;

    const std::string engine = engineVersionText(in.since(body).data() + (hasUe5 ? 12 : 8));
    // A game that counts its own changes on from its engine's last package version lacks the later features.
    constexpr std::int32_t lastOfEngine411 = 498;
    if (!hasCustom && engine.starts_with("4.11."))
        versions.ue4 = std::min(versions.ue4, lastOfEngine411);
    GvasHeader header{Dialect::ofPackage(versions.ue4, versions.ue5), engine, versions.saveClass};
    applyCustomVersions(header.dialect, in.since(body));

    const std::uint32_t tail = in.offset();
    if (header.dialect.controlByte() && in.remaining() > 2) {
        const std::uint32_t controlSize = (in.rest()[0] & 0x02) != 0 ? 2 : 1;
        const ByteView list = in.rest().subspan(controlSize);
        in.skip(atTag(list) || atListEnd(list) ? controlSize : 0);
    }
    const Shape& shape =
        reader.variant(*form.shape, nullptr, "header", [](Shape& outline) { outline = headerShape(); });
    reader.builder().branch(shape, mark, begin, body, tail, in.offset());
    return header;
}

} // namespace sw::unreal

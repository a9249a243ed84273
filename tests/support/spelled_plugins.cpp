#include "tests/support/spelled_plugins.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sw::test::spelled {
namespace {

using namespace wire;

Data u16(int value)
{
    return i32(value).substr(0, 2);
}

Data engineVersion(int major, int minor)
{
    return u16(major) + u16(minor) + u16(2) + i32(0) + str("++UE+Release");
}

/// Rotation, translation and scale as ten doubles.
Data packedTransform(double x)
{
    return f64(0) + f64(0) + f64(0) + f64(1) + f64(x) + f64(20) + f64(30) + f64(1) + f64(1) + f64(1);
}

/// The offset of the byte after `content`, and then `content`.
void appendWithEnd(Data& file, const Data& content)
{
    file += i64(std::ssize(file) + 8 + std::ssize(content)) + content;
}

void appendRamaActor(Data& file, std::string_view label, float x)
{
    const auto property = [&file](std::string_view name, const Data& value) {
        file += str(name);
        appendWithEnd(file, value);
    };
    const std::size_t endAt = file.size();
    file += i64(0) + str("BP_Chest_C") + str("/Game/BP_Chest.BP_Chest_C") + Data(16, '\0') + i32(0)
        + str("PersistentLevel") + i64(4);
    property("RamaSave_PersistentActorUniqueID", Data(16, '\0'));
    property("RamaSave_SaveTags", i32(0));
    property("RamaSave_SavePhysicsData", u8(0));
    property("OwningActorTransform",
             structTag("Rotation", "Quat", f32(0) + f32(0) + f32(0) + f32(1))
                 + structTag("Translation", "Vector", f32(x) + f32(20) + f32(30))
                 + structTag("Scale3D", "Vector", f32(1) + f32(1) + f32(1)) + none());
    file += i64(2);
    property("Label", str(label));
    property("Coins", i32(12));
    file += i64(0);
    file.replace(endAt, 8, i64(std::ssize(file)));
}

Data chunk(std::string_view tag, const Data& content)
{
    return Data(tag) + counted(content);
}

Data spudMetadata(const Data& classNames, const Data& classes, const Data& propertyNames)
{
    return chunk("META",
                 chunk("VERS", i32(0)) + chunk("CNIX", classNames) + chunk("CLST", classes)
                     + chunk("PNIX", propertyNames));
}

Data spudChest(std::string_view label, double x)
{
    const Data atRest(std::size_t{9} * 8, '\0');
    return chunk("CORA", counted(u16(1) + u8(0) + packedTransform(x) + atRest))
        + chunk("PROP", i32(2) + i32(0) + i32(std::ssize(str(label))) + counted(str(label) + i32(12)));
}

/// Each character less one, with no terminator.
Data emsId(Data text)
{
    for (char& letter : text)
        --letter;
    return counted(text);
}

} // namespace

Data ramaPayload(std::string_view label)
{
    Data file = i32(7) + i32(522) + engineVersion(4, 27) + i32(1) + str("Cave=True") + u8(0) + i32(2);
    appendRamaActor(file, label, 10);
    appendRamaActor(file, "Spare", 500);
    return file;
}

Data spudSave(std::string_view label, int version)
{
    constexpr int stringType = 30;
    constexpr int intType = 6;
    const Data title = i32(2) + u8(255) + i32(1) + str("First");
    const Data info = chunk("INFO", u16(version) + title + str("2025-01-02T03:04:05.000Z"));
    const Data global = chunk("GLOB", str("Cave") + spudMetadata(i32(0), {}, i32(0)) + chunk("GOBS", {}));
    const Data className = str("/Script/Game.Chest");
    const Data definition = chunk(
        "CDEF", className + u16(2) + i32(0) + i32(-1) + u16(stringType) + i32(1) + i32(-1) + u16(intType));
    const Data placed =
        chunk("NOBJ", (version >= 4 ? i32(0) : Data()) + str("Chest_1") + spudChest(label, 10));
    const Data spawned =
        chunk("SPWN", i32(0) + hex("0102030405060708090a0b0c0d0e0f10") + spudChest("Spare", 500));
    const Data level = chunk(
        "LEVL",
        str("Cave") + spudMetadata(i32(1) + className, definition, i32(2) + str("Label") + str("Coins"))
            + chunk("LATS", placed) + chunk("SATS", spawned) + chunk("DATS", chunk("KILL", str("Wall_3"))));
    return chunk("SAVE", info + global + chunk("LVLS", level));
}

Data emsLevel(std::string_view label, int generation)
{
    const auto body = [generation](const Data& properties) {
        const Data before = generation == 3 ? "TJBO" + i32(2) + i32(522) + i32(1009) : Data();
        const Data after = generation == 2 ? hex("abcdef12 3456789a") : Data();
        return counted(before + properties + none() + i32(0) + after);
    };
    const Data component = emsId("Lid") + packedTransform(0) + body(boolTag("bOpen", true));
    const Data actor = emsId("/Game/BP_Chest.BP_Chest_C") + emsId("Cave_Chest") + packedTransform(10) + u8(1)
        + body(stringTag("Label", label) + intTag("Coins", 12)) + i32(1) + component;
    Data level =
        i32(1) + actor + i32(0) + body(intTag("Round", 3)) + i32(0) + counted({}) + i32(0) + str("Cave");
    if (generation != 2)
        return level;
    return "GVAS" + i32(522) + i32(1009) + engineVersion(5, 3) + level + str("EMS_171") + str("SAVEGAME_1");
}

Data emsFrame(const Data& content, bool isCompressed)
{
    const auto hash = static_cast<std::uint32_t>(XXH3_64bits(content.data(), content.size()));
    return "EMSH" + i32(1) + i32(522) + i32(1009) + i32(0) + i32(0) + engineVersion(5, 3) + i32(185) + i32(1)
        + i64(1'700'000'000) + i32(isCompressed ? 1 : 0) + i32(0) + counted(content) + "EMSF" + i32(hash);
}

Data storedOodle(const Data& plain)
{
    constexpr std::size_t blockSize = 1 << 18;
    Data stream;
    for (std::size_t at = 0; at < plain.size(); at += blockSize)
        stream += hex("cc06") + plain.substr(at, blockSize);
    return stream;
}

Data oodleChunk(const Data& stream, std::size_t plainSize)
{
    const Data sizes = i64(std::ssize(stream)) + i64(static_cast<std::int64_t>(plainSize));
    return hex("c1832a9e 22222222") + i64(131072) + u8(2) + sizes + sizes + stream;
}

} // namespace sw::test::spelled

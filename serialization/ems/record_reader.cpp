#include "serialization/ems/records.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/unreal/gvas_header.h"

#include <algorithm>

namespace sw::ems {
namespace {

/// Behind its own versions, an object writes a hard reference as a soft path.
class SoftReferences final : public unreal::GameStructs {
public:
    std::optional<unreal::Wire> find(const TypeName& type) const override
    {
        if (type.name != "Object" && type.name != "Class")
            return std::nullopt;
        return unreal::Wire{unreal::Wire::How::SoftPath, Role::SoftReference};
    }
};

} // namespace

std::span<const RecordField> fieldsOf(std::string_view type)
{
    constexpr RecordField body{plugin::propertiesName, "Body"};
    constexpr RecordField components{"Components", "Component", true};
    constexpr RecordField gameMode{"GameMode", "GameMode"};
    constexpr RecordField gameState{"GameState", "GameState"};
    constexpr RecordField level{"Level", "Str"};
    constexpr RecordField location{"Location", "Vector"};
    constexpr RecordField rotation{"Rotation", "Rotator"};
    constexpr RecordField controller{"Controller", "Controller"};
    constexpr RecordField pawn{"Pawn", "Pawn"};
    constexpr RecordField playerState{"PlayerState", "PlayerState"};
    static const std::map<std::string_view, std::vector<RecordField>> records{
        {"Component", {{"Name", "Id"}, {"RelativeTransform", "Transform"}, body}},
        {"Actor",
         {{"Class", "Id"}, {"Name", "Id"}, {"Transform", "Transform"}, {"Kind", "Byte"}, body, components}},
        {"LevelScript", {{"Name", "Name"}, body, components}},
        {"GameMode", {body, components}},
        {"GameState", {body, components}},
        {"PlayerState", {body, components}},
        {"Controller", {rotation, body, components}},
        {"Pawn", {location, rotation, body, components}},
        {"Position", {level, location, rotation, {"ControlRotation", "Rotator"}}},
        {"LevelFile",
         {{"Actors", "Actor", true}, {"LevelScripts", "LevelScript", true}, gameMode, gameState, level}},
        {"StackedLevelFile", {{"Levels", "LevelFile", true}, gameMode, gameState}},
        {"PlayerFile", {controller, pawn, playerState, level}},
        {"StackedPlayerFile", {controller, pawn, playerState, level, {"Positions", "Position", true}}},
        {"ObjectFile", {body}},
    };
    const auto found = records.find(type);
    return found == records.end() ? std::span<const RecordField>() : found->second;
}

unreal::Dialect passBodyVersions(Reader& in, const unreal::Dialect& ofFile)
{
    static const SoftReferences softReferences;
    if (!asText(in.rest()).starts_with(versionsMagic))
        return ofFile;
    in.skip(versionsMagic.size());
    unreal::Dialect dialect = ofFile;
    if (in.read<std::uint32_t>() >= 2) {
        const auto ue4 = in.read<std::int32_t>();
        dialect = unreal::Dialect::ofPackage(ue4, in.read<std::int32_t>());
    }
    dialect.game = &softReferences;
    return dialect;
}

RecordReader::RecordReader(plugin::PluginReading& file, int generation, bool isTrial)
    : m_file(file)
    , m_in(file.in)
    , m_generation(generation)
    , m_isTrial(isTrial)
{
}

bool RecordReader::readId(const char* name)
{
    const std::uint32_t begin = m_in.offset();
    const ByteView text = m_in.take(m_in.readCount());
    if (!m_in.ok() || std::ranges::any_of(text, [](Byte letter) { return letter + 1 < ' '; }))
        return m_in.fail(Core::tr("expected the name of an object or a class"));
    // `/Game/` and `/Script/`, each letter less one.
    m_proofs += asText(text).starts_with(".F`ld.") || asText(text).starts_with(".Rbqhos.") ? 1 : 0;
    const Shape& shape = m_file.shape(std::string("id ") + name, [name] {
        return Shape{.name = name,
                     .type = {"Str"},
                     .kind = Kind::String,
                     .identifies = std::string_view(name) == "Name",
                     .codec = &idCodec()};
    });
    m_file.builder.leaf(shape, begin, begin, m_in.offset());
    return true;
}

bool RecordReader::readBody(const char* name)
{
    const std::uint32_t begin = m_in.offset();
    const auto size = m_in.read<std::uint32_t>();
    Reader ahead = m_in;
    const unreal::Dialect dialect = passBodyVersions(ahead, m_file.dialect);
    const ByteView list = ahead.rest().first(std::min(size, ahead.remaining()));
    const auto opensAt = [list](std::size_t at) {
        return at < list.size() && (unreal::atTag(list.subspan(at)) || unreal::atListEnd(list.subspan(at)));
    };
    m_proofs += m_in.ok() && (opensAt(0) || opensAt(1)) ? 1 : 0;
    m_sawControlByte = m_sawControlByte || opensAt(1);
    const Reader::Region region(m_in, size);
    if (m_isTrial || !m_in.ok())
        return m_in.skip(size);

    const std::string versions = toHex(m_in.take(ahead.offset() - m_in.offset()));
    const bool isMarked = asText(m_in.rest()).ends_with(versionMark);
    const Shape& shape = m_file.shape(std::string("body ") + versions + (isMarked ? "+" : ""), [&] {
        Shape bytes = primitiveShape(Primitive::ByteArray, name);
        bytes.headFields = {{HeadField::Holds::ByteSize, 0, 4}};
        if (!versions.empty())
            bytes.attributes[versionsAttribute] = versions;
        if (isMarked)
            bytes.attributes[markedAttribute] = "1";
        return bytes;
    });
    {
        const Reader::Region properties(m_in, m_in.remaining() - (isMarked ? versionMark.size() : 0));
        if (!m_in.ok() || !m_file.reader.readByteArray(m_in, shape, begin, dialect))
            return false;
    }
    m_in.skip(m_in.remaining());
    m_file.builder.extendLast(m_in.offset());
    return true;
}

bool RecordReader::read(const char* name, std::string_view type)
{
    if (type == "Id")
        return readId(name);
    if (type == "Body")
        return readBody(name);
    const std::span<const RecordField> fields = fieldsOf(type);
    if (fields.empty())
        return m_file.field(name, {std::string(type)});
    const plugin::PluginReading::Start start = m_file.start();
    const auto make = [&] { return Shape{.name = name, .type = {std::string(type)}}; };
    return std::ranges::all_of(fields, [this](const RecordField& field) { return read(field); })
        && m_file.close(m_file.shape(std::string(type) + ' ' + name, make), start, start.begin);
}

bool RecordReader::read(const RecordField& field, bool keepsRest)
{
    if (!field.isArray)
        return read(field.name, field.type);
    const plugin::PluginReading::Start start = m_file.start();
    const auto count = m_in.read<std::uint32_t>();
    if (!m_in.ok())
        return false;
    const auto make = [&] {
        return Shape{.name = field.name,
                     .type = {"Array", {{field.type}}},
                     .kind = Kind::Array,
                     .resizable = true,
                     .branch = arrayCodec(field.type, m_file.dialect, m_generation),
                     .headFields = {{HeadField::Holds::ChildCount}}};
    };
    for (std::uint32_t index = 0; index < count; ++index) {
        const plugin::PluginReading::Start element = m_file.start();
        if (m_file.mayContinue() && read("", field.type))
            continue;
        if (keepsRest) {
            m_file.keepRest(element);
            m_file.closeBroken(make(), start, start.begin + 4);
        }
        return false;
    }
    return m_file.close(m_file.shape(m_file.dialect.key() + field.name, make), start, start.begin + 4);
}

} // namespace sw::ems

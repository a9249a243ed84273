#include "serialization/container/damage.h"
#include "serialization/rama/records.h"

namespace sw::rama {
namespace {

using Start = plugin::PluginReading::Start;

constexpr HeadField endField(std::uint32_t at)
{
    return {HeadField::Holds::EndOffset, at, 0, 8};
}

constexpr HeadField longCountField(std::uint32_t at)
{
    return {HeadField::Holds::ChildCount, at, 0, 8};
}

std::string stringAhead(Reader in)
{
    return in.readString();
}

} // namespace

const TypeName* pluginTypeOf(std::string_view property)
{
    static const TypeName flag{"Bool"};
    static const TypeName strings{"Array", {{"Str"}}};
    static const std::map<std::string_view, TypeName> types{
        {idName, TypeName::ofStruct("Guid")},
        {tagsName, strings},
        {physicsFlagName, flag},
        {"ActorStreamingLevel", {"Str"}},
        {"DestroyBeforeLoad", flag},
        {"LoadedGameVersion", {"Float"}},
        {"OwningActorTransform", TypeName::ofStruct("Transform")},
        {"RamaSave_ComponentVarsToSave", strings},
        {"RamaSave_LogAllSavedComponentProperties", flag},
        {"RamaSave_LogPersistentActorGUID", flag},
        {"RamaSave_OwningActorVarsToSave", strings},
        {"RamaSave_ShouldLoadActorWorldPosition", flag},
        {"RamaSave_ShouldSaveActor", flag},
        {"RamaSave_VerboseLog", flag},
    };
    const auto found = types.find(property);
    return found == types.end() ? nullptr : &found->second;
}

RecordReader::RecordReader(plugin::PluginReading& file, const Style& style)
    : m_file(file)
    , m_in(file.in)
    , m_style(style)
    , m_values(file, style.schema)
    , m_written(static_cast<std::uint32_t>(withoutFinalZeros(file.payload.view).size()))
{
}

std::uint32_t RecordReader::readSizeToEnd()
{
    const auto end = m_in.read<std::int64_t>();
    if (end < m_in.offset() || end > m_in.end())
        m_in.fail(Core::tr("expected an end between offsets %1 and %2, found %3")
                      .arg(m_in.offset())
                      .arg(m_in.end())
                      .arg(end));
    return m_in.ok() ? static_cast<std::uint32_t>(end) - m_in.offset() : 0;
}

std::uint32_t RecordReader::readLongCount()
{
    const auto count = m_in.read<std::uint64_t>();
    if (count > Limits::largestPayload)
        m_in.fail(
            Core::tr("a count of %1 does not fit the %2 bytes that remain").arg(count).arg(m_in.remaining()));
    return m_in.ok() ? static_cast<std::uint32_t>(count) : 0;
}

Shape RecordReader::listShape(std::string name, std::vector<HeadField> headFields) const
{
    const Role role = name == plugin::propertiesName ? Role::Properties : Role::None;
    return {.name = std::move(name),
            .type = {"Properties"},
            .role = role,
            .resizable = true,
            .holdsOffsets = true,
            .branch = propertyListCodec(m_style),
            .headFields = std::move(headFields)};
}

bool RecordReader::readProperty(std::string_view owner, const TypeName* given)
{
    const std::uint32_t begin = m_in.offset();
    plugin::Frame frame{.name = m_in.readString(), .endsInOffset = true};
    const Reader::Region region(m_in, readSizeToEnd());
    if (!m_file.mayContinue())
        return false;
    m_sawProperty = true;
    frame.headSize = m_in.offset() - begin;
    const ByteView bytes = m_in.rest();
    const TypeName* own = owner.empty() ? pluginTypeOf(frame.name) : nullptr;
    if (own != nullptr && frame.name == physicsFlagName) {
        m_savesPhysics = !plugin::isAllZeros(bytes);
        frame.traits = unreal::Decides;
    }
    const plugin::UntypedValues::Property property{owner, frame.name};
    if (m_pass == Pass::Survey && own == nullptr)
        m_values.observe(property);
    if (m_pass != Pass::Build)
        return m_in.skip(bytes.size());

    const Start start = m_file.start();
    if (own != nullptr || given != nullptr) {
        plugin::Frame typed = frame;
        typed.certainty = own != nullptr ? plugin::Certainty::Known : plugin::Certainty::Guessed;
        if (m_file.value(own != nullptr ? *own : *given, m_file.dialect, typed) && m_in.expectEnd())
            return true;
        m_file.backTo(start);
    }
    // Nothing else would show that the last tags of a file have turned to zeros.
    if (!m_values.add(property, frame) && m_in.end() > m_written + 1
        && asText(bytes).find("Property") != std::string_view::npos) {
        m_in.rewind(std::max(start.begin, m_written));
        return m_in.fail(breaksOffError(m_file.payload.view).message);
    }
    return true;
}

bool RecordReader::readProperties(std::uint32_t count, std::string_view owner)
{
    for (std::uint32_t index = 0; index < count && m_in.ok(); ++index)
        readProperty(owner);
    return m_in.ok();
}

bool RecordReader::readList(const char* name, bool isResizable)
{
    const Start start = m_file.start();
    const Shape& shape = m_file.shape(name, [&] {
        Shape list = listShape(name, {longCountField(0)});
        list.resizable = isResizable;
        return list;
    });
    return readProperties(readLongCount(), {}) && m_file.close(shape, start, start.begin + 8);
}

bool RecordReader::readPawn()
{
    const Start start = m_file.start();
    m_file.field("IsPlayer", {"Bool32"});
    m_file.field("Velocity", TypeName::ofStruct("Vector"));
    m_file.field("ControlRotation", TypeName::ofStruct("Rotator"));
    m_file.field("PlayerIndex", {"Int"});
    const auto make = [] { return Shape{.name = pawnName, .type = {"PawnState"}, .pinned = true}; };
    return m_file.close(m_file.shape(pawnName, make), start, start.begin);
}

bool RecordReader::readPhysics()
{
    const Start start = m_file.start();
    if (!m_in.readBool()) {
        const auto make = [] { return Shape{.name = "Physics", .type = {"NoBodies"}}; };
        return m_file.close(m_file.shape("NoBodies", make), start, m_in.offset());
    }
    const std::uint32_t count = m_in.readCount(4);
    const Reader::Region region(m_in, readSizeToEnd());
    for (std::uint32_t index = 0; index < count && m_file.mayContinue(); ++index) {
        const Start body = m_file.start();
        if (m_file.field("Simulating", {"Bool32"}, unreal::Decides) && m_in.since(body.begin)[0] != 0) {
            m_file.field("Location", TypeName::ofStruct("Vector"));
            m_file.field("Rotation", TypeName::ofStruct("Quat"));
            m_file.field("LinearVelocity", TypeName::ofStruct("Vector"));
            m_file.field("AngularVelocity", TypeName::ofStruct("Vector"));
        }
        m_file.close(m_file.shape("Body", [] { return Shape{.type = {"Body"}}; }), body, body.begin);
    }
    const Shape& shape = m_file.shape("Physics", [] {
        return Shape{.name = "Physics",
                     .type = {"Array", {{"Body"}}},
                     .kind = Kind::Array,
                     .headFields = {endField(8)},
                     .note = Error{Core::tr("The game puts a simulating body at its own location, after it "
                                            "has applied the actor's transform.")}};
    });
    return m_in.expectEnd() && m_file.close(shape, start, start.begin + 16);
}

bool RecordReader::readNamedComponents()
{
    const Start start = m_file.start();
    for (std::uint32_t left = m_in.readCount(16); left > 0 && m_file.mayContinue(); --left) {
        const Start component = m_file.start();
        const std::string name = m_in.readString();
        const std::uint32_t endAt = m_in.offset() - component.begin;
        const Reader::Region region(m_in, readSizeToEnd());
        const auto make = [&] {
            return listShape(name, {endField(endAt), {HeadField::Holds::ChildCount, endAt + 8}});
        };
        if (readProperties(m_in.readCount(), {}) && m_in.expectEnd())
            m_file.close(m_file.shape(std::to_string(endAt) + ' ' + name, make), component,
                         component.begin + endAt + 12);
    }
    const Shape& shape = m_file.shape(namedAttribute, [] {
        return Shape{.name = "Components",
                     .type = {"Components"},
                     .holdsOffsets = true,
                     .attributes = {{namedAttribute, "1"}}};
    });
    return m_file.close(shape, start, start.begin + 4);
}

bool RecordReader::readOwnerPart(std::string_view owner, bool isPawn, bool namesComponents)
{
    const bool savesPhysics = m_savesPhysics;
    const Start start = m_file.start();
    const std::uint32_t count = readLongCount();
    if (isPawn)
        readPawn();
    const auto make = [this] { return listShape(plugin::propertiesName, {longCountField(0)}); };
    if (readProperties(count, owner))
        m_file.close(m_file.shape(plugin::propertiesName, make), start, start.begin + 8);
    if (savesPhysics)
        readPhysics();
    static_cast<void>(namesComponents ? readNamedComponents() : readList("Components", true));
    m_savesPhysics = savesPhysics;
    return m_in.expectEnd();
}

bool RecordReader::readActor()
{
    const Start start = m_file.start();
    const Reader::Region region(m_in, readSizeToEnd());
    m_file.field("ClassName", {"Str"});
    const std::string owner = stringAhead(m_in);
    if (m_file.field("ClassPath", {"Str"}) && m_style.hasIdAndTags()) {
        // They repeat two of the properties, so they are kept in step and not shown.
        m_in.skip(16);
        for (std::uint32_t left = m_in.readCount(4); left > 0; --left)
            m_in.skipString();
        m_file.builder.extendLast(m_in.offset());
    }
    if (m_style.hasLevels())
        m_file.field("Level", {"Str"});
    m_savesPhysics = false;
    if (!readList("SaveComponent", false))
        return false;

    // Nothing says whether it is a pawn, nor how the project saves components: only one reading ends right.
    const Start rest = m_file.start();
    for (const int form : {0, 1, 2, 3}) {
        const Pass pass = std::exchange(m_pass, Pass::Trial);
        const bool fits = readOwnerPart(owner, (form & 1) != 0, (form & 2) != 0);
        m_pass = pass;
        m_file.backTo(rest);
        if (!fits)
            continue;
        const Shape& shape = m_file.shape("Actor", [] {
            return Shape{
                .type = {"Actor"}, .holdsOffsets = true, .branch = actorCodec(), .headFields = {endField(0)}};
        });
        return readOwnerPart(owner, (form & 1) != 0, (form & 2) != 0)
            && m_file.close(shape, start, start.begin + 8);
    }
    return m_in.fail(Core::tr("this actor's data does not end where its head says"));
}

bool RecordReader::readActors()
{
    const Start start = m_file.start();
    const auto count = m_in.read<std::uint32_t>();
    if (!m_in.ok())
        return false;
    Shape shape{.name = "Actors",
                .type = {"Array", {{"Actor"}}},
                .kind = Kind::Array,
                .resizable = true,
                .holdsOffsets = true,
                .branch = actorListCodec(m_style),
                .headFields = {{HeadField::Holds::ChildCount}}};
    for (std::uint32_t index = 0; index < count; ++index) {
        if (const Start actor = m_file.start(); !readActor()) {
            m_file.keepRest(actor);
            m_file.closeBroken(std::move(shape), start, start.begin + 4);
            return false;
        }
    }
    return m_file.close(m_file.builder.addShape(std::move(shape)), start, start.begin + 4);
}

bool RecordReader::readStaticObject()
{
    const Start object = m_file.start();
    const std::string owner = stringAhead(m_in);
    m_file.field("ClassPath", {"Str"});
    const Start start = m_file.start();
    const auto end = m_in.read<std::int64_t>();
    const std::uint32_t count = readLongCount();
    if (!m_in.ok())
        return false;
    Shape list = listShape(plugin::propertiesName, {endField(0), longCountField(8)});
    Shape whole{.name = "StaticObject", .type = {"StaticObject"}, .holdsOffsets = true};
    for (std::uint32_t index = 0; index < count; ++index) {
        if (const Start property = m_file.start(); !readProperty(owner)) {
            m_file.keepRest(property);
            m_file.closeBroken(std::move(list), start, start.begin + 16);
            m_file.closeBroken(std::move(whole), object, object.begin);
            return false;
        }
    }
    if (end != m_in.offset())
        return m_in.fail(Core::tr("the static object's data does not end where its head says"));
    m_file.close(m_file.builder.addShape(std::move(list)), start, start.begin + 16);
    return m_file.close(m_file.builder.addShape(std::move(whole)), object, object.begin);
}

} // namespace sw::rama

#include "serialization/asset/export_reader.h"

#include "serialization/asset/pin_type.h"
#include "serialization/unreal/candidates.h"

#include <algorithm>

namespace sw::asset {
namespace {

using schema::unknownValue;
using unreal::Wire;

constexpr int deepestValue = 48;

/// An old tag does not say whether a container's bytes are numbers or an enum's names.
bool omitsElementForm(const TypeName& type)
{
    return isContainerType(type.name)
        && std::find(type.parameters.begin(), type.parameters.end(), TypeName{"Byte"})
        != type.parameters.end();
}

/// A guess at a native struct could give wrong defaults, so only a property list is tried.
bool guessesStruct(const TypeName& reading, const TypeName& tagged)
{
    for (std::size_t index = 0; index < reading.parameters.size(); ++index) {
        if (reading.parameter(index).name == "Struct" && reading.parameter(index) != tagged.parameter(index))
            return true;
    }
    return false;
}

/// A text's string. One that is put together, or taken from a table, is unknown.
Value plainText(const Value& text)
{
    const std::string history = textOf(text, "HistoryType");
    if (history != "-1" && history != "0")
        return unknownValue();
    return {.scalar = textOf(text, history == "0" ? "SourceString" : "CultureInvariantString")};
}

} // namespace

/// The reading direction of a native struct, into a Value.
class ExportReader::NativeFields final : public unreal::Transfer {
public:
    explicit NativeFields(ExportReader& reader)
        : m_reader(reader)
    {
    }

    const unreal::Dialect& dialect() const override { return m_reader.m_package.summary().dialect; }
    std::int64_t field(const char* name, const char* type, unsigned, std::int64_t) override
    {
        const Scalar& read = add(name, *TypeName::parse(type));
        if (const auto* flag = std::get_if<bool>(&read))
            return *flag ? 1 : 0;
        const auto* number = std::get_if<std::int64_t>(&read);
        return number != nullptr ? *number : 0;
    }
    std::string string(const char* name, const char* type, unsigned) override
    {
        return toText(add(name, *TypeName::parse(type)));
    }
    void sizedStruct(const char*, std::string_view structName) override
    {
        fail(Core::tr("the layout of %1 is not known").arg(structName));
    }
    bool skipMarker(std::string_view) override { return false; }
    void fail(Message why) override { m_reader.in.fail(std::move(why)); }

    const Scalar& add(std::string name, const TypeName& type)
    {
        Value& part = whole.children.emplace_back(m_reader.readValue(type));
        part.name = std::move(name);
        return part.scalar;
    }

    Value whole;

private:
    ExportReader& m_reader;
};

ExportReader::ExportReader(Package& package, const PackageObject& exported)
    : ExportReader(package, exported, package.bytesOf(exported))
{
}

ExportReader::ExportReader(Package& package, const PackageObject& exported, Result<Slice> bytes)
    : in(bytes ? bytes->view : ByteView())
    , m_package(package)
    , m_export(exported)
    , m_bytes(std::move(bytes))
{
}

Status ExportReader::status() const
{
    SW_TRY(m_bytes);
    if (in.ok())
        return {};
    Error error = errorAt(in, m_export.offset);
    error.path = m_export.name;
    return error;
}

void ExportReader::skipControl()
{
    constexpr Byte hasOverrides = 0x02;
    if (m_package.summary().dialect.controlByte() && (in.read<Byte>() & hasOverrides) != 0)
        in.skip(1);
}

Value ExportReader::readStart(const Wanted& wanted)
{
    skipControl();
    Value properties = readProperties(wanted);
    in.skip(in.readBool() ? 16 : 0); // The object's GUID.
    return properties;
}

Value ExportReader::readDefaultObject(std::span<const schema::Member> members)
{
    skipControl();
    return readProperties(everything, members);
}

Value ExportReader::readProperties(const Wanted& wanted, std::span<const schema::Member> members)
{
    const unreal::Dialect& dialect = m_package.summary().dialect;
    Value list;
    while (in.ok()) {
        const std::uint32_t begin = in.offset();
        if (unreal::atListEnd(m_package.take(in)) || !in.ok())
            break;
        in.rewind(begin);
        unreal::Tag tag;
        unreal::TagOffsets offsets;
        if (!unreal::readTag(in, dialect, offsets, wanted ? &tag : nullptr, &m_package))
            break;
        const auto size = load<std::uint32_t>(in.since(begin).data() + offsets.size);
        if (!wanted || !wanted(tag.name) || tag.skipped) {
            in.skip(size);
            continue;
        }
        Value value;
        if (tag.type.name == "Bool") {
            value.scalar = unreal::tagBoolCodec(offsets, dialect)->decode({in.since(begin), {}, {}});
            in.skip(size);
        } else {
            const auto member = std::find_if(members.begin(), members.end(), [&](const schema::Member& each) {
                return each.name == tag.name;
            });
            value = readTagged(tag, size, member != members.end() ? &member->type : nullptr);
        }
        // A struct lists how it differs from what it would be anyway, so an empty one says nothing.
        if (tag.type.name == "Struct" && value.children.empty() && !value.hasScalar()
            && value.type.name.empty())
            continue;
        value.name = std::move(tag.name);
        value.arrayIndex = tag.arrayIndex;
        list.children.push_back(std::move(value));
    }
    return list;
}

Value ExportReader::readTagged(unreal::Tag& tag, std::uint32_t size, const TypeName* declared)
{
    const unreal::Dialect& dialect = m_package.summary().dialect;
    const Reader::Region region(in, size);
    if (!in.ok())
        return {};
    const std::uint32_t body = in.offset();
    const bool isOld = dialect.tags != unreal::Dialect::Tags::TypeTree;
    std::vector<TypeName> readings;
    if (isOld && declared != nullptr && declared->name == tag.type.name && isContainerType(declared->name)) {
        readings.push_back(*declared);
    } else if (isOld && omitsElementForm(tag.type)) {
        for (unreal::Candidate& candidate : unreal::candidatesFor(tag.type, dialect, false)) {
            if (candidate.dialect == dialect && !guessesStruct(candidate.type, tag.type))
                readings.push_back(std::move(candidate.type));
        }
    } else {
        readings.push_back(!isOld && !tag.native && tag.type.name == "Struct" ? TypeName{"Struct"}
                                                                              : tag.type);
    }
    for (const TypeName& reading : readings) {
        Value value = readValue(reading);
        if (in.expectEnd())
            return value;
        in.rewind(body);
    }
    in.rewind(in.end());
    return unknownValue();
}

Value ExportReader::readValue(const TypeName& type)
{
    // Each failed reading of a container reads all that is inside it again.
    if (m_depth == deepestValue || !in.ok() || ++m_steps > 16 * std::uint64_t{m_export.size}) {
        in.fail(Core::tr("reading was stopped"));
        return {};
    }
    if (type.name == "Struct" && type.parameter(0).name == "EdGraphPinType")
        return readPinType(m_package, in);
    const Wire wire = unreal::wireOf(type, m_package.summary().dialect);
    NativeFields fields(*this);
    ++m_depth;
    if (wire.how == Wire::How::Unknown) {
        in.fail(Core::tr("the layout of %1 is not known").arg(type.label()));
    } else if (wire.how == Wire::How::Fixed) {
        for (const Wire::Member& member : wire.members)
            fields.add(member.name, member.type);
    } else if (wire.how == Wire::How::Native) {
        wire.transfer(fields);
    } else if (wire.how == Wire::How::List) {
        fields.whole = readProperties(everything);
    } else {
        fields.whole = isContainerType(type.name) ? readElements(wire, type) : readLeaf(wire);
    }
    --m_depth;
    return wire.role == Role::Text ? plainText(fields.whole) : std::move(fields.whole);
}

Value ExportReader::readLeaf(const Wire& wire)
{
    if (wire.how == Wire::How::SoftPath)
        return {.scalar = m_package.readSoftPath(in)};
    if (wire.how == Wire::How::OptionalString)
        return {.scalar = in.readBool() ? in.readString() : std::string()};
    if (wire.primitive == Primitive::Name)
        return {.scalar = m_package.readName(in)};
    if (wire.primitive == Primitive::ObjectPath) {
        // Each new object gets its own copy of a subobject, so that has no one path.
        std::string path = m_package.pathOf(m_package.readRef(in));
        return path.find(':') == std::string::npos ? Value{.scalar = path.empty() ? "None" : std::move(path)}
                                                   : unknownValue();
    }
    const std::uint32_t begin = in.offset();
    if (wire.primitive == Primitive::String)
        in.skipString();
    else
        in.skip(wire.primitive > Primitive::String ? in.readCount()
                                                   : primitiveShape(wire.primitive).packedSize);
    if (!in.ok())
        return {};
    Scalar scalar = codecOf(wire.primitive).decode({{}, in.since(begin), {}});
    // As text, 0.1 stays 0.1 when the member turns out to be a double.
    return {.scalar = std::holds_alternative<float>(scalar) ? Scalar(toText(scalar)) : std::move(scalar)};
}

Value ExportReader::readElements(const Wire& wire, const TypeName& type)
{
    const unreal::Dialect& dialect = m_package.summary().dialect;
    if ((wire.how == Wire::How::Set || wire.how == Wire::How::Map) && in.read<std::int32_t>() != 0)
        in.fail(Core::tr("the container drops entries of its parent's"));
    const std::uint32_t count = wire.how == Wire::How::Optional ? (in.readBool() ? 1 : 0) : in.readCount();
    unreal::Tag inner;
    const bool hasInnerTag =
        dialect.structArrayTags && type.name == "Array" && type.parameter(0).name == "Struct";
    if (unreal::TagOffsets offsets; hasInnerTag)
        unreal::readTag(in, dialect, offsets, &inner, &m_package);

    Value all;
    for (std::uint32_t index = 0; index < count && in.ok(); ++index) {
        Value element = readValue(hasInnerTag ? inner.type : type.parameter(0));
        if (wire.how == Wire::How::Map) {
            Value& entry = all.children.emplace_back();
            entry.children.push_back(std::move(element));
            entry.children.push_back(readValue(type.parameter(1)));
        } else {
            all.children.push_back(std::move(element));
        }
    }
    return all;
}

std::string textOf(const Value& parent, std::string_view child)
{
    const Value* found = parent.child(child);
    return found != nullptr ? toText(found->scalar) : std::string();
}

std::span<const Value> elementsOf(const Value& parent, std::string_view child)
{
    const Value* found = parent.child(child);
    return found != nullptr ? std::span<const Value>(found->children) : std::span<const Value>();
}

} // namespace sw::asset

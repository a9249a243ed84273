#include "serialization/unreal/tag.h"

#include "serialization/archive/fstring.h"
#include "serialization/archive/unicode.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>

namespace sw::unreal {
namespace {

constexpr std::string_view propertySuffix = "Property";
constexpr std::int32_t longestName = 1024;
constexpr int deepestTypeTree = 15;

enum TagFlag : Byte {
    HasArrayIndex = 0x01,
    HasPropertyGuid = 0x02,
    HasExtensions = 0x04,
    IsNative = 0x08,
    IsTrue = 0x10,
    IsSkipped = 0x20,
    AllFlags = 0x3F,
};

/// A whole FString that could be a name, or nothing after failing `in`.
ByteView takeName(Reader& in, NameTable* names = nullptr)
{
    if (names != nullptr)
        return names->take(in);
    const std::uint32_t begin = in.offset();
    const std::int32_t length = in.remaining() >= 4 ? load<std::int32_t>(in.rest().data()) : 2;
    if (length > longestName || length < -longestName || (length >= -1 && length <= 1))
        in.fail(Core::tr("expected the name of a property or type"));
    return in.skipString() ? in.since(begin) : ByteView();
}

/// A property type without its suffix.
std::string_view takeType(Reader& in, NameTable* names = nullptr)
{
    const ByteView encoded = takeName(in, names);
    const std::string_view type = in.ok() ? peekFString(encoded).value_or("") : "";
    if (type.size() > propertySuffix.size() && type.ends_with(propertySuffix))
        return type.substr(0, type.size() - propertySuffix.size());
    in.fail(Core::tr("expected a property type"));
    return {};
}

/// A type tree's other nodes name structs, enums and packages.
bool holdsPropertyType(std::string_view parent, std::size_t index)
{
    return isContainerType(parent) || (parent == "Enum" && index == 1);
}

void readTypeTree(Reader& in, NameTable* names, TypeName* type, bool isPropertyType, int depth)
{
    const std::string_view property = isPropertyType ? takeType(in, names) : std::string_view();
    const ByteView other = isPropertyType ? ByteView() : takeName(in, names);
    const std::uint32_t count = in.readCount(8);
    if (depth == deepestTypeTree || count > 8)
        in.fail(Core::tr("expected a property type"));
    if (type != nullptr && in.ok())
        type->name = isPropertyType ? std::string(property) : decodeFString(other);
    for (std::uint32_t index = 0; index < count && in.ok(); ++index)
        readTypeTree(in, names, type != nullptr ? &type->parameters.emplace_back() : nullptr,
                     holdsPropertyType(property, index), depth + 1);
}

/// As a type tree spells it.
std::string dashedGuid(ByteView bytes)
{
    std::string text = lowerCased(toText(codecOf(Primitive::Guid).decode({{}, bytes, {}})));
    for (const std::size_t at : {20, 16, 12, 8})
        text.insert(at, 1, '-');
    return text;
}

void readClassicParameters(Reader& in, NameTable* names, const Dialect& dialect, std::string_view type,
                           TypeName* into)
{
    const auto add = [&](auto name) {
        if (into != nullptr && in.ok())
            into->parameters.push_back({name()});
    };
    if (type == "Struct" || type == "Enum" || type == "Byte") {
        const ByteView name = takeName(in, names);
        if (!atListEnd(name))
            add([&] { return decodeFString(name); });
        const ByteView guid = in.take(type == "Struct" && dialect.structGuids ? 16 : 0);
        if (!atListEnd(name) && std::any_of(guid.begin(), guid.end(), [](Byte byte) { return byte != 0; }))
            add([&] { return dashedGuid(guid); });
    } else if (isContainerType(type) && (dialect.setAndMapTypes || type == "Array")) {
        for (int count = type == "Map" ? 2 : 1; count > 0; --count) {
            const std::string_view inner = takeType(in, names);
            add([&] { return std::string(inner); });
        }
    }
}

void skipTagExtensions(Reader& in)
{
    constexpr Byte overridable = 0x02;
    if ((in.read<Byte>() & overridable) != 0)
        in.skip(5);
}

void appendPropertyType(Bytes& out, const std::string& type)
{
    appendFString(out, type + std::string(propertySuffix));
}

Status appendTypeTree(Bytes& out, const TypeName& type, bool isPropertyType)
{
    const std::string& first = type.parameter(0).name;
    const bool needsParameter = type.name == "Struct" || type.name == "Enum" || isContainerType(type.name);
    if (isPropertyType
        && ((needsParameter && first.empty()) || (type.name == "Byte" && first == unnamedEnum)))
        return Core::tr("this save must name the exact type, which %1 does not give").arg(type.text());
    if (isPropertyType)
        appendPropertyType(out, type.name);
    else
        appendFString(out, type.name);
    std::vector<TypeName> parameters = type.parameters;
    if (isPropertyType && type.name == "Enum" && parameters.size() == 1)
        parameters.push_back({"Byte"});
    appendNumber(out, static_cast<std::int32_t>(parameters.size()));
    for (std::size_t index = 0; index < parameters.size(); ++index)
        SW_TRY(appendTypeTree(out, parameters[index], isPropertyType && holdsPropertyType(type.name, index)));
    return {};
}

Status appendClassicParameters(Bytes& out, const TypeName& type, const Dialect& dialect)
{
    if (type.name == "Struct" || type.name == "Enum" || type.name == "Byte") {
        appendFString(out, type.parameters.empty() ? "None" : type.parameter(0).name);
        if (type.name == "Struct" && dialect.structGuids) {
            LeafBytes guid;
            const std::string& text = type.parameter(1).name;
            SW_TRY(codecOf(Primitive::Guid).encode(text.empty() ? Scalar() : Scalar(text), guid));
            append(out, guid.body);
        }
    } else if (isContainerType(type.name) && (dialect.setAndMapTypes || type.name == "Array")) {
        for (std::size_t index = 0; index < (type.name == "Map" ? 2U : 1U); ++index) {
            if (type.parameter(index).name.empty())
                return Core::tr("this save must name the exact type, which %1 does not give")
                    .arg(type.text());
            appendPropertyType(out, type.parameter(index).name);
        }
    }
    return {};
}

class TagBoolCodec final : public ValueCodec {
public:
    TagBoolCodec(std::uint32_t at, Byte mask)
        : m_at(at)
        , m_mask(mask)
    {
    }

    Scalar decode(const LeafView& leaf) const override { return (leaf.head[m_at] & m_mask) != 0; }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<bool> flag = isUnset(value) ? false : asBool(value);
        SW_TRY(flag);
        Byte& byte = leaf.head[m_at];
        if (!*flag)
            byte &= static_cast<Byte>(~m_mask);
        else if ((byte & m_mask) == 0)
            byte |= static_cast<Byte>(m_mask & -m_mask);
        return {};
    }

private:
    std::uint32_t m_at;
    Byte m_mask;
};

} // namespace

bool atTag(ByteView bytes)
{
    if (bytes.size() < 20)
        return false;
    const auto length = load<std::int32_t>(bytes.data());
    if (length > longestName || length < -longestName || length == 0)
        return false;
    Reader in(bytes);
    const ByteView name = takeName(in);
    takeType(in);
    return in.ok() && decodeFString(name).find('\0') == std::string::npos;
}

bool readTag(Reader& in, const Dialect& dialect, TagOffsets& offsets, Tag* tag, NameTable* names)
{
    const std::uint32_t begin = in.offset();
    const ByteView name = takeName(in, names);
    TypeName* const type = tag != nullptr ? &tag->type : nullptr;
    Byte flags = 0;
    std::int32_t size = 0;
    std::int32_t arrayIndex = 0;
    if (dialect.tags == Dialect::Tags::TypeTree) {
        readTypeTree(in, names, type, true, 0);
        offsets.size = in.offset() - begin;
        size = in.read<std::int32_t>();
        offsets.boolValue = in.offset() - begin;
        flags = in.read<Byte>();
        arrayIndex = (flags & HasArrayIndex) != 0 ? in.read<std::int32_t>() : 0;
    } else {
        const std::string_view typeName = takeType(in, names);
        offsets.size = in.offset() - begin;
        size = in.read<std::int32_t>();
        arrayIndex = in.read<std::int32_t>();
        if (type != nullptr)
            type->name = typeName;
        readClassicParameters(in, names, dialect, typeName, type);
        offsets.boolValue = in.offset() - begin;
        in.skip(typeName == "Bool" ? 1 : 0);
        const Byte hasGuid = dialect.propertyGuidFlag ? in.read<Byte>() : Byte{0};
        flags = hasGuid > 1 ? Byte{0xFF} : static_cast<Byte>(hasGuid * HasPropertyGuid);
        if (dialect.tags == Dialect::Tags::Extended)
            flags |= HasExtensions;
    }
    if (size < 0 || arrayIndex < 0 || flags > AllFlags)
        return in.fail(Core::tr("expected a property tag, but its size, index or flags are impossible"));
    const ByteView guid = in.take((flags & HasPropertyGuid) != 0 ? 16 : 0);
    if ((flags & HasExtensions) != 0)
        skipTagExtensions(in);
    if (tag != nullptr && in.ok()) {
        tag->name = decodeFString(name);
        tag->arrayIndex = static_cast<std::uint32_t>(arrayIndex);
        tag->propertyGuid = toHex(guid);
        tag->native = (flags & IsNative) != 0;
        tag->skipped = (flags & IsSkipped) != 0;
    }
    return in.ok();
}

Result<TagOffsets> appendTag(Bytes& out, const Tag& tag, const Dialect& dialect)
{
    if (tag.name.empty() || tag.name.size() >= longestName || equalsIgnoringCase(tag.name, "None")
        || tag.name.starts_with('@') || tag.name.find('\0') != std::string::npos)
        return Core::tr("%1 cannot be the name of a property").arg(quotedExcerpt(tag.name));
    const std::size_t begin = out.size();
    Bytes guid = fromHex(tag.propertyGuid).value_or(Bytes());
    if (guid.size() != 16 || !dialect.propertyGuidFlag)
        guid.clear();

    TagOffsets offsets;
    const auto appendSize = [&] {
        offsets.size = static_cast<std::uint32_t>(out.size() - begin);
        appendNumber<std::int32_t>(out, 0);
    };
    appendFString(out, tag.name);
    if (dialect.tags == Dialect::Tags::TypeTree) {
        SW_TRY(appendTypeTree(out, tag.type, true));
        appendSize();
        out.push_back(static_cast<Byte>((tag.arrayIndex != 0 ? HasArrayIndex : 0)
                                        | (guid.empty() ? 0 : HasPropertyGuid) | (tag.native ? IsNative : 0)
                                        | (tag.boolValue ? IsTrue : 0)));
        if (tag.arrayIndex != 0)
            appendNumber(out, tag.arrayIndex);
    } else {
        appendPropertyType(out, tag.type.name);
        appendSize();
        appendNumber(out, tag.arrayIndex);
        SW_TRY(appendClassicParameters(out, tag.type, dialect));
        if (tag.type.name == "Bool")
            out.push_back(tag.boolValue ? 1 : 0);
        if (dialect.propertyGuidFlag)
            out.push_back(guid.empty() ? 0 : 1);
    }
    append(out, guid);
    if (dialect.tags == Dialect::Tags::Extended)
        out.push_back(0);
    return offsets;
}

std::shared_ptr<const ValueCodec> tagBoolCodec(const TagOffsets& offsets, const Dialect& dialect)
{
    return std::make_shared<TagBoolCodec>(
        offsets.boolValue, dialect.tags == Dialect::Tags::TypeTree ? Byte{IsTrue} : Byte{0xFF});
}

} // namespace sw::unreal

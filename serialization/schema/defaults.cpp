#include "serialization/schema/defaults.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/basic_codecs.h"

#include <algorithm>

namespace sw::schema {
namespace {

using Default = std::optional<Value>;

bool isBlank(const Value& loose)
{
    return !loose.hasScalar() && loose.children.empty();
}

std::optional<Primitive> primitiveOf(const TypeName& type)
{
    static const std::map<std::string_view, Primitive> properties{
        {"Bool", Primitive::Bool8},    {"Byte", Primitive::UInt8},     {"Int8", Primitive::Int8},
        {"Int16", Primitive::Int16},   {"Int", Primitive::Int32},      {"Int64", Primitive::Int64},
        {"UInt16", Primitive::UInt16}, {"UInt32", Primitive::UInt32},  {"UInt64", Primitive::UInt64},
        {"Float", Primitive::Float},   {"Double", Primitive::Double},  {"Str", Primitive::String},
        {"Text", Primitive::String},   {"Utf8Str", Primitive::String}, {"AnsiStr", Primitive::String},
    };
    static const std::map<std::string_view, Primitive> structs{
        {"Guid", Primitive::Guid}, {"DateTime", Primitive::DateTime}, {"Timespan", Primitive::Timespan}};
    const bool isStruct = type.name == "Struct";
    const auto& table = isStruct ? structs : properties;
    const auto found = table.find(isStruct ? type.parameter(0).name : type.name);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

bool isNameOrReference(const TypeName& type)
{
    const std::string_view name = type.name == "Struct" ? type.parameter(0).name : type.name;
    if (type.name == "Struct")
        return name == "SoftObjectPath" || name == "SoftClassPath" || name == "StringAssetReference"
            || name == "StringClassReference";
    return name == "Name" || name == "Interface" || name.ends_with("Object") || name.ends_with("Class");
}

Default exactPrimitive(Primitive primitive, const Value& loose)
{
    if (const auto* number = std::get_if<std::int64_t>(&loose.scalar);
        number != nullptr && primitive == Primitive::Bool8)
        return Value{.scalar = *number != 0};
    const ValueCodec& codec = codecOf(primitive);
    LeafBytes leaf;
    const Scalar given = primitive == Primitive::String ? Scalar(toText(loose.scalar)) : loose.scalar;
    if (!loose.children.empty() || !codec.encode(given, leaf))
        return std::nullopt;
    return Value{.scalar = codec.decode({leaf.head, leaf.body, leaf.tail})};
}

Default exactName(const TypeName& type, const Value& loose)
{
    // As text, a tag container holds structs; in a save it holds their names.
    const Value* tag = loose.child("TagName");
    if (tag == nullptr && !loose.children.empty())
        return std::nullopt;
    const std::string text = toText((tag != nullptr ? *tag : loose).scalar);
    const std::string_view name = type.name == "Name" ? std::string_view(text) : withoutClassPrefix(text);
    return Value{.scalar = std::string(name.empty() ? "None" : name)};
}

/// Works out exact defaults from loose ones. A broken project's struct can hold itself, so the work is
/// capped.
class DefaultResolver {
public:
    explicit DefaultResolver(const Schema& schema)
        : m_schema(schema)
    {
    }

    Default ofMember(const Type& owner, const Member& member, std::uint32_t arrayIndex)
    {
        const std::vector<const Type*> lineage = m_schema.lineageOf(owner);
        auto at = std::find_if(lineage.rbegin(), lineage.rend(), [&](const Type* type) {
            return std::any_of(type->members.begin(), type->members.end(),
                               [&](const Member& own) { return &own == &member; });
        });
        if (at == lineage.rend())
            return std::nullopt;
        Default value = ofNew(member.type, member.defaultValue, member.origin.source);
        for (; at != lineage.rend(); ++at) {
            const Source source = (*at)->origin.source;
            if ((*at)->unreadConstructor)
                value.reset();
            for (const Value& change : (*at)->overrides) {
                if ((change.arrayIndex == arrayIndex || (source == Source::Cpp && isUnknown(change)))
                    && m_schema.findMember(**at, change.name).member == &member)
                    value = changed(member.type, std::move(value), change, source);
            }
        }
        if (value) {
            value->name = member.name;
            value->arrayIndex = arrayIndex;
        }
        return value;
    }

    Default ofNew(const TypeName& type, const Value& loose, Source source)
    {
        if (isUnknown(loose))
            return std::nullopt;
        Default fresh = changed(type, {}, {}, Source::Engine);
        return isBlank(loose) ? fresh : changed(type, std::move(fresh), loose, source);
    }

private:
    /// `before` is what it would be without `loose`.
    Default changed(const TypeName& type, Default before, const Value& loose, Source source)
    {
        if (isUnknown(loose) || m_depth == deepest || ++m_steps > mostSteps)
            return std::nullopt;
        // `Gold{5}` in a .cpp file, which does not know whether Gold is a list.
        if (source == Source::Cpp && !isContainerType(type.name) && loose.children.size() == 1
            && loose.children[0].name.empty()
            && (type.name != "Struct" || !loose.children[0].children.empty()))
            return changed(type, std::move(before), loose.children[0], source);
        ++m_depth;
        Default value;
        if (type.name == "Enum" || (type.name == "Byte" && !type.parameters.empty()))
            value = entry(type, loose);
        else if (source == Source::Cpp && loose.type.name == "Enum")
            value = std::nullopt;
        else if (const std::optional<Primitive> primitive = primitiveOf(type))
            value = exactPrimitive(*primitive, loose);
        else if (isNameOrReference(type))
            value = exactName(type, loose);
        else if (isContainerType(type.name))
            value = container(type, before, loose, source);
        else if (const Type* known = m_schema.findType(type); known != nullptr && !loose.hasScalar())
            value = structure(*known, std::move(before), loose, source);
        else if (type.name.ends_with("Delegate") && isBlank(loose))
            value = Value{};
        --m_depth;
        if (value)
            value->type = type;
        return value;
    }

    Default entry(const TypeName& type, const Value& loose) const
    {
        if (!loose.children.empty())
            return std::nullopt;
        const std::string text = loose.hasScalar() ? toText(loose.scalar) : "0";
        const Type* enumeration = m_schema.findType(type);
        if (enumeration == nullptr || enumeration->origin.isLearned())
            return text == type.parameter(0).name + "::" + std::string(withoutEnumName(text))
                ? Value{.scalar = text}
                : Default();
        if (const EnumEntry* named = m_schema.findEntry(*enumeration, text))
            return Value{.scalar = named->name};
        for (const EnumEntry& each : enumeration->entries) {
            if (each.value && std::to_string(*each.value) == text)
                return Value{.scalar = each.name};
        }
        for (const EnumEntry& each : enumeration->entries) {
            if (loose.hasScalar() && each.displayName == text)
                return Value{.scalar = each.name};
        }
        return std::nullopt;
    }

    Default container(const TypeName& type, const Default& before, const Value& loose, Source source)
    {
        // A package stores only how a set or a map differs from the one before, and text stores all of it.
        const bool mayBeDifference =
            source == Source::Blueprint && (type.name == "Set" || type.name == "Map");
        if (loose.hasScalar() || (mayBeDifference && (!before || !before->children.empty())))
            return std::nullopt;
        Value all;
        for (const Value& element : loose.children) {
            Default exact =
                type.name == "Map" ? pair(type, element, source) : ofNew(type.parameter(0), element, source);
            if (!exact)
                return std::nullopt;
            all.children.push_back(std::move(*exact));
        }
        if (type.name != "Array" || type.parameter(0) != TypeName{"Byte"})
            return all;
        Bytes bytes;
        for (const Value& byte : all.children)
            bytes.push_back(static_cast<Byte>(toDouble(byte.scalar).value_or(0)));
        return Value{.scalar = std::move(bytes)};
    }

    Default pair(const TypeName& map, const Value& loose, Source source)
    {
        if (loose.children.size() != 2)
            return std::nullopt;
        Default key = ofNew(map.parameter(0), loose.children[0], source);
        Default value = ofNew(map.parameter(1), loose.children[1], source);
        if (!key || !value)
            return std::nullopt;
        key->name = "key";
        value->name = "value";
        return Value{.type = {"Entry"}, .children = {std::move(*key), std::move(*value)}};
    }

    Default structure(const Type& type, Default before, const Value& loose, Source source)
    {
        if (type.origin.isLearned())
            return std::nullopt;
        const std::vector<FoundMember> members = m_schema.membersOf(type);
        const bool hasArguments = !loose.children.empty() && loose.children.front().name.empty();
        if (hasArguments)
            return constructed(type, loose);
        const auto isStray = [&](const Value& change) { return memberMeant(type, change.name) == nullptr; };
        if (type.native && std::any_of(loose.children.begin(), loose.children.end(), isStray))
            return std::nullopt;
        Value result;
        for (const FoundMember& member : members) {
            for (std::uint32_t index = 0; index < member->arraySize && m_steps++ < mostSteps; ++index) {
                if (member->transient || member->deprecated)
                    continue;
                Default part = isBlank(loose) ? ofMember(type, *member.member, index)
                                              : partOf(before, member->name, index);
                for (const Value& change : loose.children) {
                    if (change.arrayIndex == index && memberMeant(type, change.name) == member.member)
                        part = changed(member->type, std::move(part), change, source);
                }
                if (part) {
                    part->name = member->name;
                    part->arrayIndex = index;
                    result.children.push_back(std::move(*part));
                }
            }
        }
        // Encoding would fill the gaps of a native struct with zeros.
        if (type.native && result.children.size() != members.size())
            return std::nullopt;
        return result;
    }

    /// `FVector(1)` fills every member, and a colour of three numbers is opaque.
    Default constructed(const Type& type, const Value& loose)
    {
        std::vector<Value> arguments = loose.children;
        if (arguments.size() == 1 && type.name.find("Vector") != std::string::npos)
            arguments.resize(type.members.size(), Value(arguments.front()));
        if (arguments.size() == 3 && (type.name == "Color" || type.name == "LinearColor"))
            arguments.push_back({.scalar = std::int64_t{type.name == "Color" ? 255 : 1}});
        if (!type.native || arguments.size() != type.members.size())
            return std::nullopt;
        Value result;
        for (std::size_t index = 0; index < arguments.size(); ++index) {
            Default part = ofNew(type.members[index].type, arguments[index], Source::Engine);
            if (!part)
                return std::nullopt;
            part->name = type.members[index].name;
            result.children.push_back(std::move(*part));
        }
        return result;
    }

    static Default partOf(Default& whole, std::string_view name, std::uint32_t index)
    {
        if (!whole)
            return std::nullopt;
        for (Value& part : whole->children) {
            if (part.name == name && part.arrayIndex == index)
                return std::move(part);
        }
        return std::nullopt;
    }

    /// Default text may name a Blueprint struct's member as the designer sees it.
    const Member* memberMeant(const Type& type, std::string_view name) const
    {
        if (const FoundMember found = m_schema.findMember(type, name))
            return found.member;
        const auto labelled =
            std::find_if(type.members.begin(), type.members.end(), [&](const Member& member) {
                return blueprintLabel(member.name) == name || member.displayName == name;
            });
        return labelled == type.members.end() ? nullptr : &*labelled;
    }

    static constexpr int deepest = 32;
    static constexpr int mostSteps = 1'000'000;

    const Schema& m_schema;
    int m_depth = 0;
    int m_steps = 0;
};

} // namespace

std::optional<Value> defaultOf(const Schema& schema, const Type& owner, const Member& member,
                               std::uint32_t arrayIndex)
{
    return DefaultResolver(schema).ofMember(owner, member, arrayIndex);
}

std::optional<Value> defaultOf(const Schema& schema, const TypeName& type)
{
    return DefaultResolver(schema).ofNew(type, {}, Source::Engine);
}

} // namespace sw::schema

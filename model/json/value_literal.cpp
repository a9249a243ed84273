#include "model/json/value_literal.h"

#include "serialization/path/quoting.h"

#include <array>
#include <limits>

namespace sw {
namespace {

/// The key that says which kind of Scalar a literal holds, by its index in the variant.
constexpr std::array<std::string_view, std::variant_size_v<Scalar>> scalarKeys{
    "", "bool", "int", "uint", "float", "double", "text", "bytes"};

void appendLiteral(std::string& out, const Value& value)
{
    out += '{';
    const auto key = [&out](std::string_view name) -> std::string& {
        if (out.back() != '{')
            out += ',';
        appendQuoted(out, name);
        return out += ':';
    };
    if (!value.name.empty())
        appendQuoted(key("name"), value.name);
    if (value.arrayIndex != 0)
        key("index") += std::to_string(value.arrayIndex);
    if (!value.type.name.empty())
        appendQuoted(key("type"), value.type.text());
    if (value.scalar.index() != 0)
        appendJson(key(scalarKeys[value.scalar.index()]), value.scalar);
    if (!value.attributes.empty()) {
        key("attributes") += '{';
        for (const auto& [name, text] : value.attributes)
            appendQuoted(key(name), text);
        out += '}';
    }
    if (!value.children.empty()) {
        key("children") += '[';
        for (const Value& child : value.children) {
            appendLiteral(out, child);
            out += ',';
        }
        out.back() = ']';
    }
    out += '}';
}

template <typename T, typename Target>
Status takeInto(Result<T> read, Target& target)
{
    SW_TRY(read);
    target = std::move(*read);
    return {};
}

Status readLiteralScalar(const Json& member, Scalar& scalar)
{
    using Signed = std::numeric_limits<std::int64_t>;
    if (member.key == "text" || member.key == "value")
        return takeInto(Result<std::string>(member.text), scalar);
    if (member.key == "bool")
        return takeInto(asBool(member.text), scalar);
    if (member.key == "int")
        return takeInto(asSigned(member.text, Signed::lowest(), Signed::max()), scalar);
    if (member.key == "uint")
        return takeInto(asUnsigned(member.text, std::numeric_limits<std::uint64_t>::max()), scalar);
    if (member.key == "float")
        return takeInto(asFloat(member.text), scalar);
    if (member.key == "double")
        return takeInto(asDouble(member.text), scalar);
    if (member.key != "bytes")
        return Core::tr("a literal has no member %1").arg(quotedExcerpt(member.key));
    std::optional<Bytes> bytes = fromHex(member.text);
    if (!bytes)
        return Core::tr("expected bytes as pairs of hex digits, found %1").arg(quotedExcerpt(member.text));
    scalar = std::move(*bytes);
    return {};
}

Status readLiteralMember(const Json& member, Value& value)
{
    if (member.key == "children" && member.type == Json::Type::Array) {
        value.children.reserve(member.children.size());
        for (const Json& child : member.children)
            SW_TRY(takeInto(valueFromJson(child), value.children.emplace_back()));
    } else if (member.key == "attributes" && member.type == Json::Type::Object) {
        for (const Json& attribute : member.children)
            value.attributes[attribute.key] = attribute.text;
    } else if (member.isContainer()) {
        return Core::tr("in a literal, %1 cannot be a list or an object").arg(quotedExcerpt(member.key));
    } else if (member.key == "name") {
        value.name = member.text;
    } else if (member.key == "index") {
        const Result<std::uint64_t> index = asUnsigned(member.text, std::numeric_limits<std::int32_t>::max());
        SW_TRY(index);
        value.arrayIndex = static_cast<std::uint32_t>(*index);
    } else if (member.key == "type") {
        return takeInto(TypeName::parse(member.text), value.type);
    } else {
        return readLiteralScalar(member, value.scalar);
    }
    return {};
}

} // namespace

std::string valueLiteral(const Value& value)
{
    std::string out;
    appendLiteral(out, value);
    return out;
}

Result<Value> parseValueLiteral(std::string_view literal)
{
    const Result<Json> json = Json::parse(literal);
    SW_TRY(json);
    return valueFromJson(*json);
}

Result<Value> valueFromJson(const Json& literal)
{
    if (literal.type != Json::Type::Object)
        return Core::tr("expected a literal such as {\"type\":\"Int\",\"int\":5}");
    Value value;
    for (const Json& member : literal.children)
        SW_TRY(readLiteralMember(member, value));
    return value;
}

} // namespace sw

#include "serialization/unreal/attributes.h"
#include "serialization/unreal/encoder.h"
#include "serialization/unreal/string_codecs.h"
#include "serialization/unreal/tag.h"
#include "serialization/unreal/wire.h"

#include <algorithm>

namespace sw::unreal {
namespace {

const Value absentValue;

Status encodeLeaf(Bytes& out, const ValueCodec& codec, const TypeName& type, const Value& value)
{
    if (!value.children.empty())
        return Core::tr("expected a single %1, found a value with parts").arg(type.label());
    LeafBytes leaf;
    SW_TRY(codec.encode(value.scalar, leaf));
    append(out, leaf.body);
    return {};
}

Error partsExpected(const TypeName& type, const Value& value)
{
    return {
        Core::tr("%1 is made of parts, and cannot be %2").arg(type.label()).arg(quotedExcerpt(value.scalar))};
}

/// The writing direction of a native struct.
class FieldWriter final : public Transfer {
public:
    FieldWriter(Bytes& out, const Value& value, const Dialect& dialect)
        : m_out(out)
        , m_value(value)
        , m_dialect(dialect)
        , m_used(value.children.size())
    {
    }

    const Dialect& dialect() const override { return m_dialect; }

    std::int64_t field(const char* name, const char* type, unsigned traits, std::int64_t fallback) override
    {
        const Scalar written = write(name, type, traits, fallback == 0 ? Scalar() : Scalar(fallback));
        if (const Result<bool> flag = asBool(written))
            return *flag ? 1 : 0;
        const Result<std::int64_t> number = asSigned(written, INT64_MIN, INT64_MAX);
        return number ? *number : 0;
    }

    std::string string(const char* name, const char* type, unsigned traits) override
    {
        return toText(write(name, type, traits, {}));
    }

    void sizedStruct(const char* name, std::string_view structName) override
    {
        const std::size_t at = reserveLength(m_out);
        if (const Value* child = take(name); child != nullptr && m_status)
            m_status = isOpaque(*child)
                ? encodeOpaque(m_out, *child, m_dialect)
                : encodeValue(m_out, TypeName::ofStruct(structName), *child, m_dialect);
        closeLength(m_out, at);
    }

    bool skipMarker(std::string_view) override { return false; }
    bool goesOnWith(const char* name) override { return m_value.child(name) != nullptr; }

    void fail(Message why) override
    {
        if (m_status)
            m_status = std::move(why);
    }

    Result<std::vector<const Value*>> finish()
    {
        SW_TRY(m_status);
        if (m_value.hasScalar() && !m_usedScalar)
            return partsExpected(m_value.type, m_value);
        std::vector<const Value*> unused;
        for (std::size_t index = 0; index < m_used.size(); ++index) {
            if (!m_used[index])
                unused.push_back(&m_value.children[index]);
        }
        return unused;
    }

private:
    const Value* take(const char* name)
    {
        const Value* child = m_value.child(name);
        if (child != nullptr)
            m_used[static_cast<std::size_t>(child - m_value.children.data())] = true;
        return child;
    }

    Scalar write(const char* name, const char* type, unsigned traits, Scalar fallback)
    {
        Value substitute{.scalar = std::move(fallback)};
        if (std::string_view(type) == "Bool32" && substitute.hasScalar())
            substitute.scalar = true;
        if ((traits & HoldsObject) != 0)
            substitute.attributes[attribute::object] = "1";
        const Value* child = take(name);
        if (child == nullptr && (traits & Primary) != 0 && m_value.hasScalar()) {
            substitute.scalar = m_value.scalar;
            m_usedScalar = true;
        }
        const Value& value = child != nullptr ? *child : substitute;
        if (m_status)
            m_status = encodeValue(m_out, *TypeName::parse(type), value, m_dialect);
        return m_status ? value.scalar : Scalar();
    }

    Bytes& m_out;
    const Value& m_value;
    const Dialect& m_dialect;
    std::vector<bool> m_used;
    bool m_usedScalar = false;
    Status m_status;
};

Error unknownPart(const TypeName& type, const Value& part)
{
    return {Core::tr("%1 has no part named %2 in this save").arg(type.label()).arg(quotedExcerpt(part.name))};
}

/// What a new value holds where zero would be no valid one.
Value neutralMember(const Wire& wire, const std::string& member)
{
    if (wire.role == Role::Quaternion && member == "W")
        return {.scalar = 1.0};
    if (wire.role == Role::Transform && member == "Scale3D")
        return {.children = {{.name = "X", .scalar = 1.0},
                             {.name = "Y", .scalar = 1.0},
                             {.name = "Z", .scalar = 1.0}}};
    return {};
}

/// All of `wire.members`, packed or each under a tag.
Status encodeMembers(Bytes& out, const Wire& wire, const TypeName& type, const Value& value,
                     const Dialect& dialect)
{
    for (const Value& child : value.children) {
        if (std::none_of(wire.members.begin(), wire.members.end(),
                         [&](const Wire::Member& member) { return member.name == child.name; }))
            return unknownPart(type, child);
    }
    for (const Wire::Member& member : wire.members) {
        const Value* child = value.child(member.name);
        if (wire.how == Wire::How::List)
            SW_TRY(encodeProperty(
                out, {member.name, 0, member.type, child != nullptr ? child->scalar : Scalar()}, dialect));
        else
            SW_TRY(encodeValue(out, member.type, child != nullptr ? *child : neutralMember(wire, member.name),
                               dialect));
    }
    if (wire.how == Wire::How::List)
        append(out, asBytes(listEnd));
    return {};
}

Status encodeElements(Bytes& out, const Wire& wire, const TypeName& type, const Value& value,
                      const Dialect& dialect)
{
    if (wire.how == Wire::How::Set || wire.how == Wire::How::Map) {
        const std::string* removed = attribute::find(value.attributes, attribute::removedBytes);
        append(out, fromHex(removed != nullptr ? *removed : "00000000").value_or(Bytes()));
    }
    if (wire.how == Wire::How::Optional && value.children.size() > 1)
        return Core::tr("an optional holds at most one value");
    appendNumber(out, static_cast<std::int32_t>(value.children.size()));
    for (const Value& element : value.children) {
        if (wire.how == Wire::How::Map)
            SW_TRY(encodeEntry(out, type, element, dialect));
        else
            SW_TRY(encodeValue(out, type.parameter(0), element, dialect));
    }
    return {};
}

} // namespace

Result<std::vector<const Value*>> encodeFields(Bytes& out, const Value& value, const Dialect& dialect,
                                               const std::function<void(Transfer&)>& transfer)
{
    FieldWriter fields(out, value, dialect);
    transfer(fields);
    return fields.finish();
}

Status encodeEntry(Bytes& out, const TypeName& mapType, const Value& entry, const Dialect& dialect)
{
    if (entry.hasScalar())
        return partsExpected({"Entry"}, entry);
    for (const Value& part : entry.children) {
        if (part.name != "key" && part.name != "value")
            return unknownPart({"Entry"}, part);
    }
    const Value* key = entry.child("key");
    const Value* value = entry.child("value");
    SW_TRY(encodeValue(out, mapType.parameter(0), key != nullptr ? *key : absentValue, dialect));
    return encodeValue(out, mapType.parameter(1), value != nullptr ? *value : absentValue, dialect);
}

Status encodeValue(Bytes& out, const TypeName& type, const Value& value, const Dialect& dialect)
{
    SW_TRY(checkEncodable(value));
    Dialect inside = dialect;
    inside.taggedNatives = false;
    const bool isTagged = type.name == "Struct" && value.attributes.contains(attribute::tagged);
    const Wire wire = isTagged ? Wire{Wire::How::List} : wireOf(type, dialect);
    if (value.hasScalar()
        && (wire.how == Wire::How::Fixed || wire.how == Wire::How::List || wire.how >= Wire::How::Array))
        return partsExpected(type, value);

    switch (wire.how) {
    case Wire::How::Unknown:
        return Core::tr("the layout of %1 is not known").arg(type.label());
    case Wire::How::Leaf:
        return encodeLeaf(out, codecOf(wire.primitive), type, value);
    case Wire::How::SoftPath:
        return encodeLeaf(out, softPathCodec(dialect.softPaths), type, value);
    case Wire::How::OptionalString:
        return encodeLeaf(out, optionalStringCodec(), type, value);
    case Wire::How::Fixed:
        return encodeMembers(out, wire, type, value, inside);
    case Wire::How::Native: {
        const auto unused = encodeFields(out, value, inside, wire.transfer);
        SW_TRY(unused);
        return unused->empty() ? Status() : unknownPart(type, *unused->front());
    }
    case Wire::How::List:
        return wire.members.empty() || value.attributes.contains(attribute::listed)
            ? encodeProperties(out, value.children, inside)
            : encodeMembers(out, wire, type, value, inside);
    case Wire::How::ByteArray: {
        const std::size_t at = reserveLength(out);
        SW_TRY(encodeByteArray(out, value, inside));
        closeLength(out, at);
        return {};
    }
    default:
        return encodeElements(out, wire, type, value, dialect);
    }
}

} // namespace sw::unreal

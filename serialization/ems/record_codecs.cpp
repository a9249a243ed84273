#include "serialization/archive/unicode.h"
#include "serialization/ems/records.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/unreal/attributes.h"
#include "serialization/unreal/encoder.h"

#include <algorithm>

namespace sw::ems {
namespace {

class IdCodec final : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override
    {
        std::string text;
        for (const Byte letter : leaf.body.subspan(4))
            appendCodePoint(text, char32_t{letter} + 1);
        return text;
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<std::string> text = asString(value);
        SW_TRY(text);
        Bytes body;
        const std::size_t count = unreal::reserveLength(body);
        for (std::size_t at = 0; at < text->size();) {
            const char32_t letter = nextCodePoint(*text, at);
            if (letter < ' ' || letter > 0x100)
                return Core::tr("Easy Multi Save keeps only printable Latin-1 characters in a name");
            body.push_back(static_cast<Byte>(letter - 1));
        }
        unreal::closeLength(body, count);
        leaf.body = std::move(body);
        return {};
    }
};

Status encodeBody(Bytes& out, const Value& body, const unreal::Dialect& dialect, int generation)
{
    const std::string* hex = unreal::attribute::find(body.attributes, versionsAttribute);
    const Bytes versions = fromHex(hex != nullptr ? *hex : "").value_or(Bytes());
    if (!versions.empty() && generation < 3)
        return Core::tr("this object is from a later Easy Multi Save than the save");
    const std::size_t count = unreal::reserveLength(out);
    append(out, versions);
    Reader in(versions);
    SW_TRY(unreal::encodeByteArray(out, body, passBodyVersions(in, dialect)));
    if (body.attributes.contains(markedAttribute))
        append(out, asBytes(versionMark));
    unreal::closeLength(out, count);
    return {};
}

Status encodeOne(Bytes& out, std::string_view type, const Value& value, const unreal::Dialect& dialect,
                 int generation)
{
    if (type == "Body")
        return encodeBody(out, value, dialect, generation);
    if (type == "Id") {
        LeafBytes leaf;
        SW_TRY(idCodec().encode(value.scalar, leaf));
        append(out, leaf.body);
        return {};
    }
    const std::span<const RecordField> fields = fieldsOf(type);
    if (fields.empty())
        return unreal::encodeValue(out, {std::string(type)}, value, dialect);
    const auto isField = [fields](const Value& part) {
        return std::ranges::any_of(fields, [&](const RecordField& field) { return field.name == part.name; });
    };
    if (value.hasScalar() || !std::ranges::all_of(value.children, isField))
        return Core::tr("the value does not fit this %1").arg(type);
    return encodeFields(out, fields, value, dialect, generation);
}

} // namespace

const ValueCodec& idCodec()
{
    static const IdCodec codec;
    return codec;
}

Status encodeFields(Bytes& out, std::span<const RecordField> fields, const Value& record,
                    const unreal::Dialect& dialect, int generation)
{
    for (const RecordField& field : fields) {
        const Value& part = plugin::partOf(record, field.name);
        if (field.isArray)
            appendNumber(out, static_cast<std::uint32_t>(part.children.size()));
        for (const Value& each : field.isArray ? std::span(part.children) : std::span(&part, 1))
            SW_TRY(encodeOne(out, field.type, each, dialect, generation));
    }
    return {};
}

std::shared_ptr<const BranchCodec> arrayCodec(const char* elementType, const unreal::Dialect& dialect,
                                              int generation)
{
    return unreal::childMaker([=](const Node&, std::uint32_t, const Value& value) -> Result<SegmentPtr> {
        Bytes bytes;
        SW_TRY(encodeOne(bytes, elementType, value, dialect, generation));
        return plugin::readNewNode(std::move(bytes), dialect, [&](plugin::PluginReading& file) {
            return RecordReader(file, generation).read("", elementType);
        });
    });
}

} // namespace sw::ems

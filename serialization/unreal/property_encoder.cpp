#include "serialization/unreal/attributes.h"
#include "serialization/unreal/encoder.h"
#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/object_start.h"
#include "serialization/unreal/tag.h"
#include "serialization/unreal/wire.h"

#include <algorithm>

namespace sw::unreal {
namespace {

bool isWrittenNatively(const TypeName& type, const Value& value, const Dialect& dialect)
{
    const Wire::How how = wireOf(type, dialect).how;
    const bool holdsTagged = value.attributes.contains(attribute::tagged)
        || (!value.children.empty() && value.children.front().attributes.contains(attribute::tagged));
    if (type.name == "Struct")
        return how != Wire::How::List && !holdsTagged;
    return how >= Wire::How::Array
        && std::any_of(type.parameters.begin(), type.parameters.end(), [&](const TypeName& parameter) {
               return isWrittenNatively(parameter, value, dialect);
           });
}

void storeSize(Bytes& out, std::size_t at, std::size_t from)
{
    store(out.data() + at, static_cast<std::int32_t>(out.size() - from));
}

Status encodeStructArray(Bytes& out, const Tag& outer, const Value& value, const Dialect& dialect)
{
    if (value.hasScalar())
        return encodeValue(out, outer.type, value, dialect); // Refuses it, in the usual words.
    const TypeName& element = outer.type.parameter(0);
    if (element.parameters.empty())
        return Core::tr("this save must name the exact type, which %1 does not give").arg(outer.type.text());
    appendNumber(out, static_cast<std::int32_t>(value.children.size()));
    const std::size_t begin = out.size();
    const Result<TagOffsets> offsets = appendTag(out, {outer.name, element}, dialect);
    SW_TRY(offsets);
    const std::size_t body = out.size();
    for (const Value& child : value.children)
        SW_TRY(encodeValue(out, element, child, dialect));
    storeSize(out, begin + offsets->size, body);
    return {};
}

/// Returns whether a trailer followed `None`.
Result<bool> encodeList(Bytes& out, std::span<const Value* const> properties, const Dialect& dialect)
{
    const Value* trailer = nullptr;
    for (const Value* property : properties) {
        if (property->name == trailerName)
            trailer = property;
        else if (property->name == prefixName && property == properties.front() && isOpaque(*property))
            SW_TRY(encodeOpaque(out, *property, dialect));
        else
            SW_TRY(encodeProperty(out, *property, dialect));
    }
    append(out, asBytes(listEnd));
    if (trailer != nullptr)
        SW_TRY(encodeOpaque(out, *trailer, dialect));
    return trailer != nullptr;
}

std::vector<const Value*> pointersTo(std::span<const Value> values)
{
    std::vector<const Value*> pointers;
    pointers.reserve(values.size());
    for (const Value& value : values)
        pointers.push_back(&value);
    return pointers;
}

Status encodeGvasImage(Bytes& out, const Value& image)
{
    const Value& header = image.children.front();
    const std::size_t begin = out.size();
    append(out, asBytes(gvasMagic));
    GvasVersions versions;
    const bool hasUe5 = header.child("PackageVersionUE5") != nullptr;
    const bool hasCustom = header.child("CustomVersionFormat") != nullptr;
    SW_TRY(encodeFields(out, header, {},
                        [&](Transfer& ar) { versions = transferGvasHeader(ar, hasUe5, hasCustom); }));
    Dialect dialect = Dialect::ofPackage(versions.ue4, versions.ue5);
    applyCustomVersions(dialect, ByteView(out).subspan(begin));
    return encodeObject(out, image, pointersTo(std::span(image.children).subspan(1)), dialect);
}

} // namespace

Status checkEncodable(const Value& value)
{
    if (value.name == undecodedName)
        return Core::tr("a value that is only partly decoded cannot be copied");
    if (value.attributes.contains(attribute::layout))
        return Core::tr("%1 was decoded by a layout, and cannot be written without it; duplicate it instead")
            .arg(value.type.label());
    return {};
}

bool isOpaque(const Value& value)
{
    return value.attributes.contains(attribute::dialect) && value.hasScalar();
}

Status encodeOpaque(Bytes& out, const Value& value, const Dialect& dialect)
{
    LeafBytes leaf;
    SW_TRY(opaqueCodec().encode(value.scalar, leaf));
    const std::string* origin = attribute::find(value.attributes, attribute::dialect);
    if (origin != nullptr && *origin != dialect.key() && !leaf.body.empty())
        return Core::tr("%1 holds undecoded bytes from another engine version, which cannot be converted")
            .arg(quotedExcerpt(value.name));
    append(out, leaf.body);
    return {};
}

Status encodeProperty(Bytes& out, const Value& value, const Dialect& dialect)
{
    SW_TRY(checkEncodable(value));
    const bool opaque = isOpaque(value);
    Tag tag{value.name, value.type, value.arrayIndex};
    if (!opaque)
        tag.type = asTagType(asPropertyType(value.type, dialect.tags == Dialect::Tags::TypeTree), dialect);
    if (!opaque && !isPropertyType(tag.type))
        return Core::tr(
                   "%1 is not a property type; use Bool, Int, Int64, Float, Double, Str, Name, Text, Object, "
                   "Vector, Enum(EName), Struct(Name), Array(Int), Map(Name,Int) or the like")
            .arg(quotedExcerpt(tag.type.text()));
    if (tag.type.name == "Struct" && tag.type.parameters.empty() && !opaque)
        return Core::tr("this save must name the exact type, which %1 does not give").arg(tag.type.text());
    if (const std::string* guid = attribute::find(value.attributes, attribute::propertyGuid))
        tag.propertyGuid = *guid;
    tag.native = value.attributes.contains(attribute::native) || isWrittenNatively(tag.type, value, dialect);
    const bool isBool = tag.type.name == "Bool" && !opaque;
    if (isBool && value.hasScalar()) {
        const Result<bool> flag = asBool(value.scalar);
        SW_TRY(flag);
        tag.boolValue = *flag;
    }

    const std::size_t begin = out.size();
    const Result<TagOffsets> offsets = appendTag(out, tag, dialect);
    SW_TRY(offsets);
    const std::size_t body = out.size();
    if (opaque)
        SW_TRY(encodeOpaque(out, value, dialect));
    else if (dialect.structArrayTags && tag.type.name == "Array" && tag.type.parameter(0).name == "Struct")
        SW_TRY(encodeStructArray(out, tag, value, dialect));
    else if (!isBool)
        SW_TRY(encodeValue(out, tag.type, value, dialect));
    storeSize(out, begin + offsets->size, body);
    return {};
}

Status encodeProperties(Bytes& out, std::span<const Value> properties, const Dialect& dialect)
{
    SW_TRY(encodeList(out, pointersTo(properties), dialect));
    return {};
}

Status encodeObject(Bytes& out, const Value& object, std::span<const Value* const> properties,
                    const Dialect& dialect)
{
    const std::string* control = attribute::find(object.attributes, attribute::control);
    if (control != nullptr && dialect.controlByte())
        append(out, fromHex(*control).value_or(Bytes()));
    else if (dialect.controlByte())
        out.push_back(0);
    const Result<bool> hasTrailer = encodeList(out, properties, dialect);
    SW_TRY(hasTrailer);
    const std::string* zeros = attribute::find(object.attributes, attribute::zeros);
    const Result<std::uint64_t> count = zeros != nullptr ? asUnsigned(*zeros, 64) : usualZeros;
    SW_TRY(count);
    out.insert(out.end(), *hasTrailer ? 0 : *count, Byte{0});
    return {};
}

Status encodeByteArray(Bytes& out, const Value& value, const Dialect& dialect)
{
    SW_TRY(checkEncodable(value));
    const bool holdsObject = !value.children.empty() || value.attributes.contains(attribute::object);
    if (!holdsObject) {
        LeafBytes leaf;
        SW_TRY(codecOf(Primitive::ByteArray).encode(value.scalar, leaf));
        append(out, leaf.body);
        return {};
    }
    if (!value.children.empty() && value.children.front().name == headerName)
        return encodeGvasImage(out, value);

    const std::string* own = attribute::find(value.attributes, attribute::dialect);
    const bool prefixed = value.attributes.contains(attribute::lengthPrefix);
    const std::size_t begin = out.size();
    if (prefixed)
        reserveLength(out);
    SW_TRY(encodeObject(out, value, pointersTo(value.children),
                        dialect.withKey(own != nullptr ? *own : "").value_or(dialect)));
    if (prefixed)
        closeLength(out, begin);
    return {};
}

} // namespace sw::unreal

#include "serialization/layout/field_bytes.h"

#include <algorithm>

namespace sw::layout {
namespace {

std::string magicText(const Datum& value)
{
    if (!std::holds_alternative<std::int64_t>(value))
        return quotedExcerpt(datumText(value));
    const std::int64_t number = toInteger(value);
    Bytes digits;
    appendNumber(digits, number);
    digits.resize(number >= INT32_MIN && number <= UINT32_MAX ? 4 : 8);
    std::reverse(digits.begin(), digits.end());
    return "0x" + toHex(digits);
}

void skipPackedInt(Reader& in)
{
    constexpr int mostBytes = 5;
    for (int count = 1; count <= mostBytes; ++count) {
        const auto byte = in.read<Byte>();
        if ((byte & 1) == 0 && (count < mostBytes || byte < 0x20))
            return;
    }
    in.fail(Core::tr("expected a packed integer of at most 32 bits"));
}

} // namespace

void skipLeaf(Reader& in, const Type& type, std::uint32_t fixedSize)
{
    if (type.form == Type::Form::PackedInt)
        skipPackedInt(in);
    else if (type.primitive == Primitive::Bool32)
        in.readBool();
    else if (type.primitive == Primitive::Utf8String || type.primitive == Primitive::AnsiString)
        in.skip(in.readCount());
    else
        fixedSize != 0 ? in.skip(fixedSize) : in.skipString();
}

std::uint32_t readLength(Reader& in, const Type& type, std::uint32_t smallestElement,
                         Environment& environment)
{
    if (type.bulkElementSize || type.hasRemovals) {
        const std::int64_t wanted =
            type.hasRemovals ? 0 : toInteger(type.bulkElementSize->evaluate(environment));
        if (const auto found = in.read<std::int32_t>(); found != wanted && type.hasRemovals)
            in.fail(Core::tr("expected no removed keys, found %1").arg(found));
        else if (found != wanted)
            in.fail(
                Core::tr("the file's elements have %1 bytes each, the layout's %2").arg(found).arg(wanted));
    }
    const std::int64_t given = type.length ? toInteger(type.length->evaluate(environment)) : 0;
    std::int64_t length = type.lengthFrom == Type::Length::ToEnd ? in.remaining() / smallestElement : given;
    if (type.lengthFrom == Type::Length::Prefix)
        length = type.isOptional ? in.readBool() : in.readCount(smallestElement);
    if (type.length && length != given)
        in.fail(Core::tr("has a count of %1, but the field that counts it says %2").arg(length).arg(given));
    if (length < 0 || length > in.remaining() / smallestElement)
        in.fail(
            Core::tr("a count of %1 does not fit the %2 bytes that remain").arg(length).arg(in.remaining()));
    return in.ok() ? static_cast<std::uint32_t>(length) : 0;
}

Message wrongMagic(const Datum& wanted, const Datum& found)
{
    return Core::tr("expected the magic value %1, found %2").arg(magicText(wanted)).arg(magicText(found));
}

} // namespace sw::layout

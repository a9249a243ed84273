#include "serialization/tree/basic_codecs.h"

#include "serialization/archive/fstring.h"
#include "serialization/archive/unicode.h"
#include "serialization/tree/ticks.h"

#include <algorithm>
#include <array>
#include <limits>

namespace sw {
namespace {

template <typename T>
Status replaceBody(LeafBytes& leaf, T number)
{
    leaf.body.clear();
    appendNumber(leaf.body, number);
    return {};
}

template <typename Stored>
class BoolCodec final : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override { return load<Stored>(leaf.body.data()) != 0; }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<bool> flag = isUnset(value) ? false : asBool(value);
        SW_TRY(flag);
        // A bit field's true can be any non-zero byte.
        const Stored previous = leaf.body.empty() ? Stored{0} : load<Stored>(leaf.body.data());
        return replaceBody(leaf, *flag ? std::max(previous, Stored{1}) : Stored{0});
    }
};

template <typename T>
class NumberCodec : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override
    {
        const T number = load<T>(leaf.body.data());
        if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, std::uint64_t>)
            return number;
        else
            return std::int64_t{number};
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        if (isUnset(value))
            return replaceBody(leaf, T{});
        const auto number = convert(value);
        SW_TRY(number);
        return replaceBody(leaf, static_cast<T>(*number));
    }

    std::optional<IntegerRange> range() const override
    {
        if constexpr (std::is_integral_v<T>)
            return IntegerRange{std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()};
        else
            return std::nullopt;
    }

private:
    static auto convert(const Scalar& value)
    {
        if constexpr (std::is_same_v<T, float>)
            return asFloat(value);
        else if constexpr (std::is_same_v<T, double>)
            return asDouble(value);
        else if constexpr (std::is_signed_v<T>)
            return asSigned(value, std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max());
        else
            return asUnsigned(value, std::numeric_limits<T>::max());
    }
};

template <bool isSpan>
class TicksCodec final : public NumberCodec<std::int64_t> {
public:
    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        if (const auto* typed = std::get_if<std::string>(&value)) {
            if (const std::optional<std::int64_t> ticks =
                    isSpan ? ticksFromSpan(*typed) : ticksFromIso(*typed))
                return replaceBody(leaf, *ticks);
        }
        if (NumberCodec::encode(value, leaf))
            return {};
        return (isSpan ? Core::tr("expected a time span such as 1.02:30:00, or its ticks; found %1")
                       : Core::tr("expected a date such as 2024-05-31T18:30:00, or its ticks; found %1"))
            .arg(quotedExcerpt(value));
    }
};

/// Four little-endian words, each printed as eight hex digits.
class GuidCodec final : public ValueCodec {
public:
    Scalar decode(const LeafView& leaf) const override
    {
        constexpr std::string_view digits = "0123456789ABCDEF";
        std::string text(32, '0');
        for (std::size_t index = 0; index < 16; ++index) {
            const Byte byte = leaf.body[index ^ 3];
            text[index * 2] = digits[byte >> 4];
            text[index * 2 + 1] = digits[byte & 15];
        }
        return text;
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        std::string text = isUnset(value) ? std::string(32, '0') : toText(value);
        std::erase_if(text, [](char letter) { return letter == '-' || letter == '{' || letter == '}'; });
        const std::optional<Bytes> bytes = fromHex(text);
        if (!bytes || bytes->size() != 16)
            return Core::tr("expected a GUID of 32 hex digits, found %1").arg(quotedExcerpt(value));
        leaf.body.resize(16);
        for (std::size_t index = 0; index < 16; ++index)
            leaf.body[index ^ 3] = (*bytes)[index];
        return {};
    }
};

class FStringCodec final : public ValueCodec {
public:
    explicit FStringCodec(bool isName)
        : m_isName(isName)
    {
    }

    Scalar decode(const LeafView& leaf) const override { return decodeFString(leaf.body); }
    std::optional<std::string_view> peekText(const LeafView& leaf) const override
    {
        return peekFString(leaf.body);
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<std::string> text = m_isName && isUnset(value) ? "None" : asString(value);
        SW_TRY(text);
        Bytes body;
        appendFString(body, *text, leaf.body);
        leaf.body = std::move(body);
        return {};
    }

private:
    bool m_isName;
};

class CountedStringCodec final : public ValueCodec {
public:
    explicit CountedStringCodec(bool isUtf8)
        : m_isUtf8(isUtf8)
    {
    }

    Scalar decode(const LeafView& leaf) const override
    {
        const ByteView units = leaf.body.subspan(4);
        return m_isUtf8 ? std::string(asText(units)) : fromLatin1(units);
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<std::string> text = asString(value);
        SW_TRY(text);
        Bytes units;
        if (m_isUtf8) {
            units = toBytes(asBytes(*text));
        } else {
            for (const char16_t unit : toUtf16(*text)) {
                if (unit > 0xFF)
                    return Core::tr("expected Latin-1 text, found %1").arg(quotedExcerpt(value));
                units.push_back(static_cast<Byte>(unit));
            }
        }
        SW_TRY(replaceBody(leaf, static_cast<std::int32_t>(units.size())));
        append(leaf.body, units);
        return {};
    }

private:
    bool m_isUtf8;
};

class RawCodec final : public ValueCodec {
public:
    explicit RawCodec(bool keepsLength)
        : m_keepsLength(keepsLength)
    {
    }

    Scalar decode(const LeafView& leaf) const override { return toBytes(leaf.body); }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        std::optional<Bytes> bytes;
        if (const auto* given = std::get_if<Bytes>(&value))
            bytes = *given;
        else if (const Result<std::string> typed = asString(value))
            bytes = fromHex(*typed);
        if (!bytes)
            return Core::tr("expected bytes as pairs of hex digits, found %1").arg(quotedExcerpt(value));
        if (m_keepsLength && !leaf.body.empty() && bytes->size() != leaf.body.size())
            return Core::tr("undecoded bytes can only be overwritten: expected %1 bytes, found %2")
                .arg(leaf.body.size())
                .arg(bytes->size());
        leaf.body = std::move(*bytes);
        return {};
    }

private:
    bool m_keepsLength;
};

struct PrimitiveFacts {
    const char* typeName;
    Kind kind;
    Role role;
    std::uint32_t size;
    const ValueCodec* codec;
};

/// Never destroyed, because a job may still decode values while the program exits.
template <typename Codec, auto... arguments>
const ValueCodec* sharedCodec()
{
    static const Codec* const codec = new Codec(arguments...);
    return codec;
}

const PrimitiveFacts& factsOf(Primitive primitive)
{
    static const std::array<PrimitiveFacts, 21> facts{{
        {"Bool", Kind::Bool, Role::None, 1, sharedCodec<BoolCodec<std::uint8_t>>()},
        {"Bool32", Kind::Bool, Role::None, 4, sharedCodec<BoolCodec<std::uint32_t>>()},
        {"Int8", Kind::Integer, Role::None, 1, sharedCodec<NumberCodec<std::int8_t>>()},
        {"Int16", Kind::Integer, Role::None, 2, sharedCodec<NumberCodec<std::int16_t>>()},
        {"Int", Kind::Integer, Role::None, 4, sharedCodec<NumberCodec<std::int32_t>>()},
        {"Int64", Kind::Integer, Role::None, 8, sharedCodec<NumberCodec<std::int64_t>>()},
        {"Byte", Kind::Integer, Role::None, 1, sharedCodec<NumberCodec<std::uint8_t>>()},
        {"UInt16", Kind::Integer, Role::None, 2, sharedCodec<NumberCodec<std::uint16_t>>()},
        {"UInt32", Kind::Integer, Role::None, 4, sharedCodec<NumberCodec<std::uint32_t>>()},
        {"UInt64", Kind::Integer, Role::None, 8, sharedCodec<NumberCodec<std::uint64_t>>()},
        {"Float", Kind::Float, Role::None, 4, sharedCodec<NumberCodec<float>>()},
        {"Double", Kind::Float, Role::None, 8, sharedCodec<NumberCodec<double>>()},
        {"Guid", Kind::Guid, Role::None, 16, sharedCodec<GuidCodec>()},
        {"DateTime", Kind::Integer, Role::DateTime, 8, sharedCodec<TicksCodec<false>>()},
        {"Timespan", Kind::Integer, Role::Timespan, 8, sharedCodec<TicksCodec<true>>()},
        {"Str", Kind::String, Role::None, 0, sharedCodec<FStringCodec, false>()},
        {"Name", Kind::String, Role::Name, 0, sharedCodec<FStringCodec, true>()},
        {"Object", Kind::String, Role::Reference, 0, sharedCodec<FStringCodec, true>()},
        {"Utf8Str", Kind::String, Role::None, 0, sharedCodec<CountedStringCodec, true>()},
        {"AnsiStr", Kind::String, Role::None, 0, sharedCodec<CountedStringCodec, false>()},
        {"Bytes", Kind::ByteArray, Role::None, 0, sharedCodec<RawCodec, false>()},
    }};
    return facts[static_cast<std::size_t>(primitive)];
}

} // namespace

Shape primitiveShape(Primitive primitive, std::string name)
{
    const PrimitiveFacts& facts = factsOf(primitive);
    Shape shape;
    shape.name = std::move(name);
    shape.type.name = facts.typeName;
    shape.kind = facts.kind;
    shape.role = facts.role;
    shape.codec = facts.codec;
    shape.packedSize = facts.size;
    return shape;
}

const ValueCodec& codecOf(Primitive primitive)
{
    return *factsOf(primitive).codec;
}

const ValueCodec& opaqueCodec()
{
    return *sharedCodec<RawCodec, true>();
}

Result<std::string> asString(const Scalar& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    if (isUnset(value))
        return std::string();
    return Core::tr("expected text, found %1").arg(toText(value));
}

} // namespace sw

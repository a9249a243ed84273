#include "serialization/tree/scalar.h"

#include "serialization/archive/real_text.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace sw {
namespace {

template <typename Real>
using BitsOf = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;

template <typename Real>
std::string realText(Real value)
{
    std::array<char, 32> text{};
    char* const first = text.data();
    char* const last = first + text.size();
    if (!std::isnan(value))
        return {first, std::to_chars(first, last, value).ptr};
    const auto bits = std::bit_cast<BitsOf<Real>>(value);
    if (bits == std::bit_cast<BitsOf<Real>>(std::numeric_limits<Real>::quiet_NaN()))
        return "nan";
    return "nan:" + std::string(first, std::to_chars(first, last, bits, 16).ptr);
}

template <typename Number>
std::optional<Number> parseWhole(std::string_view text, int base)
{
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, problem] = std::from_chars(text.data(), end, number, base);
    return problem == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

std::string_view withoutPlus(std::string_view typed)
{
    const std::string_view text = trimmed(typed);
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

template <typename Integer>
std::optional<Integer> exactInteger(const Scalar& value)
{
    const auto ifInRange = [](auto number) {
        return std::in_range<Integer>(number) ? std::optional(static_cast<Integer>(number)) : std::nullopt;
    };
    if (const auto* number = std::get_if<std::int64_t>(&value))
        return ifInRange(*number);
    if (const auto* number = std::get_if<std::uint64_t>(&value))
        return ifInRange(*number);
    if (const auto* typed = std::get_if<std::string>(&value)) {
        const std::string_view text = withoutPlus(*typed);
        if (text.starts_with("0x") && !text.starts_with("0x-"))
            return parseWhole<Integer>(text.substr(2), 16);
        return parseWhole<Integer>(text, 10);
    }
    constexpr double largestExact = 9007199254740992.0;
    const std::optional<double> real = toDouble(value);
    if (real && std::trunc(*real) == *real && std::abs(*real) <= largestExact)
        return ifInRange(static_cast<std::int64_t>(*real));
    return std::nullopt;
}

template <typename Real>
std::optional<Real> parseReal(std::string_view typed)
{
    const std::string_view text = withoutPlus(typed);
    if (!text.starts_with("nan:"))
        return realFromText<Real>(text);
    const auto bits = parseWhole<BitsOf<Real>>(text.substr(4), 16);
    if (bits && std::isnan(std::bit_cast<Real>(*bits)))
        return std::bit_cast<Real>(*bits);
    return std::nullopt;
}

template <typename Real>
Result<Real> asReal(const Scalar& value)
{
    constexpr Real largest = std::numeric_limits<Real>::max();
    if (const auto* same = std::get_if<Real>(&value))
        return *same;
    if (const auto* typed = std::get_if<std::string>(&value)) {
        if (const std::optional<Real> number = parseReal<Real>(*typed))
            return *number;
        SW_TRY(refuseComma(*typed));
    } else if (const std::optional<double> number = toDouble(value)) {
        if (!std::isfinite(*number) || std::abs(*number) <= static_cast<double>(largest))
            return static_cast<Real>(*number);
    }
    return Core::tr("expected a number from -%1 to %1 that a %2-bit float can hold, found %3")
        .arg(realText(largest))
        .arg(sizeof(Real) * 8)
        .arg(quotedExcerpt(value));
}

template <typename Integer>
Result<Integer> asIntegerWithin(const Scalar& value, Integer lowest, Integer highest)
{
    const std::optional<Integer> number = exactInteger<Integer>(value);
    if (number && *number >= lowest && *number <= highest)
        return *number;
    SW_TRY(refuseComma(toText(value), true));
    return Core::tr("expected a whole number from %1 to %2, found %3")
        .arg(lowest)
        .arg(highest)
        .arg(quotedExcerpt(value));
}

bool holdsReal(const Scalar& value)
{
    return std::holds_alternative<float>(value) || std::holds_alternative<double>(value);
}

} // namespace

std::string toText(const Scalar& value)
{
    return std::visit(
        []<typename T>(const T& held) -> std::string {
            if constexpr (std::is_same_v<T, bool>)
                return held ? "true" : "false";
            else if constexpr (std::is_integral_v<T>)
                return std::to_string(held);
            else if constexpr (std::is_floating_point_v<T>)
                return realText(held);
            else if constexpr (std::is_same_v<T, std::string>)
                return held;
            else if constexpr (std::is_same_v<T, Bytes>)
                return toHex(held);
            else
                return {};
        },
        value);
}

bool sameScalar(const Scalar& a, const Scalar& b)
{
    if (std::holds_alternative<float>(a) && std::holds_alternative<float>(b))
        return std::bit_cast<std::uint32_t>(std::get<float>(a))
            == std::bit_cast<std::uint32_t>(std::get<float>(b));
    const std::optional<double> x = toDouble(a);
    const std::optional<double> y = toDouble(b);
    if (x && y && holdsReal(a) && holdsReal(b))
        return std::bit_cast<std::uint64_t>(*x) == std::bit_cast<std::uint64_t>(*y);
    if (x && y && a.index() != b.index()) {
        const std::optional<std::int64_t> whole = exactInteger<std::int64_t>(a);
        return whole && whole == exactInteger<std::int64_t>(b);
    }
    return a == b;
}

std::optional<double> toDouble(const Scalar& value)
{
    return std::visit(
        []<typename T>(const T& held) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>)
                return static_cast<double>(held);
            else
                return std::nullopt;
        },
        value);
}

Result<bool> asBool(const Scalar& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* typed = std::get_if<std::string>(&value)) {
        if (equalsIgnoringCase(trimmed(*typed), "true"))
            return true;
        if (equalsIgnoringCase(trimmed(*typed), "false"))
            return false;
    }
    return Core::tr("expected true or false, found %1").arg(quotedExcerpt(value));
}

Result<std::int64_t> asSigned(const Scalar& value, std::int64_t lowest, std::int64_t highest)
{
    return asIntegerWithin(value, lowest, highest);
}

Result<std::uint64_t> asUnsigned(const Scalar& value, std::uint64_t highest)
{
    return asIntegerWithin(value, std::uint64_t{0}, highest);
}

Result<float> asFloat(const Scalar& value)
{
    return asReal<float>(value);
}

Result<double> asDouble(const Scalar& value)
{
    return asReal<double>(value);
}

Status refuseComma(std::string_view typed, bool mustBeWhole)
{
    typed = trimmed(typed);
    std::string dotted(typed);
    std::string joined(typed);
    std::replace(dotted.begin(), dotted.end(), ',', '.');
    if (std::erase(joined, ',') == 0 || !parseReal<double>(joined))
        return {};
    const std::string quoted = quotedExcerpt(std::string(typed));
    const bool mayGroup = std::min(typed.find('.'), typed.size()) == typed.rfind(',') + 4
        && !typed.starts_with("0,") && !typed.starts_with("-0,");
    const bool mayBeDecimal = parseReal<double>(dotted).has_value();
    if (mayGroup && mayBeDecimal && !mustBeWhole)
        return Core::tr("%1 has a decimal comma or groups thousands; write %2 or %3")
            .arg(quoted)
            .arg(dotted)
            .arg(joined);
    if (mayGroup && (!mustBeWhole || exactInteger<std::int64_t>(joined)))
        return Core::tr("%1 groups thousands; write %2").arg(quoted).arg(joined);
    if (mayBeDecimal && mustBeWhole)
        return Core::tr("%1 has a decimal comma, but only a whole number fits here").arg(quoted);
    return mayBeDecimal ? Core::tr("%1 has a decimal comma; write %2").arg(quoted).arg(dotted) : Status();
}

std::string quotedExcerpt(const Scalar& value)
{
    constexpr std::size_t longest = 60;
    const std::string text = toText(value);
    std::size_t end = 0;
    while (end < text.size() && end < longest)
        nextCodePoint(text, end);
    return '"' + text.substr(0, end) + (end < text.size() ? "...\"" : "\"");
}

} // namespace sw

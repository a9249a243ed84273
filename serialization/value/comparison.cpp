#include "serialization/value/comparison.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/ticks.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>

namespace sw {
namespace {

std::string withoutGuidMarks(std::string_view text)
{
    std::string digits(text);
    std::erase_if(digits, [](char letter) { return letter == '-' || letter == '{' || letter == '}'; });
    return digits;
}

/// Text in which each run of digits starts with its length.
std::string naturalKey(std::string_view text)
{
    const std::string lower = lowerCased(text);
    std::string key;
    for (std::size_t at = 0; at < lower.size();) {
        const std::size_t digits = std::min(lower.find_first_not_of("0123456789", at), lower.size()) - at;
        if (digits > 0)
            key.append(1, '0').append(1, static_cast<char>(std::min<std::size_t>(digits, 127)));
        key.append(lower, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

} // namespace

std::optional<Number> typedNumber(const Scalar& held, Role role, std::string_view typed)
{
    const std::optional<std::int64_t> ticks = role == Role::DateTime ? ticksFromIso(typed)
        : role == Role::Timespan                                     ? ticksFromSpan(typed)
                                                                     : std::nullopt;
    const std::optional<Number> number = ticks ? Number::of(*ticks) : Number::of(std::string(typed));
    return number ? number->narrowedLike(held) : number;
}

bool looselyEquals(const Node& leaf, std::string_view typed)
{
    const Scalar held = leaf.value();
    const std::string text = toText(held);
    if (equalsIgnoringCase(text, leaf.kind() == Kind::Guid ? withoutGuidMarks(typed) : typed))
        return true;
    if (const std::optional<Number> own = numberIn(held, leaf.role())) {
        const std::optional<Number> other = typedNumber(held, leaf.role(), typed);
        return other && std::is_eq(own->compare(*other))
            && (leaf.kind() == Kind::Float || (own->keepsEveryDigit() && other->keepsEveryDigit()));
    }
    return (leaf.role() == Role::Enum || leaf.role() == Role::Name)
        && equalsIgnoringCase(withoutEnumType(text), typed);
}

std::string coarseKey(std::string_view text)
{
    std::string key = lowerCased(withoutEnumType(text));
    if ((key.size() == 36 || key.size() == 38) && withoutGuidMarks(key).size() == 32)
        key = withoutGuidMarks(key);
    constexpr std::size_t longestNumber = 31; // A GUID of decimal digits is no number.
    if (key.size() > longestNumber || key.find_first_of("0123456789+-.") != 0)
        return key;
    const std::optional<std::int64_t> ticks = ticksFromSpan(key) ? ticksFromSpan(key) : ticksFromIso(text);
    const std::optional<Number> number = ticks ? Number::of(*ticks) : Number::of(key);
    return number ? toText(number->approximately() + 0.0) : key;
}

std::partial_ordering compareWithTyped(const Node& leaf, std::string_view typed)
{
    if (looselyEquals(leaf, typed))
        return std::partial_ordering::equivalent;
    const SortKey own = SortKey::of(leaf);
    const SortKey other{typedNumber(leaf.value(), leaf.role(), typed), naturalKey(typed)};
    return own.number.has_value() == other.number.has_value() ? own <=> other
                                                              : std::partial_ordering::unordered;
}

SortKey SortKey::of(const Node& leaf)
{
    if (leaf.kind() == Kind::Guid)
        return {.text = lowerCased(leaf.text())};
    const std::optional<Number> number = Number::of(leaf.value());
    const bool isOrdered = number && std::is_eq(number->compare(*number));
    return isOrdered ? SortKey{number} : SortKey{.text = naturalKey(leaf.text())};
}

SortKey SortKey::ofText(std::string_view text)
{
    return {.text = naturalKey(text)};
}

std::partial_ordering SortKey::operator<=>(const SortKey& other) const
{
    if (number && other.number)
        return number->compare(*other.number);
    return number || other.number ? !number <=> !other.number : text <=> other.text;
}

} // namespace sw

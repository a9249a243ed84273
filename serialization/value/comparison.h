#pragma once

#include "serialization/tree/tree.h"
#include "serialization/value/number.h"

/// Comparing leaves with each other, and with typed text.
namespace sw {

/// The number that typed text means for a leaf that holds `held`. It may be a date or a time span.
std::optional<Number> typedNumber(const Scalar& held, Role role, std::string_view typed);

/// Whether typed text means this leaf's value: numbers go by value, and the case of text, the dashes of a
/// GUID and the `Type::` of an enum do not matter.
bool looselyEquals(const Node& leaf, std::string_view typed);
/// Equal for any two texts that looselyEquals() can take for one value, whatever the leaf's type.
std::string coarseKey(std::string_view text);

/// A number is neither less nor more than a text, such as the `1,5` of a decimal comma.
std::partial_ordering compareWithTyped(const Node& leaf, std::string_view typed);

/// Numbers come before texts, and sort as numbers also within text: `Enemy_9` before `Enemy_10`.
struct SortKey {
    std::optional<Number> number{};
    std::string text{};

    static SortKey of(const Node& leaf);
    static SortKey ofText(std::string_view text);
    std::partial_ordering operator<=>(const SortKey& other) const;
};

} // namespace sw

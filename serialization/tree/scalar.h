#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/result.h"

#include <variant>

namespace sw {

/// The value of a leaf. A GUID is its 32 hex digits, a date or a time span its ticks.
/// Every codec also takes a string as text that a user typed.
using Scalar =
    std::variant<std::monostate, bool, std::int64_t, std::uint64_t, float, double, std::string, Bytes>;

inline bool isUnset(const Scalar& value)
{
    return std::holds_alternative<std::monostate>(value);
}

/// Independent of locale, and read back by the leaf's codec to the same bits. Bytes print as hex;
/// a NaN other than the usual one prints as `nan:<hex bits>`.
std::string toText(const Scalar& value);

/// By value across widths and signedness. Floats compare by bits: NaN equals itself, -0 is not 0.
bool sameScalar(const Scalar& a, const Scalar& b);

/// Nothing for a value that is no number.
std::optional<double> toDouble(const Scalar& value);

/// These accept their own kind, typed text, and other numbers that convert.
/// A refusal says what is allowed.
Result<bool> asBool(const Scalar& value);
Result<std::int64_t> asSigned(const Scalar& value, std::int64_t lowest, std::int64_t highest);
Result<std::uint64_t> asUnsigned(const Scalar& value, std::uint64_t highest);
Result<float> asFloat(const Scalar& value);
Result<double> asDouble(const Scalar& value);

/// Fails for a number with a comma, and says what to write instead.
Status refuseComma(std::string_view typed, bool mustBeWhole = false);

/// The value in quotes, cut short for a message.
std::string quotedExcerpt(const Scalar& value);

} // namespace sw

#pragma once

#include "serialization/tree/scalar.h"
#include "serialization/tree/shape.h"

#include <compare>

namespace sw {

enum class Arithmetic : std::uint8_t { Add, Subtract, Multiply, Divide };

/// A number to calculate with. Whole ones stay exact over the signed and the unsigned 64-bit range.
class Number {
public:
    /// Of a number or its text. A float counts as what is shown, so 0.1f is 0.1.
    static std::optional<Number> of(const Scalar& value);
    /// A refusal names a decimal comma.
    static Result<Number> parse(std::string_view text);
    /// Numbers with `+`, `-`, `*`, `/` and parentheses.
    static Result<Number> evaluate(std::string_view formula);

    Result<Number> combined(Arithmetic op, const Number& other) const;
    std::partial_ordering compare(const Number& other) const;

    std::string text() const;
    /// With few enough digits to hide the error of binary arithmetic.
    std::string tidyText() const;
    double approximately() const { return m_real; }
    /// False for a number so large that a double took it for its neighbour.
    bool keepsEveryDigit() const;
    /// The nearest 32-bit float, if `held` is one.
    Number narrowedLike(const Scalar& held) const;
    /// For an integer: halves go away from zero.
    Number rounded() const;

private:
    static Number whole(bool negative, std::uint64_t magnitude);
    static Number real(double value);
    std::optional<Number> combinedExactly(Arithmetic op, const Number& other) const;

    double m_real = 0;
    bool m_isWhole = false;
    bool m_negative = false;
    std::uint64_t m_magnitude = 0;
};

/// Nothing unless it is a number, or script text that reads as one.
std::optional<Number> numberIn(const Scalar& held, Role role);

/// Text for the codec: `typed` as it is; or its result, if it is a formula and `held` is a number.
Result<std::string> workedOut(const Scalar& held, Role role, std::string_view typed);

/// In the type of `held`: an integer is rounded to the nearest.
Result<std::string> calculated(const Scalar& held, Role role, Arithmetic operation, const Number& operand);

} // namespace sw

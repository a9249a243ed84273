#pragma once

#include "model/scenario/step.h"

#include <compare>

namespace sw {

/// A number in a scenario. Whole ones stay exact over the signed and the unsigned 64-bit range.
class Number {
public:
    /// A refusal names a decimal comma.
    static Result<Number> parse(std::string_view text);
    /// Numbers with `+`, `-`, `*`, `/` and parentheses.
    static Result<Number> evaluate(std::string_view formula);

    /// `op` is Plus, Minus, Times or Divide.
    Result<Number> combined(Operator op, const Number& other) const;
    std::partial_ordering compare(const Number& other) const;

    std::string text() const;
    /// For an integer: halves go away from zero.
    Number rounded() const;

private:
    static Number whole(bool negative, std::uint64_t magnitude);
    static Number real(double value);
    std::optional<Number> combinedExactly(Operator op, const Number& other) const;

    double m_real = 0;
    bool m_isWhole = false;
    bool m_negative = false;
    std::uint64_t m_magnitude = 0;
};

/// An error that names the decimal comma, if `text` is a number with one.
Status refuseDecimalComma(std::string_view text);

} // namespace sw

#include "model/scenario/number.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sw {
namespace {

constexpr std::uint64_t largestMagnitude = std::numeric_limits<std::uint64_t>::max();

class FormulaReader {
public:
    explicit FormulaReader(std::string_view formula)
        : m_rest(formula)
    {
    }

    Result<Number> readAll()
    {
        const Result<Number> result = readChain(true, 0);
        if (result && !trimmed(m_rest).empty())
            return Core::tr("expected +, -, * or /, found %1")
                .arg(quotedExcerpt(std::string(trimmed(m_rest))));
        return result;
    }

private:
    static constexpr int deepest = 32;

    bool take(char letter)
    {
        m_rest = trimmed(m_rest);
        const bool there = m_rest.starts_with(letter);
        m_rest.remove_prefix(there ? 1 : 0);
        return there;
    }

    /// A sum of products, or a product of operands.
    Result<Number> readChain(bool isSum, int depth)
    {
        const auto readPart = [&] { return isSum ? readChain(false, depth) : readOperand(depth); };
        Result<Number> result = readPart();
        while (result) {
            const bool grows = take(isSum ? '+' : '*');
            if (!grows && !take(isSum ? '-' : '/'))
                break;
            const Result<Number> part = readPart();
            SW_TRY(part);
            const Operator sumOperator = grows ? Operator::Plus : Operator::Minus;
            const Operator productOperator = grows ? Operator::Times : Operator::Divide;
            result = result->combined(isSum ? sumOperator : productOperator, *part);
        }
        return result;
    }

    Result<Number> readOperand(int depth)
    {
        if (depth < deepest && take('(')) {
            const Result<Number> inner = readChain(true, depth + 1);
            return !inner || take(')') ? inner : Core::tr("the closing ) is missing");
        }
        m_rest = trimmed(m_rest);
        if (depth < deepest && (m_rest.starts_with("-(") || m_rest.starts_with("--"))) {
            m_rest.remove_prefix(1);
            const Result<Number> operand = readOperand(depth + 1);
            return operand ? Number::parse("-1")->combined(Operator::Times, *operand) : operand;
        }
        std::size_t end = m_rest.find_first_of(" \t+-*/)", 1);
        if (end != std::string_view::npos && (m_rest[end - 1] == 'e' || m_rest[end - 1] == 'E')
            && (m_rest[end] == '+' || m_rest[end] == '-'))
            end = m_rest.find_first_of(" \t+-*/)", end + 1);
        const std::string_view word = m_rest.substr(0, end);
        m_rest.remove_prefix(word.size());
        return Number::parse(word);
    }

    std::string_view m_rest;
};

} // namespace

Status refuseDecimalComma(std::string_view text)
{
    std::string dotted(text);
    std::replace(dotted.begin(), dotted.end(), ',', '.');
    if (dotted != text && asDouble(dotted))
        return Core::tr("%1 has a decimal comma; write %2").arg(quotedExcerpt(std::string(text))).arg(dotted);
    return {};
}

Number Number::whole(bool negative, std::uint64_t magnitude)
{
    Number number =
        real(negative && magnitude != 0 ? -static_cast<double>(magnitude) : static_cast<double>(magnitude));
    number.m_isWhole = true;
    number.m_negative = negative && magnitude != 0;
    number.m_magnitude = magnitude;
    return number;
}

Number Number::real(double value)
{
    Number number;
    number.m_real = value;
    return number;
}

Result<Number> Number::parse(std::string_view text)
{
    text = trimmed(text);
    const bool negative = text.starts_with('-');
    if (const Result<std::uint64_t> magnitude =
            asUnsigned(std::string(text.substr(negative ? 1 : 0)), largestMagnitude))
        return whole(negative, *magnitude);
    if (const Result<double> value = asDouble(std::string(text)))
        return real(*value);
    SW_TRY(refuseDecimalComma(text));
    return Core::tr("expected a number, found %1").arg(quotedExcerpt(std::string(text)));
}

Result<Number> Number::evaluate(std::string_view formula)
{
    return FormulaReader(formula).readAll();
}

std::optional<Number> Number::combinedExactly(Operator op, const Number& other) const
{
    const std::uint64_t a = m_magnitude;
    const std::uint64_t b = other.m_magnitude;
    const bool signsDiffer = m_negative != other.m_negative;
    if (op == Operator::Times)
        return a == 0 || b <= largestMagnitude / a ? std::optional(whole(signsDiffer, a * b)) : std::nullopt;
    if (op == Operator::Divide)
        return a % b == 0 ? std::optional(whole(signsDiffer, a / b)) : std::nullopt;
    if (signsDiffer == (op == Operator::Minus))
        return b <= largestMagnitude - a ? std::optional(whole(m_negative, a + b)) : std::nullopt;
    return a >= b ? whole(m_negative, a - b) : whole(!m_negative, b - a);
}

Result<Number> Number::combined(Operator op, const Number& other) const
{
    if (op == Operator::Divide && other.m_real == 0)
        return Core::tr("division by zero");
    if (const std::optional<Number> exact =
            m_isWhole && other.m_isWhole ? combinedExactly(op, other) : std::nullopt)
        return *exact;
    const double a = m_real;
    const double b = other.m_real;
    const double result = op == Operator::Plus ? a + b
        : op == Operator::Minus                ? a - b
        : op == Operator::Times                ? a * b
                                               : a / b;
    if (!std::isfinite(result))
        return Core::tr("the result is not a finite number");
    return real(result);
}

std::partial_ordering Number::compare(const Number& other) const
{
    if (!m_isWhole || !other.m_isWhole || m_negative != other.m_negative)
        return m_real <=> other.m_real;
    return m_negative ? other.m_magnitude <=> m_magnitude : m_magnitude <=> other.m_magnitude;
}

std::string Number::text() const
{
    return m_isWhole ? (m_negative ? "-" : "") + std::to_string(m_magnitude) : toText(m_real);
}

Number Number::rounded() const
{
    const double magnitude = std::abs(std::round(m_real));
    const bool fits = magnitude < static_cast<double>(largestMagnitude);
    return m_isWhole || !fits ? *this : whole(m_real < 0, static_cast<std::uint64_t>(magnitude));
}

} // namespace sw

#include "serialization/value/number.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <array>
#include <charconv>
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
            const Arithmetic sumOperator = grows ? Arithmetic::Add : Arithmetic::Subtract;
            const Arithmetic productOperator = grows ? Arithmetic::Multiply : Arithmetic::Divide;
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
            return operand ? Number::parse("-1")->combined(Arithmetic::Multiply, *operand) : operand;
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

/// A bare minus is no sign of one, or the date 2024-01-31 would be stored as 1992.
bool looksLikeFormula(std::string_view typed)
{
    if (typed.find_first_of("0123456789(+-.") != 0 || typed.find('=') != std::string::npos)
        return false;
    return typed.find_first_of(" \t*/(") != std::string::npos
        || (typed.find('+', 1) != std::string::npos && !asDouble(std::string(typed)));
}

std::string resultText(const Scalar& held, const Number& result)
{
    if (std::holds_alternative<std::string>(held))
        return result.tidyText();
    const bool isReal = std::holds_alternative<float>(held) || std::holds_alternative<double>(held);
    return (isReal ? result.narrowedLike(held) : result.rounded()).text();
}

} // namespace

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

std::optional<Number> Number::of(const Scalar& value)
{
    const std::string spelled = toText(value);
    const std::string_view text = trimmed(spelled);
    const bool negative = text.starts_with('-');
    if (const Result<std::uint64_t> magnitude =
            asUnsigned(std::string(text.substr(negative ? 1 : 0)), largestMagnitude))
        return whole(negative, *magnitude);
    const Result<double> number = asDouble(spelled);
    return number ? std::optional(real(*number)) : std::nullopt;
}

Result<Number> Number::parse(std::string_view text)
{
    if (const std::optional<Number> number = of(std::string(text)))
        return *number;
    SW_TRY(refuseComma(text));
    return Core::tr("expected a number, found %1").arg(quotedExcerpt(std::string(text)));
}

Result<Number> Number::evaluate(std::string_view formula)
{
    return FormulaReader(formula).readAll();
}

std::optional<Number> Number::combinedExactly(Arithmetic op, const Number& other) const
{
    const std::uint64_t a = m_magnitude;
    const std::uint64_t b = other.m_magnitude;
    const bool signsDiffer = m_negative != other.m_negative;
    if (op == Arithmetic::Multiply)
        return a == 0 || b <= largestMagnitude / a ? std::optional(whole(signsDiffer, a * b)) : std::nullopt;
    if (op == Arithmetic::Divide)
        return a % b == 0 ? std::optional(whole(signsDiffer, a / b)) : std::nullopt;
    if (signsDiffer == (op == Arithmetic::Subtract))
        return b <= largestMagnitude - a ? std::optional(whole(m_negative, a + b)) : std::nullopt;
    return a >= b ? whole(m_negative, a - b) : whole(!m_negative, b - a);
}

Result<Number> Number::combined(Arithmetic op, const Number& other) const
{
    if (op == Arithmetic::Divide && other.m_real == 0)
        return Core::tr("division by zero");
    // An operand such as 1e7 is whole too, and must not cost ticks or an id their last digits.
    const bool byWhole = other.keepsEveryDigit() && other.m_real == std::trunc(other.m_real);
    if (const std::optional<Number> exact =
            m_isWhole && byWhole ? combinedExactly(op, other.rounded()) : std::nullopt)
        return *exact;
    const double a = m_real;
    const double b = other.m_real;
    const double result = op == Arithmetic::Add ? a + b
        : op == Arithmetic::Subtract            ? a - b
        : op == Arithmetic::Multiply            ? a * b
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

std::string Number::tidyText() const
{
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = std::to_chars(first, first + digits.size(), m_real, std::chars_format::general,
                                     std::numeric_limits<double>::digits10)
                           .ptr;
    return m_isWhole ? text() : std::string(first, last);
}

bool Number::keepsEveryDigit() const
{
    return m_isWhole || std::abs(m_real) < 0x1p53;
}

Number Number::narrowedLike(const Scalar& held) const
{
    if (!std::holds_alternative<float>(held))
        return *this;
    const Result<float> narrowed = asFloat(m_real);
    return narrowed ? of(*narrowed).value_or(*this) : *this;
}

Number Number::rounded() const
{
    const double magnitude = std::abs(std::round(m_real));
    const bool fits = magnitude < static_cast<double>(largestMagnitude);
    return m_isWhole || !fits ? *this : whole(m_real < 0, static_cast<std::uint64_t>(magnitude));
}

std::optional<Number> numberIn(const Scalar& held, Role role)
{
    return toDouble(held) || role == Role::ScriptValue ? Number::of(held) : std::nullopt;
}

Result<std::string> workedOut(const Scalar& held, Role role, std::string_view typed)
{
    if (!toDouble(held) || role == Role::DateTime || !looksLikeFormula(trimmed(typed)))
        return std::string(typed);
    const Result<Number> result = Number::evaluate(typed);
    SW_TRY(result);
    return resultText(held, *result);
}

Result<std::string> calculated(const Scalar& held, Role role, Arithmetic operation, const Number& operand)
{
    const std::optional<Number> own = numberIn(held, role);
    if (!own)
        return Core::tr("arithmetic needs a number, but this holds %1").arg(quotedExcerpt(held));
    const Result<Number> result = own->combined(operation, operand);
    SW_TRY(result);
    return resultText(held, *result);
}

} // namespace sw

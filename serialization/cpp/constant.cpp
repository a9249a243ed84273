#include "serialization/cpp/constant.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/scalar.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sw::cpp {
namespace {

double toReal(const Datum& datum)
{
    const auto* real = std::get_if<double>(&datum);
    return real != nullptr ? *real : static_cast<double>(toInteger(datum));
}

template <typename T>
std::optional<bool> ordered(std::string_view symbol, T a, T b)
{
    if (symbol == "<" || symbol == ">")
        return symbol == "<" ? a < b : a > b;
    if (symbol == "<=" || symbol == ">=")
        return symbol == "<=" ? a <= b : a >= b;
    return std::nullopt;
}

/// Wraps where C++ would be undefined: the numbers come from a file.
std::uint64_t integerResult(char symbol, std::int64_t a, std::int64_t b)
{
    const auto left = static_cast<std::uint64_t>(a);
    const auto right = static_cast<std::uint64_t>(b);
    switch (symbol) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return b == 0 || b == -1 ? left * right : static_cast<std::uint64_t>(a / b);
    case '%':
        return b == 0 || b == -1 ? 0 : static_cast<std::uint64_t>(a % b);
    case '&':
        return left & right;
    case '|':
        return left | right;
    case '^':
        return left ^ right;
    case '<':
        return left << (right & 63);
    default:
        return static_cast<std::uint64_t>(a >> (right & 63));
    }
}

Datum binaryResult(std::string_view symbol, const Datum& a, const Datum& b)
{
    if (symbol == "==" || symbol == "!=")
        return std::int64_t{sameDatum(a, b) == (symbol == "==")};
    const bool real = std::holds_alternative<double>(a) || std::holds_alternative<double>(b);
    if (const auto order =
            real ? ordered(symbol, toReal(a), toReal(b)) : ordered(symbol, toInteger(a), toInteger(b)))
        return std::int64_t{*order};
    if (real && (symbol == "+" || symbol == "-"))
        return toReal(a) + (symbol == "+" ? toReal(b) : -toReal(b));
    if (real && (symbol == "*" || symbol == "/"))
        return symbol == "*" ? toReal(a) * toReal(b) : toReal(a) / toReal(b);
    return static_cast<std::int64_t>(integerResult(symbol[0], toInteger(a), toInteger(b)));
}

std::optional<Datum> numberLiteral(std::string text)
{
    std::erase(text, '\'');
    text = lowerCased(text);
    const int base = text.starts_with("0x") ? 16
        : text.starts_with("0b")            ? 2
        : text.starts_with('0')             ? 8
                                            : 10;
    if (base != 16 && text.find_first_of(".e") != std::string::npos) {
        const bool single = text.ends_with('f');
        const Result<double> real = asDouble(text.substr(0, text.size() - (single ? 1 : 0)));
        return !real ? std::nullopt
                     : std::optional<Datum>(single ? double{static_cast<float>(*real)} : *real);
    }
    std::uint64_t number = 0;
    const char* digits = text.data() + (base == 16 || base == 2 ? 2 : 0);
    if (std::from_chars(digits, text.data() + text.size(), number, base).ec != std::errc())
        return std::nullopt;
    return static_cast<std::int64_t>(number);
}

std::optional<Datum> literal(Tokens tokens)
{
    const Token& token =
        *std::find_if(tokens.begin(), tokens.end(), [](const Token& part) { return !part.is("("); });
    if (token.type == Token::Class::Text)
        return token.text;
    if (token.type == Token::Class::Number)
        return numberLiteral(token.text);
    std::uint32_t packed = 0;
    for (const char letter : token.text)
        packed = packed << 8 | static_cast<unsigned char>(letter);
    return std::int64_t{packed};
}

} // namespace

bool isTrue(const Datum& datum)
{
    if (const auto* text = std::get_if<std::string>(&datum))
        return !text->empty() && *text != "None";
    return toReal(datum) != 0;
}

std::int64_t toInteger(const Datum& datum)
{
    if (const auto* real = std::get_if<double>(&datum))
        return std::abs(*real) < 9e18 ? static_cast<std::int64_t>(*real) : 0;
    const auto* integer = std::get_if<std::int64_t>(&datum);
    return integer != nullptr ? *integer : std::int64_t{isTrue(datum)};
}

bool sameDatum(const Datum& a, const Datum& b)
{
    if (std::holds_alternative<std::string>(a) && std::holds_alternative<std::string>(b))
        return equalsIgnoringCase(std::get<std::string>(a), std::get<std::string>(b));
    if (std::holds_alternative<double>(a) || std::holds_alternative<double>(b))
        return toReal(a) == toReal(b);
    // C++ finds an int32 equal to the unsigned constant with the same bits, such as 0xDEADBEEF.
    const std::int64_t low = std::min(toInteger(a), toInteger(b));
    const std::int64_t high = std::max(toInteger(a), toInteger(b));
    return low == high || (low < 0 && low >= INT32_MIN && high == low + (std::int64_t{1} << 32));
}

std::string datumText(const Datum& datum)
{
    return std::visit([](const auto& value) { return toText(Scalar(value)); }, datum);
}

bool isOperation(const Syntax& syntax)
{
    return syntax.is(Syntax::Form::Unary, "! ~ - +") || syntax.form == Syntax::Form::Choice
        || syntax.is(Syntax::Form::Binary, "|| && | ^ & == != < > <= >= << >> + - * / %");
}

Datum resultOf(std::string_view symbol, const Datum& first, const std::optional<Datum>& second)
{
    if (symbol == "!" || symbol == "~")
        return symbol == "!" ? std::int64_t{!isTrue(first)} : ~toInteger(first);
    if (!second)
        return binaryResult(symbol, std::int64_t{0}, first);
    if (symbol == "&&" || symbol == "||")
        return std::int64_t{isTrue(isTrue(first) == (symbol == "||") ? first : *second)};
    return binaryResult(symbol, first, *second);
}

std::optional<Datum> constantOf(const Syntax& syntax,
                                const std::function<std::optional<Datum>(const Syntax&)>& resolve)
{
    if (!isOperation(syntax))
        return syntax.form == Syntax::Form::Literal ? literal(syntax.tokens)
            : resolve                               ? resolve(syntax)
                                                    : std::nullopt;
    const std::optional<Datum> first = constantOf(syntax.operands[0], resolve);
    if (first && syntax.form == Syntax::Form::Choice)
        return constantOf(syntax.operands[isTrue(*first) ? 1 : 2], resolve);
    const std::optional<Datum> second =
        syntax.operands.size() == 2 ? constantOf(syntax.operands[1], resolve) : std::nullopt;
    for (const std::optional<Datum>& operand : {first, second}) {
        if (operand && syntax.text == (isTrue(*operand) ? "||" : "&&"))
            return std::int64_t{isTrue(*operand)};
    }
    return first && (second || syntax.operands.size() == 1)
        ? std::optional(resultOf(syntax.text, *first, second))
        : std::nullopt;
}

} // namespace sw::cpp

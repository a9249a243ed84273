#include "serialization/torque/lexer.h"

#include <algorithm>
#include <array>

namespace sw::torque {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

char letterAt(std::string_view text, std::size_t at)
{
    return at < text.size() ? text[at] : '\0';
}

bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

bool startsWord(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

bool continuesWord(char letter)
{
    return startsWord(letter) || isDigit(letter);
}

bool isSpace(char letter)
{
    return isBlank(letter) || isLineBreak(letter) || letter == '\f' || letter == '\v';
}

template <typename Test>
std::size_t skipWhile(std::string_view text, std::size_t at, Test test)
{
    while (at < text.size() && test(text[at]))
        ++at;
    return at;
}

/// Past the comment that begins at `at`, or `at` when none does or it is never closed.
std::size_t commentEnd(std::string_view text, std::size_t at)
{
    if (letterAt(text, at) != '/')
        return at;
    if (letterAt(text, at + 1) == '/')
        return skipWhile(text, at, [](char letter) { return !isLineBreak(letter); });
    const std::size_t close = letterAt(text, at + 1) == '*' ? text.find("*/", at + 2) : notFound;
    return close == notFound ? at : close + 2;
}

std::size_t numberEnd(std::string_view text, std::size_t at)
{
    if (text[at] == '0' && (letterAt(text, at + 1) | 0x20) == 'x' && hexDigit(letterAt(text, at + 2)) >= 0)
        return skipWhile(text, at + 2, [](char letter) { return hexDigit(letter) >= 0; });
    at = skipWhile(text, at, isDigit);
    // In `1845.health` the dot belongs to the member.
    if (letterAt(text, at) == '.' && !startsWord(letterAt(text, at + 1)))
        at = skipWhile(text, at + 1, isDigit);
    if ((letterAt(text, at) | 0x20) != 'e')
        return at;
    const std::size_t digits = at + (letterAt(text, at + 1) == '+' || letterAt(text, at + 1) == '-' ? 2 : 1);
    return isDigit(letterAt(text, digits)) ? skipWhile(text, digits, isDigit) : at;
}

std::size_t variableEnd(std::string_view text, std::size_t at)
{
    std::size_t end =
        skipWhile(text, at + 1, [](char letter) { return continuesWord(letter) || letter == ':'; });
    while (text[end - 1] == ':')
        --end;
    return end;
}

bool isSoundEscape(std::string_view text, std::size_t backslash)
{
    const char kind = letterAt(text, backslash + 1);
    const char first = letterAt(text, backslash + 2);
    if (kind == 'x')
        return hexDigit(first) >= 0 && hexDigit(letterAt(text, backslash + 3)) >= 0;
    return kind != 'c' || isDigit(first) || first == 'r' || first == 'p' || first == 'o';
}

Token stringAt(std::string_view text, std::size_t begin)
{
    for (std::size_t at = begin + 1; at < text.size() && !isLineBreak(text[at]) && text[at] != '\0'; ++at) {
        if (text[at] == text[begin])
            return {Token::Kind::String, begin, text.substr(begin, at + 1 - begin)};
        if (text[at] != '\\')
            continue;
        if (!isSoundEscape(text, at))
            return {Token::Kind::BadEscape, at, text.substr(at, 2)};
        if (!isLineBreak(letterAt(text, at + 1)))
            ++at;
    }
    return {Token::Kind::OpenString, begin, text.substr(begin, 1)};
}

Token symbolAt(std::string_view text, std::size_t at)
{
    static constexpr std::array<std::string_view, 25> longSymbols{
        "-->", "!$=", "<<=", ">>=", "==", "!=", "<=", ">=", "&&", "||", "::", "--", "++",
        "$=",  "<<",  ">>",  "+=",  "-=", "*=", "/=", "%=", "&=", "^=", "|=", "->"};
    const std::string_view rest = text.substr(at);
    if (std::string_view(";,(){}[].").find(rest[0]) != notFound)
        return {Token::Kind::Symbol, at, rest.substr(0, 1)};
    if (rest.starts_with("/*"))
        return {Token::Kind::OpenComment, at, rest.substr(0, 2)};
    for (const std::string_view symbol : longSymbols) {
        if (symbol[0] == rest[0] && rest.starts_with(symbol))
            return {Token::Kind::Symbol, at, rest.substr(0, symbol.size())};
    }
    const bool known = std::string_view("=+-*/%<>|&^!~?:@$").find(rest[0]) != notFound;
    return {known ? Token::Kind::Symbol : Token::Kind::Stray, at, rest.substr(0, 1)};
}

std::size_t lastTokenEnd(std::string_view text)
{
    std::size_t end = 0;
    for (Token token = tokenAt(text, 0); token.kind != Token::Kind::End; token = tokenAt(text, end))
        end = token.end();
    return end;
}

} // namespace

Token tokenAt(std::string_view text, std::size_t from)
{
    std::size_t at = skipWhile(text, from, isSpace);
    for (std::size_t end = commentEnd(text, at); end != at; end = commentEnd(text, at))
        at = skipWhile(text, end, isSpace);
    if (at >= text.size())
        return {Token::Kind::End, text.size()};

    const auto upTo = [&](Token::Kind kind, std::size_t end) {
        return Token{kind, at, text.substr(at, end - at)};
    };
    const char first = text[at];
    if (startsWord(first))
        return upTo(Token::Kind::Word, skipWhile(text, at, continuesWord));
    if (first == '"' || first == '\'')
        return stringAt(text, at);
    if (isDigit(first) || (first == '.' && isDigit(letterAt(text, at + 1))))
        return upTo(Token::Kind::Number, numberEnd(text, at));
    if ((first == '$' || first == '%') && startsWord(letterAt(text, at + 1)))
        return upTo(Token::Kind::Variable, variableEnd(text, at));
    return symbolAt(text, at);
}

bool isOneToken(std::string_view text, Token::Kind kind)
{
    const Token token = tokenAt(text, 0);
    return token.kind == kind && token.text.size() == text.size();
}

bool isKeyword(std::string_view word)
{
    static constexpr std::array<std::string_view, 26> keywords{
        "NL",  "SPC",  "TAB",     "assert", "break",     "case",     "continue", "datablock", "default",
        "do",  "else", "false",   "for",    "foreach",   "function", "if",       "in",        "namespace",
        "new", "or",   "package", "return", "singleton", "switch",   "true",     "while"};
    return std::binary_search(keywords.begin(), keywords.end(), word);
}

bool isIdentifier(std::string_view text)
{
    return isOneToken(text, Token::Kind::Word) && !isKeyword(text);
}

int hexDigit(char letter)
{
    if (isDigit(letter))
        return letter - '0';
    const int lower = letter | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

std::size_t gapStart(std::string_view closingText)
{
    const std::size_t statementEnd = lastTokenEnd(closingText);
    std::size_t at = skipWhile(closingText, statementEnd, isBlank);
    while (at < closingText.size() && !isLineBreak(closingText[at])) {
        const std::size_t end = commentEnd(closingText, at);
        if (end == at || closingText.substr(at, end - at).find_first_of("\r\n") != notFound)
            return statementEnd;
        at = skipWhile(closingText, end, isBlank);
    }
    return std::min(closingText.size(), at + (closingText.substr(at).starts_with("\r\n") ? 2 : 1));
}

bool endsInLineComment(std::string_view text)
{
    if (text.empty() || isLineBreak(text.back()))
        return false;
    std::size_t at = skipWhile(text, lastTokenEnd(text), isSpace);
    for (std::size_t end = commentEnd(text, at); end != at; end = commentEnd(text, at)) {
        if (end == text.size())
            return text[at + 1] == '/';
        at = skipWhile(text, end, isSpace);
    }
    return false;
}

} // namespace sw::torque

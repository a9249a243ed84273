#include "serialization/torque/scanner.h"

#include "serialization/torque/literals.h"
#include "serialization/tree/scalar.h"

#include <algorithm>
#include <charconv>

namespace sw::torque {
namespace {

bool isAnyOf(const Token& token, std::initializer_list<std::string_view> spellings)
{
    return std::find(spellings.begin(), spellings.end(), token.text) != spellings.end();
}

bool isBinaryOperator(const Token& token)
{
    if (token.kind == Token::Kind::Word)
        return isAnyOf(token, {"SPC", "TAB", "NL"});
    return token.kind == Token::Kind::Symbol
        && !isAnyOf(token, {";", ",", ")", "]", "}", "{", ":", "!", "~", "$"});
}

std::string_view closerOf(const Token& token)
{
    return token.is("(") ? ")" : token.is("[") ? "]" : token.is("{") ? "}" : "";
}

std::optional<std::uint32_t> wholeNumber(std::string_view text)
{
    std::uint32_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

} // namespace

Scanner::Scanner(const Units& units, Span part)
    : m_units(&units)
    , m_text(units.text().substr(0, part.end))
    , m_token(tokenAt(m_text, part.begin))
    , m_taken(part.begin)
{
}

Scanner::Scanner(const Units& units)
    : Scanner(units, {0, units.text().size()})
{
}

Span Scanner::take()
{
    const Span span{m_token.begin, m_token.end()};
    m_taken = span.end;
    m_token = tokenAt(m_text, m_taken);
    return span;
}

bool Scanner::accept(std::string_view spelling)
{
    const bool found = m_token.is(spelling);
    if (found)
        take();
    return found;
}

bool Scanner::expect(std::string_view spelling)
{
    if (accept(spelling))
        return true;
    failExpecting(Message::verbatim("\"" + std::string(spelling) + '"'));
    return false;
}

void Scanner::fail(std::size_t at, Message message)
{
    if (!m_failure)
        m_failure = {at, std::move(message)};
    m_token = {Token::Kind::End, m_text.size()};
}

void Scanner::failExpecting(Message expected)
{
    const std::size_t at = m_token.begin;
    switch (m_token.kind) {
    case Token::Kind::End:
        return fail(at, Core::tr("expected %1, but the text ends").arg(std::move(expected)));
    case Token::Kind::OpenString:
        return fail(at, Core::tr("this string is not closed on its line"));
    case Token::Kind::OpenComment:
        return fail(at, Core::tr("this comment is never closed"));
    case Token::Kind::BadEscape:
        return fail(at, Core::tr("\\x needs two hex digits, and \\c a digit or one of r, p and o"));
    default:
        break;
    }
    std::size_t end = m_token.end();
    while (m_token.kind == Token::Kind::Stray && end < m_text.size()
           && static_cast<Byte>(m_text[end]) >= 0x80)
        ++end;
    std::string found = m_units->decoded(at, end);
    if (m_token.kind == Token::Kind::String)
        found = found.substr(1, found.size() - 2);
    else if (static_cast<Byte>(found[0]) < 0x20)
        found = "\\x" + toHex(asBytes(found.substr(0, 1)));
    fail(at, Core::tr("expected %1, found %2").arg(std::move(expected)).arg(quotedExcerpt(found)));
}

Span Scanner::group()
{
    const std::size_t begin = m_token.begin;
    std::vector<std::string_view> closers;
    do {
        if (const std::string_view closer = closerOf(m_token); !closer.empty()) {
            closers.push_back(closer);
            take();
        } else if (closers.empty()) {
            expect("(");
        } else if (atEnd() || m_token.isMistake() || isAnyOf(m_token, {")", "]", "}"})) {
            expect(closers.back());
            closers.pop_back();
        } else {
            take();
        }
    } while (!closers.empty() && !m_failure);
    return {begin, std::max(begin, m_taken)};
}

bool Scanner::atDeclaration() const
{
    if (!isAnyOf(m_token, {"new", "singleton", "datablock"}))
        return false;
    const Token next = peek();
    return next.kind == Token::Kind::Word || next.is("(");
}

Span Scanner::objectName()
{
    if (isAnyOf(m_token, {")", ":", ","}))
        return {m_taken, m_taken};
    return m_token.is("[") ? group() : expression();
}

void Scanner::word()
{
    if (m_token.kind == Token::Kind::Word)
        take();
    else
        failExpecting(Core::tr("a name"));
}

void Scanner::operand()
{
    while (isAnyOf(m_token, {"-", "!", "~", "*"}))
        take();
    if (atDeclaration()) {
        take();
        m_token.is("(") ? group() : take();
        group();
        if (m_token.is("{"))
            group();
    } else if (m_token.is("(")) {
        group();
    } else if (m_token.kind >= Token::Kind::Word && m_token.kind <= Token::Kind::String) {
        take();
    } else {
        failExpecting(Core::tr("a value"));
    }
    suffixes();
}

void Scanner::suffixes()
{
    while (m_token.kind == Token::Kind::Symbol && !m_token.is(";")) {
        if (isAnyOf(m_token, {"(", "["})) {
            group();
        } else if (isAnyOf(m_token, {".", "::", "->", "-->"})) {
            take();
            if (m_token.is("("))
                group();
            else
                word();
        } else if (!accept("++") && !accept("--")) {
            return;
        }
    }
}

Span Scanner::expression()
{
    const std::size_t begin = m_token.begin;
    std::size_t openConditions = 0;
    for (operand(); !m_failure; operand()) {
        if (m_token.is("?"))
            ++openConditions;
        else if (m_token.is(":") && openConditions > 0)
            --openConditions;
        else if (!isBinaryOperator(m_token))
            break;
        take();
    }
    if (openConditions > 0)
        expect(":");
    return {begin, std::max(begin, m_taken)};
}

void Scanner::simpleStatement()
{
    if (m_token.is("{")) {
        group();
    } else if (accept("function") || accept("package")) {
        do
            word();
        while (accept("::"));
        if (m_token.is("("))
            group();
        if (m_token.is("{"))
            group();
        else
            expect("{");
        accept(";");
    } else {
        if (isAnyOf(m_token, {"return", "break", "continue"}))
            take();
        if (!m_token.is(";"))
            expression();
        expect(";");
    }
}

bool Scanner::statement()
{
    bool hadElse = false;
    std::size_t openLoops = 0;
    while (!m_failure) {
        if (accept("do")) {
            ++openLoops;
        } else if (isAnyOf(m_token, {"if", "while", "for", "foreach", "switch"})) {
            take();
            accept("$");
            group();
        } else {
            simpleStatement();
            for (; openLoops > 0 && accept("while"); --openLoops) {
                group();
                accept(";");
            }
            if (!accept("else"))
                break;
            hadElse = true;
        }
    }
    return hadElse;
}

void Scanner::indices(Target& target)
{
    const Span brackets = group();
    if (m_failure)
        return;
    std::string folded;
    Scanner inner(*m_units, {brackets.begin + 1, brackets.end - 1});
    const Token first = inner.token();
    bool literal = true;
    for (bool more = true; more && literal;) {
        const Token::Kind kind = inner.token().kind;
        literal = kind == Token::Kind::Number || kind == Token::Kind::String || kind == Token::Kind::Word;
        const Span part = inner.take();
        folded += literalText(m_units->bytes(part.begin, part.end), m_units->encoding());
        more = inner.accept(",");
        if (more)
            folded += '_';
    }
    if (!literal || !inner.atEnd()) {
        target.isComputed = true;
        target.name += m_units->decoded(brackets.begin, brackets.end);
        return;
    }
    if (first.kind == Token::Kind::Number && !m_token.is("."))
        target.index = wholeNumber(folded);
    if (!target.index)
        target.name += folded;
}

std::optional<Target> Scanner::target()
{
    if (m_token.kind != Token::Kind::Word && m_token.kind != Token::Kind::Variable)
        return std::nullopt;
    Target found{{m_token.begin, 0}};
    while (true) {
        found.name += m_token.text;
        take();
        if (m_token.is("["))
            indices(found);
        if (!m_token.is(".") && !m_token.is("::"))
            break;
        found.isMember = found.isMember || m_token.is(".");
        found.name += m_token.text;
        take();
        if (m_token.kind != Token::Kind::Word)
            return std::nullopt;
    }
    found.span.end = m_taken;
    return m_failure ? std::nullopt : std::optional(std::move(found));
}

std::optional<Target> parseTarget(std::string_view text)
{
    const Units units(asBytes(text), Encoding::Utf8);
    std::optional<Target> target = Scanner(units).target();
    return target && target->span.begin == 0 && target->span.end == text.size() ? target : std::nullopt;
}

bool isExpression(std::string_view text)
{
    const Units units(asBytes(text), Encoding::Utf8);
    Scanner scanner(units);
    const Span span = scanner.expression();
    return !scanner.failure() && span.begin == 0 && span.end == text.size();
}

} // namespace sw::torque

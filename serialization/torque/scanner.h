#pragma once

#include "serialization/torque/encoding.h"
#include "serialization/torque/lexer.h"

namespace sw::torque {

/// A range of code units.
struct Span {
    std::size_t begin = 0, end = 0;

    bool empty() const { return begin == end; }
};

/// What an assignment or a call names: `health`, `slot[2]`, `$pref::Name`, `$player.use`.
struct Target {
    Span span;
    /// With its indices folded in as the engine does it (`a[1,2]` is `a1_2`), but for a last whole number.
    std::string name{};
    std::optional<std::uint32_t> index{};
    bool isComputed = false; ///< An index is an expression, and stays in `name` as it is written.
    bool isMember = false;   ///< It has a dot.
};

/// Walks over script to find where its parts end. It checks the syntax, and evaluates nothing.
/// A copy is a position to come back to. After a failure it stays at the end.
class Scanner {
public:
    struct Failure {
        std::size_t at;
        Message message;
    };

    Scanner(const Units& units, Span part);
    explicit Scanner(const Units& units);

    const Token& token() const { return m_token; }
    Token peek() const { return tokenAt(m_text, m_token.end()); }
    bool atEnd() const { return m_token.kind == Token::Kind::End; }
    /// The end of the last token that was taken.
    std::size_t taken() const { return m_taken; }
    const std::optional<Failure>& failure() const { return m_failure; }

    Span take();
    bool accept(std::string_view spelling);
    bool expect(std::string_view spelling);
    /// Fails at the current token, with `expected` as what should have stood there.
    void failExpecting(Message expected);

    Span expression();
    /// From an opening bracket past its partner.
    Span group();
    /// Any statement, with all its branches. Returns whether it had an `else`.
    bool statement();
    /// Nothing, at an unspecified position, when there is none here.
    std::optional<Target> target();
    bool atDeclaration() const;
    /// After a declaration's opening parenthesis. Without a name it is empty, and lies where one would go.
    Span objectName();

private:
    void fail(std::size_t at, Message message);
    void operand();
    void suffixes();
    void word();
    void simpleStatement();
    void indices(Target& target);

    const Units* m_units;
    std::string_view m_text;
    Token m_token;
    std::size_t m_taken;
    std::optional<Failure> m_failure;
};

/// The target that all of `text` spells, or nothing.
std::optional<Target> parseTarget(std::string_view text);
/// Whether `text` is exactly one expression, with nothing around it.
bool isExpression(std::string_view text);

} // namespace sw::torque

#pragma once

#include "serialization/cpp/cursor.h"

namespace sw::cpp {

/// A C++ expression as it is written.
struct Syntax {
    enum class Form : std::uint8_t {
        Literal,
        Name,   ///< `text`, with its qualifiers.
        Member, ///< `operands[0].text`, or with an arrow.
        Call,   ///< The callee, then the arguments.
        Index,
        Unary,
        Binary,
        Choice,
        Cast,   ///< To `type`.
        SizeOf, ///< Its tokens say of what.
    };

    Form form = Form::Literal;
    std::string text{};
    std::vector<Syntax> operands{};
    TypeRef type{}; ///< Of a cast, or a name's first template argument.
    Tokens tokens{};

    bool is(Form wanted, std::string_view spellings) const
    {
        return form == wanted && isListed(text, spellings);
    }
    /// The object of `object.Method(...)` for one of `methods`, else null.
    const Syntax* objectOf(std::string_view methods) const;
    /// Also without `&` and `*`.
    const Syntax& withoutCasts() const
    {
        return form == Form::Cast || is(Form::Unary, "& *") ? operands[0].withoutCasts() : *this;
    }
    std::span<const Syntax> arguments() const { return std::span(operands).subspan(1); }
};

/// Nothing unless all the tokens make one expression of a reasonable size.
std::optional<Syntax> parseExpression(Tokens tokens);

struct Statement {
    enum class Form : std::uint8_t { Simple, Block, If, For, While, Switch, Label, Other };

    Form form = Form::Simple;
    Tokens whole{};
    Tokens head{}; ///< What is in a control statement's parentheses; a label's value; else all but the `;`.
    std::vector<Statement> children{};

    std::uint32_t line() const { return whole.empty() ? 0 : whole[0].line; }
};

Result<Statement> parseStatement(Cursor& cursor, int depth = 0);
Result<Statement> parseBlock(Tokens tokens, int depth = 0);

} // namespace sw::cpp

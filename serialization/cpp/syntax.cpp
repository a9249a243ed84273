#include "serialization/cpp/syntax.h"

#include <array>

namespace sw::cpp {
namespace {

constexpr int mostOperands = 600;
constexpr int deepestExpression = 64;
constexpr int deepestStatement = 128;
constexpr int shiftPrecedence = 9;

int precedenceOf(const Token& token)
{
    constexpr std::array levels{"= += -= *= /= |= &= ^= %= <<=",
                                "?",
                                "||",
                                "&&",
                                "|",
                                "^",
                                "&",
                                "== !=",
                                "< > <= >=",
                                "<<",
                                "+ -",
                                "* / %"};
    for (std::size_t level = 0; level < levels.size(); ++level) {
        if (token.isOneOf(levels[level]))
            return static_cast<int>(level);
    }
    return -1;
}

class ExpressionParser {
public:
    std::optional<Syntax> parse(Tokens tokens)
    {
        Syntax result = whole(tokens);
        return m_failed ? std::nullopt : std::optional(std::move(result));
    }

private:
    using Form = Syntax::Form;

    Syntax whole(Tokens tokens)
    {
        Cursor cursor(tokens);
        Syntax result = binary(cursor, 0);
        m_failed = m_failed || !cursor.atEnd();
        return result;
    }

    static Syntax around(Form form, std::string text, Syntax operand)
    {
        Syntax result{form, std::move(text)};
        result.operands.push_back(std::move(operand));
        return result;
    }

    bool mayGrow()
    {
        m_failed = m_failed || ++m_operands > mostOperands || m_depth > deepestExpression;
        return !m_failed;
    }

    Syntax binary(Cursor& cursor, int lowest)
    {
        ++m_depth;
        const std::size_t begin = cursor.position();
        Syntax left = unary(cursor);
        while (!m_failed) {
            const bool shiftsRight =
                cursor.peek().is(">") && cursor.peek(1).is(">") && !cursor.peek(1).spaced;
            const int precedence = shiftsRight ? shiftPrecedence : precedenceOf(cursor.peek());
            if (precedence < lowest)
                break;
            std::string symbol = cursor.next().text;
            if (shiftsRight)
                symbol += cursor.next().text;
            left = around(symbol == "?" ? Form::Choice : Form::Binary, symbol, std::move(left));
            if (left.form == Form::Choice) {
                left.operands.push_back(binary(cursor, 0));
                m_failed = m_failed || !cursor.accept(":");
            }
            left.operands.push_back(binary(cursor, precedence <= 1 ? precedence : precedence + 1));
            left.tokens = cursor.since(begin);
        }
        --m_depth;
        return left;
    }

    /// The type in `(int32&)Value`, when the brackets ahead are a cast.
    static std::optional<TypeRef> castAhead(const Cursor& cursor)
    {
        if (!cursor.peek().is("("))
            return std::nullopt;
        Cursor after = cursor;
        Cursor inside(after.skip());
        std::optional<TypeRef> type = inside.takeType();
        const Token& operand = after.peek();
        const bool operandFollows = operand.type != Token::Class::End
            && (operand.type != Token::Class::Symbol || operand.isOneOf("( ! ~"));
        if (type && inside.atEnd() && (type->pointer || type->reference || operandFollows))
            return type;
        return std::nullopt;
    }

    Syntax unary(Cursor& cursor)
    {
        if (!mayGrow())
            return {};
        ++m_depth;
        const std::size_t begin = cursor.position();
        Syntax result;
        if (cursor.peek().isOneOf("! ~ - + * & ++ --")) {
            const std::string& symbol = cursor.next().text;
            result = around(Form::Unary, symbol, unary(cursor));
        } else if (std::optional<TypeRef> type = castAhead(cursor)) {
            cursor.skip();
            result = around(Form::Cast, {}, unary(cursor));
            result.type = std::move(*type);
        } else {
            result = postfix(cursor);
        }
        result.tokens = cursor.since(begin);
        --m_depth;
        return result;
    }

    Syntax postfix(Cursor& cursor)
    {
        const std::size_t begin = cursor.position();
        Syntax result = primary(cursor);
        while (cursor.peek().isOneOf("( [ . -> ++ --") && mayGrow()) {
            result.tokens = cursor.since(begin);
            if (cursor.peek().is("(")) {
                result = around(Form::Call, {}, std::move(result));
                addArguments(result, cursor.skip());
            } else if (cursor.peek().is("[")) {
                result = around(Form::Index, {}, std::move(result));
                result.operands.push_back(whole(cursor.skip()));
            } else if (cursor.accept(".") || cursor.accept("->")) {
                result = around(Form::Member, cursor.takeQualifiedName(), std::move(result));
                takeTemplate(cursor, result);
            } else {
                result = around(Form::Unary, cursor.next().text, std::move(result));
            }
        }
        return result;
    }

    void addArguments(Syntax& call, Tokens inside)
    {
        Cursor cursor(inside);
        for (bool more = !inside.empty(); more && !m_failed; more = cursor.accept(","))
            call.operands.push_back(binary(cursor, 0));
        m_failed = m_failed || !cursor.atEnd();
    }

    static void takeTemplate(Cursor& cursor, Syntax& name)
    {
        Cursor ahead = cursor;
        const auto arguments = cursor.peek().is("<") ? ahead.takeTemplateArguments() : std::nullopt;
        if (!arguments || !ahead.peek().isOneOf("( ::"))
            return;
        cursor = ahead;
        name.type = arguments->front();
        if (cursor.peek().is("::"))
            name.text += "::" + cursor.takeQualifiedName();
    }

    Syntax primary(Cursor& cursor)
    {
        const Token& token = cursor.peek();
        if (token.is("("))
            return whole(cursor.skip());
        if (cursor.accept("sizeof")) {
            cursor.skip();
            return {Form::SizeOf};
        }
        if (cursor.accept("..."))
            return {Form::Name, "..."};
        if (token.isWord() || token.is("::")) {
            Syntax name{Form::Name, cursor.takeQualifiedName()};
            takeTemplate(cursor, name);
            if (!name.is(Form::Name, "static_cast reinterpret_cast const_cast Cast CastChecked"))
                return name;
            Syntax cast = around(Form::Cast, {}, whole(cursor.skip()));
            cast.type = name.type;
            return cast;
        }
        m_failed = m_failed || token.type == Token::Class::Symbol || token.type == Token::Class::End;
        cursor.next();
        return {};
    }

    int m_operands = 0;
    int m_depth = 0;
    bool m_failed = false;
};

Status addChild(Statement& parent, Cursor& cursor, int depth)
{
    Result<Statement> child = parseStatement(cursor, depth + 1);
    SW_TRY(child);
    parent.children.push_back(std::move(*child));
    return {};
}

} // namespace

const Syntax* Syntax::objectOf(std::string_view methods) const
{
    return form == Form::Call && operands[0].is(Form::Member, methods) ? &operands[0].operands[0] : nullptr;
}

std::optional<Syntax> parseExpression(Tokens tokens)
{
    return ExpressionParser().parse(tokens);
}

Result<Statement> parseStatement(Cursor& cursor, int depth)
{
    using Form = Statement::Form;
    const Token& first = cursor.peek();
    if (depth > deepestStatement)
        return errorAt(first.line, Core::tr("the code is nested too deeply"));
    const std::size_t begin = cursor.position();
    Statement statement;
    if (first.is("{")) {
        Result<Statement> block = parseBlock(cursor.skip(), depth + 1);
        SW_TRY(block);
        statement = std::move(*block);
    } else if (first.isOneOf("if for while switch")) {
        statement.form = first.is("if") ? Form::If
            : first.is("for")           ? Form::For
            : first.is("while")         ? Form::While
                                        : Form::Switch;
        cursor.next();
        cursor.accept("constexpr");
        statement.head = cursor.skip();
        SW_TRY(addChild(statement, cursor, depth));
        if (statement.form == Form::If && cursor.accept("else"))
            SW_TRY(addChild(statement, cursor, depth));
    } else if (cursor.accept("case") || cursor.accept("default")) {
        statement.form = Form::Label;
        statement.head = cursor.skipTo(":");
        cursor.next();
    } else if (first.isOneOf("do try catch")) {
        statement.form = Form::Other;
        cursor.skipTo("{ ;");
        cursor.skip();
    } else if (first.text.starts_with("PRAGMA_")) {
        cursor.next();
    } else {
        statement.head = cursor.skipTo(";");
        cursor.next();
    }
    statement.whole = cursor.since(begin);
    return statement;
}

Result<Statement> parseBlock(Tokens tokens, int depth)
{
    Statement block{Statement::Form::Block, tokens};
    for (Cursor cursor(tokens); !cursor.atEnd();)
        SW_TRY(addChild(block, cursor, depth));
    return block;
}

} // namespace sw::cpp

#include "serialization/cpp/cursor.h"

#include <algorithm>

namespace sw::cpp {
namespace {

constexpr int deepestTemplate = 16;
constexpr std::string_view statementWords =
    "return delete new else goto throw case break continue if for while do "
    "switch operator using typedef namespace template sizeof this";

bool isSpecifierMacro(std::string_view word)
{
    return word.ends_with("_API") || word.starts_with("FORCEINLINE") || word.starts_with("PRAGMA_")
        || isListed(word, "FORCENOINLINE UE_NODISCARD CONSTEXPR RESTRICT OUT");
}

} // namespace

const Token& Cursor::peek(std::size_t ahead) const
{
    static const Token end;
    return m_at + ahead < m_tokens.size() ? m_tokens[m_at + ahead] : end;
}

const Token& Cursor::next()
{
    const Token& token = peek();
    seek(m_at + 1);
    return token;
}

bool Cursor::accept(std::string_view spelling)
{
    const bool found = peek().is(spelling);
    m_at += found ? 1 : 0;
    return found;
}

Tokens Cursor::skip()
{
    const std::size_t toClose = next().toClose;
    if (toClose == 0)
        return {};
    const Tokens inside = rest().first(std::min(toClose - 1, rest().size()));
    seek(m_at + toClose);
    return inside;
}

Tokens Cursor::skipTo(std::string_view spellings)
{
    const std::size_t begin = m_at;
    while (!atEnd() && !peek().isOneOf(spellings))
        skip();
    return since(begin);
}

std::string Cursor::takeQualifiedName()
{
    if (peek().is("::") && peek(1).isWord())
        next();
    if (!peek().isWord())
        return {};
    std::string name = next().text;
    for (; peek().is("::") && peek(1).isWord(); m_at += 2)
        name += "::" + peek(1).text;
    return name;
}

void Cursor::skipSpecifiers(TypeRef& type)
{
    while (true) {
        const Token& token = peek();
        if (token.is("[") && peek(1).is("[")) {
            skip();
        } else if (token.isOneOf("alignas UPARAM UE_DEPRECATED") && peek(1).is("(")) {
            next();
            skip();
        } else if (token.isOneOf(
                       "const constexpr static inline mutable volatile struct class enum typename extern "
                       "friend virtual explicit")
                   || (token.isWord() && isSpecifierMacro(token.text))) {
            type.isConst = type.isConst || token.isOneOf("const constexpr");
            type.isStatic = type.isStatic || token.is("static");
            next();
        } else {
            return;
        }
    }
}

/// Turns `unsigned short int` and its kin into Unreal's names, at their sizes on Windows.
std::string Cursor::takeBuiltInName()
{
    const std::size_t begin = m_at;
    while (peek().isOneOf("unsigned signed short long int char"))
        next();
    const Tokens words = since(begin);
    if (words.empty() || (words.size() == 1 && words[0].is("char")))
        return words.empty() ? "" : "char";
    const auto longs =
        std::count_if(words.begin(), words.end(), [](const Token& word) { return word.is("long"); });
    const char* bits = mentions(words, "char") ? "8"
        : mentions(words, "short")             ? "16"
        : longs > 1                            ? "64"
                                               : "32";
    return std::string(mentions(words, "unsigned") ? "uint" : "int") + bits;
}

void Cursor::takeIndirection(TypeRef& type)
{
    for (skipSpecifiers(type); peek().isOneOf("* & &&"); skipSpecifiers(type))
        (next().is("*") ? type.pointer : type.reference) = true;
}

std::optional<TypeRef> Cursor::takeType(int depth)
{
    const std::size_t begin = m_at;
    TypeRef type;
    skipSpecifiers(type);
    type.name = takeBuiltInName();
    if (type.name.empty() && !peek().isOneOf(statementWords))
        type.name = takeQualifiedName();
    if (type.name == "__underlying_type" && peek().is("(")) {
        type.name = Cursor(skip()).takeQualifiedName();
    } else if (!type.name.empty() && peek().is("<")) {
        std::optional<std::vector<TypeRef>> arguments = takeTemplateArguments(depth);
        if (!arguments)
            type.name.clear();
        else
            type.arguments = std::move(*arguments);
        if (arguments && peek().is("::"))
            type.name += "::" + takeQualifiedName();
    }
    if (type.name.empty()) {
        m_at = begin;
        return std::nullopt;
    }
    takeIndirection(type);
    return type;
}

std::optional<std::vector<TypeRef>> Cursor::takeTemplateArguments(int depth)
{
    const std::size_t begin = m_at;
    std::vector<TypeRef> arguments;
    while (depth < deepestTemplate && next().isOneOf(arguments.empty() ? "<" : ",")) {
        const std::size_t argumentBegin = m_at;
        std::optional<TypeRef> argument = takeType(depth + 1);
        if (peek().is("<"))
            break;
        // What is no type is a value or a function's signature.
        for (int parts = 0; parts < 8 && !atEnd() && !peek().isOneOf(", > ; && || ) {"); ++parts)
            skip();
        arguments.push_back(argument.value_or(TypeRef()));
        arguments.back().spelling = since(argumentBegin);
        if (accept(">"))
            return arguments;
    }
    m_at = begin;
    return std::nullopt;
}

std::vector<Variable> Cursor::takeVariables(bool inFunction)
{
    const std::size_t begin = m_at;
    std::optional<TypeRef> type = takeType();
    std::vector<Variable> variables;
    while (type && peek().isWord() && !peek().is("operator")) {
        Variable variable{next().text, *type};
        while (peek().is("["))
            variable.type.extents.push_back(skip());
        variable.isBitField = !inFunction && accept(":");
        if (variable.isBitField)
            skipTo("= , ; {");
        if (accept("=")) {
            const std::size_t value = m_at;
            takeType(); // The commas of `TMap<K, V>()` end nothing.
            skipTo(", ;");
            variable.initialiser = since(value);
        } else if (peek().is("{") || (inFunction && peek().is("("))) {
            variable.initialiser = skip();
        }
        variables.push_back(std::move(variable));
        if (atEnd() || accept(";")) {
            for (Variable& declared : variables)
                declared.whole = since(begin);
            return variables;
        }
        if (!accept(","))
            break;
        type->pointer = type->reference = false;
        takeIndirection(*type);
    }
    m_at = begin;
    return {};
}

void setScope(TypeRef& type, const std::string& scope)
{
    type.scope = scope;
    for (TypeRef& argument : type.arguments)
        setScope(argument, scope);
}

std::vector<Variable> parseParameters(Tokens tokens, const std::string& scope)
{
    std::vector<Variable> parameters;
    for (Cursor cursor(tokens); !cursor.atEnd(); cursor.next()) {
        const std::size_t begin = cursor.position();
        Variable& parameter = parameters.emplace_back(Variable{{}, cursor.takeType().value_or(TypeRef())});
        setScope(parameter.type, scope);
        if (cursor.peek().isWord())
            parameter.name = cursor.next().text;
        while (cursor.peek().is("["))
            parameter.type.extents.push_back(cursor.skip());
        cursor.accept("=");
        parameter.initialiser = cursor.skipTo(",");
        parameter.whole = tokens.subspan(begin, std::min(cursor.position() + 1, tokens.size()) - begin);
    }
    return parameters;
}

std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator)
{
    std::vector<Tokens> parts;
    Cursor cursor(tokens);
    for (bool more = !tokens.empty(); more; more = cursor.accept(separator))
        parts.push_back(cursor.skipTo(separator));
    return parts;
}

bool mentions(Tokens tokens, std::string_view spellings)
{
    return std::any_of(tokens.begin(), tokens.end(),
                       [&](const Token& token) { return token.isOneOf(spellings); });
}

Tokens chainBefore(Tokens code, std::size_t end)
{
    std::size_t begin = end - 1;
    while (begin >= 2 && code[begin - 1].isOneOf(". ->") && code[begin - 2].isWord())
        begin -= 2;
    return code.subspan(begin, end - begin);
}

std::string_view lastName(std::string_view qualified)
{
    return qualified.substr(qualified.rfind(':') + 1);
}

std::string outerName(std::string_view qualified)
{
    const std::size_t at = qualified.rfind("::");
    return std::string(qualified.substr(0, at == std::string_view::npos ? 0 : at));
}

std::string qualifiedName(const std::string& scope, const std::string& name)
{
    return scope.empty() || name.empty() ? scope + name : scope + "::" + name;
}

std::string delegateDeclaredBy(std::string_view macro, Tokens arguments)
{
    const auto has = [macro](std::string_view part) { return macro.find(part) != std::string_view::npos; };
    if (!macro.starts_with("DECLARE_") || (!has("_DELEGATE") && !has("_EVENT")))
        return {};
    const std::vector<Tokens> parts = splitAt(arguments, ",");
    const std::size_t place = has("_DERIVED_") ? 2 : has("_RetVal") || has("_EVENT") ? 1 : 0;
    return place < parts.size() && parts[place].size() == 1 ? parts[place][0].text : "";
}

bool looksLikeMacro(std::string_view word)
{
    const std::string_view start = word.substr(0, word.find('_'));
    return start.size() >= 2 && std::all_of(start.begin(), start.end(), [](char letter) {
               return letter >= 'A' && letter <= 'Z';
           });
}

} // namespace sw::cpp

#pragma once

#include "serialization/cpp/lexer.h"

namespace sw::cpp {

/// A C++ type as it is written.
struct TypeRef {
    std::string name{}; ///< With its qualifiers; empty for a type that is not known.
    std::vector<TypeRef> arguments{};
    std::vector<Tokens> extents{}; ///< Of a C array, outermost first.
    std::string scope{};           ///< Where the name is looked up from.
    bool pointer = false;
    bool reference = false;
    bool isConst = false;
    bool isStatic = false;
    Tokens spelling{}; ///< Of a template argument, which may be a number.
};

/// A variable, a data member or a parameter.
struct Variable {
    std::string name;
    TypeRef type;
    Tokens initialiser{};
    Tokens whole{}; ///< All of its declaration, for the annotations.
    bool isBitField = false;
    std::optional<Tokens> specifiers{}; ///< Of its UPROPERTY, if it has one.

    /// A bit field that is named like a bool is saved as one.
    TypeRef savedType() const { return isBitField && name.starts_with('b') ? TypeRef{"bool"} : type; }
};

/// Walks tokens whose brackets are paired. Past the end it sees an End token.
class Cursor {
public:
    explicit Cursor(Tokens tokens)
        : m_tokens(tokens)
    {
    }

    bool atEnd() const { return m_at >= m_tokens.size(); }
    std::size_t position() const { return m_at; }
    void seek(std::size_t position) { m_at = std::min(position, m_tokens.size()); }
    const Token& peek(std::size_t ahead = 0) const;
    Tokens since(std::size_t position) const { return m_tokens.subspan(position, m_at - position); }
    Tokens rest() const { return m_tokens.subspan(m_at); }

    const Token& next();
    bool accept(std::string_view spelling);
    /// Passes one token, or a whole bracket. Returns what is inside the bracket.
    Tokens skip();
    /// Stops on the first of `spellings` outside brackets, or at the end. Returns what it passed.
    Tokens skipTo(std::string_view spellings);

    /// `A::B::C`, or nothing.
    std::string takeQualifiedName();
    /// These move only when they succeed.
    std::optional<TypeRef> takeType(int depth = 0);
    std::optional<std::vector<TypeRef>> takeTemplateArguments(int depth = 0);
    /// `int32 A = 1, B[4]` up to its `;`. With `inFunction`, `FFoo A(1)` is a variable too.
    std::vector<Variable> takeVariables(bool inFunction);

private:
    void skipSpecifiers(TypeRef& type);
    std::string takeBuiltInName();
    void takeIndirection(TypeRef& type);

    Tokens m_tokens;
    std::size_t m_at = 0;
};

/// Makes a type's names, and those of its arguments, be looked up from `scope`.
void setScope(TypeRef& type, const std::string& scope);
std::vector<Variable> parseParameters(Tokens tokens, const std::string& scope = {});
/// Splits at the separators that are outside brackets.
std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator);
bool mentions(Tokens tokens, std::string_view spellings);
/// The tokens of `a.b->c` that end just before `end`.
Tokens chainBefore(Tokens code, std::size_t end);
/// `C` for `A::B::C`.
std::string_view lastName(std::string_view qualified);
/// `A::B` for `A::B::C`.
std::string outerName(std::string_view qualified);
std::string qualifiedName(const std::string& scope, const std::string& name);
/// The type that a macro such as DECLARE_DELEGATE declares; empty for other macros.
std::string delegateDeclaredBy(std::string_view macro, Tokens arguments);
/// Spelled as macros are: `UPROPERTY`, `DECLARE_DELEGATE_OneParam`.
bool looksLikeMacro(std::string_view word);

} // namespace sw::cpp

#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace sw::torque {

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Word,
        Variable,
        Number,
        String,
        Symbol,
        OpenString, ///< This and what follows are mistakes.
        OpenComment,
        BadEscape,
        Stray,
    };

    Kind kind = Kind::End;
    std::size_t begin = 0;
    std::string_view text{};

    std::size_t end() const { return begin + text.size(); }
    /// A string's text includes its quotes, so it never passes for a word or a symbol.
    bool is(std::string_view spelling) const { return text == spelling; }
    bool isMistake() const { return kind >= Kind::OpenString; }
};

/// The first token at or after `from`, past white space and comments.
Token tokenAt(std::string_view text, std::size_t from);
/// Whether `text` is one token of this kind and nothing else.
bool isOneToken(std::string_view text, Token::Kind kind);

bool isKeyword(std::string_view word);
/// A word that may name a class, an object or a field.
bool isIdentifier(std::string_view text);

inline bool isLineBreak(char letter)
{
    return letter == '\n' || letter == '\r';
}

inline bool isBlank(char letter)
{
    return letter == ' ' || letter == '\t';
}

/// The value of a hex digit, or -1.
int hexDigit(char letter);

/// Splits the text that closes a statement. The statement owns the rest of its line, with a comment there;
/// from the returned position on lies the gap: blank lines and comments that merely follow it.
std::size_t gapStart(std::string_view closingText);
/// Whether a `//` comment would swallow what is appended to `text`.
bool endsInLineComment(std::string_view text);

} // namespace sw::torque

#pragma once

#include "serialization/archive/result.h"

#include <span>

namespace sw::cpp {

/// Whether `word` is one of the space-separated `words`.
bool isListed(std::string_view word, std::string_view words);

struct Token {
    enum class Class : std::uint8_t { End, Word, Number, Text, Character, Symbol };

    Class type = Class::End;
    std::string text{}; ///< A literal's is without its quotes.
    std::uint32_t line = 0;
    bool startsLine = false;
    bool spaced = false;       ///< White space precedes it.
    std::uint8_t packing = 0;  ///< What `#pragma pack` says here; 0 for nothing.
    std::uint32_t toClose = 0; ///< For an opening bracket, how many tokens on its partner is.
    /// The comments that follow it on its line and the annotations above it, one a line.
    std::string comments{};
    std::string_view above{};     ///< The comment on the lines before it. It points into the source.
    bool hasCodedLetters = false; ///< Escapes such as `\x41`, which `text` does not decode.

    bool is(std::string_view spelling) const
    {
        return (type == Class::Word || type == Class::Symbol) && text == spelling;
    }
    /// `spellings` are separated by spaces.
    bool isOneOf(std::string_view spellings) const
    {
        return (type == Class::Word || type == Class::Symbol) && isListed(text, spellings);
    }
    bool isWord() const { return type == Class::Word; }
};

using Tokens = std::span<const Token>;

/// Splits C++ into tokens. `>>` is two, since it may close two templates.
/// It stops at the first `}` after the offset `enough` that leaves no brace open.
Result<std::vector<Token>> tokenize(std::string_view source, std::size_t enough = std::string_view::npos);

/// Fills in Token::toClose, or says which bracket has no partner.
Status pairBrackets(std::vector<Token>& tokens);
/// Drops the closing brackets that have no partner, and adds those that are missing.
void balanceBrackets(std::vector<Token>& tokens);

/// The text after `@word` in the comments of these tokens; nothing when there is no such annotation.
std::optional<std::string> annotation(Tokens tokens, std::string_view word);

/// The tokens as source text, cut short for a message.
std::string excerpt(Tokens tokens);

inline Error errorAt(std::uint32_t line, Message message)
{
    return {.message = std::move(message), .line = line};
}

} // namespace sw::cpp

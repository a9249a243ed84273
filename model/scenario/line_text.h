#pragma once

#include "model/scenario/scenario.h"

/// The text of a scenario's line, whatever its verb: words, comments, quotes and parameters.
namespace sw {

inline constexpr std::string_view blanks = " \t";

/// The first place outside quotes and brackets for which `stops` holds, or the text's size.
template <typename Predicate>
std::size_t findOutside(std::string_view text, Predicate stops)
{
    bool inQuotes = false;
    bool inBrackets = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (inQuotes && text[at] == '\\')
            ++at;
        else if (text[at] == '"')
            inQuotes = !inQuotes;
        else if (!inQuotes && (text[at] == '[' || text[at] == ']'))
            inBrackets = text[at] == '[';
        else if (!inQuotes && !inBrackets && stops(at))
            return at;
    }
    return text.size();
}

/// Text pasted from a wiki or a chat has no-break spaces. Those in quotes and brackets stay.
std::string withPlainSpaces(std::string_view line);

/// The line up to its comment, trimmed.
std::string_view withoutComment(std::string_view line);

/// Removes the first word and the space after it from `text`.
std::string_view takeWord(std::string_view& text);

/// Quoted text without its quotes, or bare text as it is; `${name}` is filled in from `bindings`.
Result<std::string> parseValue(std::string_view text, const Bindings& bindings);

/// Fills in `${name}`. Inside quotes a value is escaped, so that it stays text whatever it holds.
Result<std::string> substitute(std::string_view text, const Bindings& bindings, bool heedQuotes);

} // namespace sw

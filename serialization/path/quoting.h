#pragma once

#include "serialization/archive/result.h"

/// The one way to quote text in paths, scenarios and JSON: double quotes, with JSON's escapes.
namespace sw {

/// Control characters and unpaired surrogates are escaped, so the result is one line of valid UTF-8.
void appendQuoted(std::string& out, std::string_view text);
std::string quoteText(std::string_view text);
/// `\n` or `\u001b`, for a character up to U+FFFF.
void appendEscape(std::string& out, char32_t code);

/// Reads the quoted text that `text` starts with, and removes it from `text`.
Result<std::string> takeQuoted(std::string_view& text);

} // namespace sw

#pragma once

#include "model/scenario/scenario.h"

namespace sw {

/// Text pasted from a wiki or a chat has no-break spaces. Those in quotes and brackets stay.
std::string withPlainSpaces(std::string_view line);

/// The line up to its comment, trimmed.
std::string_view withoutComment(std::string_view line);

/// Removes the first word and the space after it from `text`.
std::string_view takeWord(std::string_view& text);

/// Quoted text without its quotes, or bare text as it is; `${name}` is filled in from `bindings`.
Result<std::string> parseValue(std::string_view text, const Bindings& bindings);

/// `line` holds no comment.
Result<Step> parseStep(std::string_view line, const Bindings& bindings);

} // namespace sw

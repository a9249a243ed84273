#pragma once

#include "serialization/layout/lexer.h"

#include <map>

namespace sw::layout {

struct Preprocessed {
    std::vector<Token> tokens; ///< With their brackets paired.
    /// Each `#if` that chooses between `<<` statements by a macro that the layout does not define.
    std::vector<Error> doubts{};
    /// The macros that stand for a value, which annotations may name too.
    std::map<std::string, std::vector<Token>> values{};
};

/// Follows `#define` and `#if`, as a shipping build would, and drops the other directives.
Result<Preprocessed> preprocess(std::string_view source);

} // namespace sw::layout

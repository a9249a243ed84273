#pragma once

#include "serialization/layout/lexer.h"

namespace sw::layout {

struct Preprocessed {
    std::vector<Token> tokens; ///< With their brackets paired.
    /// Each `#if` that chooses between `<<` statements by a macro that the layout does not define.
    std::vector<Error> doubts{};
};

/// Follows `#define` and `#if`, as a shipping build would, and drops the other directives.
Result<Preprocessed> preprocess(std::string_view source);

} // namespace sw::layout

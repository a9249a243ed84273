#pragma once

#include "serialization/cpp/lexer.h"

#include <map>

namespace sw::cpp {

/// Code that an `#if` keeps or drops by a macro that the source does not define.
struct Doubt {
    Error error;
    std::vector<Token> code;
    bool isInFunction = false;

    bool liesIn(std::uint32_t firstLine, std::uint32_t lastLine) const
    {
        return error.line >= firstLine && error.line <= lastLine;
    }
};

struct Preprocessed {
    std::vector<Token> tokens; ///< With their brackets paired.
    std::vector<Doubt> doubts{};
    /// The macros that stand for a value, which annotations may name too.
    std::map<std::string, std::vector<Token>> values{};
};

/// Follows `#define`, `#if` and `#pragma pack`, as a shipping build would, and drops the other directives.
Result<Preprocessed> preprocess(std::string_view source);

} // namespace sw::cpp

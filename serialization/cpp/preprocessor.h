#pragma once

#include "serialization/cpp/lexer.h"

#include <map>

namespace sw::cpp {

/// Code that an `#if` keeps or drops by a macro that the source does not define.
struct Doubt {
    Error error;
    std::vector<Token> code;
    bool isKept = false;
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
    bool wasUnbalanced = false; ///< Brackets were added or dropped to pair them.
};

/// Follows `#define`, `#if` and `#pragma pack`, as a shipping build would, and drops the other directives.
Result<Preprocessed> preprocess(std::string_view source);

/// The same for a look at one file of a project, in any build: the editor's code is kept, every macro that
/// the file does not define is a doubt, and brackets and `#if`s need not pair.
Result<Preprocessed> preprocessForSurvey(std::vector<Token> tokens);

} // namespace sw::cpp

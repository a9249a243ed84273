#pragma once

#include "serialization/cpp/lexer.h"

#include <functional>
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

    bool wasUnbalanced = false; ///< Brackets were added or dropped to pair them.
};

struct Macro {
    std::optional<std::vector<std::string>> parameters;
    std::vector<Token> body;
};
using Macros = std::map<std::string, Macro>;
using OnInclude = std::function<void(const std::string& name, std::uint32_t line)>;

/// Follows `#define`, `#if` and `#pragma pack`, as a shipping build would. `onInclude` may add to `macros`.
Result<Preprocessed> preprocess(std::vector<Token> tokens, Macros& macros, const OnInclude& onInclude = {});

/// The same for a look at one file of a project, in any build: the editor's code is kept, every macro that
/// the file does not define is a doubt, and brackets and `#if`s need not pair.
Result<Preprocessed> preprocessForSurvey(std::vector<Token> tokens);

} // namespace sw::cpp

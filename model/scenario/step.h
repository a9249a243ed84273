#pragma once

#include "model/verbs/verbs.h"

/// One edit or expectation, addressed by path: a line of a scenario, or a command's arguments.
namespace sw {

enum class Verb : std::uint8_t {
    Set,       ///< `set PATH = VALUE`, or with `+=`, `-=`, `*=`, `/=`
    Add,       ///< `add PATH = VALUE --type T`
    Append,    ///< `append PATH VALUE`
    Remove,    ///< `remove PATH`
    Duplicate, ///< `duplicate PATH --name NAME`
    Rename,    ///< `rename PATH NAME`
    Expect,    ///< `expect PATH == VALUE`, `expect PATH exists`, `expect count PATH > 2`

    // These change the tree and nothing else: no outer is renumbered and no reference rewritten.
    Insert,  ///< `insert PARENT at ROW = LITERAL`; without a row, at the end
    Replace, ///< `replace PATH = LITERAL`
    Move,    ///< `move PATH to ROW`
    Delete,  ///< `delete PATH`

    Put, ///< `put PATH = VALUE --type T`: as Set, after adding what is absent.
};

enum class Operator : std::uint8_t {
    Assign,
    Plus, ///< This and the next three are in the order of Arithmetic.
    Minus,
    Times,
    Divide,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Contains,
    Exists,
    Absent,
};

struct Step {
    Verb verb = Verb::Set;
    Path path{};
    Operator op = Operator::Assign;
    std::optional<std::string> text{}; ///< The value as typed, or the new name.
    std::optional<Value> literal{};    ///< Of Insert and Replace.
    std::optional<std::uint32_t> row{};
    std::optional<TypeName> type{};            ///< Of Add and Put.
    bool counts = false;                       ///< An expectation about the number of matches.
    bool mayBeFormula = false;                 ///< `text` is spelled without quotes.
    Dangling dangling = Dangling::ClearErrors; ///< Of Remove.
    bool asObject = false; ///< `insert --object`, `move --object`: outers and parallel lists are kept right.
    std::string file{};
    std::uint32_t line = 0;
    bool tries = false; ///< `try LINE`: no match is no failure.

    /// As a line of a scenario, without a line end. It reads back as the same step.
    std::string spelled() const;
};

/// Text as a scenario's VALUE, which reads back as exactly that text.
std::string quoteValue(std::string_view text);

/// `PATH=VALUE` or `PATH+=NUMBER` as one argument; the value is taken as typed.
Result<Step> parseAssignment(Verb verb, std::string_view argument);

struct StepFailure {
    enum class Cause : std::uint8_t { NoMatch, Expectation, Refused };

    Cause cause = Cause::Refused;
    Error error; ///< With the step's file and line.
};

/// Stops at the first step that fails; the editor must then be dropped.
std::optional<StepFailure> runSteps(Editor& editor, std::span<const Step> steps,
                                    Progress* progress = nullptr);

struct Verdict {
    const Step* step;
    std::optional<Error> failure;
};

/// Runs every expectation among `steps` against the save as it is, and no edit.
std::vector<Verdict> checkExpectations(const Snapshot& snapshot, std::span<const Step> steps);

} // namespace sw

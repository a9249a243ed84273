#pragma once

#include "serialization/archive/result.h"

#include <QString>

#include <functional>
#include <vector>

namespace sw::cli {

class Invocation;

/// The exit status. A command that returns an Error has it printed, and exits with `Failed`.
enum class Exit : std::uint8_t {
    Done = 0,     ///< Done, equal or clean.
    Negative = 1, ///< Differences, problems, conflicts, no match or a failed expectation.
    Failed = 2,
};

struct Option {
    QString name;      ///< Without the dashes.
    QString valueName; ///< `FILE`, `PATH`; empty for a flag.
    QString help;
    bool repeats = false; ///< Otherwise a second value is a usage error.
    QChar letter{};       ///< Of its short form.
};

struct Command {
    QString name;
    QString arguments; ///< As help shows them: `FILE [PATH]`. Their number is checked against this.
    QString summary;   ///< One line.
    std::function<Result<Exit>(const Invocation&)> run;
    std::vector<Option> options{};
    /// Adds `-o OUT` and `--in-place`, and requires one of them. See Invocation::save().
    bool writesSave = false;
    QString example{};              ///< The arguments of a typical call.
    bool listsSkippedFiles = false; ///< Of the project; see Invocation::prepare().
};

/// `--json`. Every command takes it; one that writes a save lists it only if it prints JSON of its own.
Option jsonOption();
/// `-o OUT` and `--in-place`, for a command that needs them only at times.
Option outputOption(const QString& help);
Option inPlaceOption();
Option forceOption();
bool listsJsonOption(const Command& command);
/// What every command takes.
const std::vector<Option>& commonOptions();

} // namespace sw::cli

#pragma once

#include "app/cli/command.h"

#include <QStringList>

#include <map>

namespace sw::cli {

/// Unlike QCommandLineParser, this takes `-5` and `-inf` for values: only `--name` and the declared short
/// forms are options.
struct Arguments {
    QStringList positional;
    std::map<QString, QStringList> options; ///< By long name. A flag has one empty value.

    static Result<Arguments> parse(const QStringList& words, const std::vector<Option>& known);

    /// Where the first word is that is no option and no option's value; `words.size()` if there is none.
    static qsizetype firstPositional(const QStringList& words, const std::vector<Option>& known);
};

/// Windows shells leave `*` and `?` to the program. A name that exists, or that matches nothing, stays as it
/// is.
QStringList expandWildcards(const QStringList& arguments);

} // namespace sw::cli

#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/document/snapshot_paths.h"
#include "model/history/findings.h"
#include "model/json/json.h"
#include "model/scenario/path_follower.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class HistoryCommands {
    Q_DECLARE_TR_FUNCTIONS(HistoryCommands)
};

/// Null for none, and an array for several.
std::string historyAsJson(const std::vector<Scalar>& values)
{
    if (values.size() < 2)
        return toJson(values.empty() ? Scalar() : values.front());
    std::string array;
    for (const Scalar& value : values) {
        array += array.empty() ? '[' : ',';
        appendJson(array, value);
    }
    return array + ']';
}

void printHistoryLine(const QString& file, const std::vector<Scalar>& values, bool asJson)
{
    if (asJson) {
        printLine(JsonLine().text("file", toStdString(file)).raw("value", historyAsJson(values)).finish());
        return;
    }
    std::string line = oneLine(toStdString(file));
    for (const Scalar& value : values)
        line += '\t' + oneLine(toText(value));
    printLine(values.empty() ? line + '\t' + toStdString(HistoryCommands::tr("(absent)")) : line);
}

/// For the files before the first one that has the value. They may have its object under another number.
void printEarlierFiles(const Invocation& call, const QStringList& names, const Inquiry& inquiry)
{
    const bool follows =
        !names.isEmpty() && inquiry.origin && PathFollower::namesAnObject(*inquiry.origin, *inquiry.path);
    for (const QString& name : names) {
        std::vector<Scalar> values;
        if (follows && name != u"-") {
            if (const Result<LoadedFile> file = call.load(name))
                values = examine(*file->snapshot, inquiry).values;
        }
        printHistoryLine(name, values, call.has("json"));
    }
}

Result<Exit> runHistory(const Invocation& call)
{
    const Result<Path> path = Path::parse(toStdString(call.arguments().front()));
    SW_TRY(path);
    bool anyFailed = false;
    Inquiry inquiry{*path};
    QStringList withoutValue;
    std::optional<Error> noMatch;
    for (const QString& name : expandWildcards(call.arguments().mid(1))) {
        const Result<LoadedFile> file = call.load(name);
        const Finding finding =
            file ? examine(*file->snapshot, inquiry) : Finding{.unanswered = file.error()};
        if (finding.unanswered) {
            printError(inFile(name, *finding.unanswered));
            anyFailed = true;
            continue;
        }
        warnIfIncomplete(name, *file->snapshot);
        if (!inquiry.origin && !finding.values.empty()) {
            inquiry.origin = file->snapshot;
            printEarlierFiles(call, std::exchange(withoutValue, {}), inquiry);
        }
        if (inquiry.origin) {
            printHistoryLine(name, finding.values, call.has("json"));
            continue;
        }
        withoutValue.append(name);
        if (!noMatch) {
            if (const auto matches = select(*file->snapshot, *path); !matches)
                noMatch = inFile(name, matches.error());
        }
    }
    printEarlierFiles(call, withoutValue, inquiry);
    const bool anyFound = inquiry.origin != nullptr;
    if (!anyFound && noMatch)
        printError(*noMatch);
    return anyFailed ? Exit::Failed : anyFound ? Exit::Done : Exit::Negative;
}

} // namespace

void addHistoryCommands(std::vector<Command>& commands)
{
    commands.push_back({.name = "history",
                        .arguments = "PATH FILE...",
                        .summary = HistoryCommands::tr("Print one value across saves, in the order given"),
                        .run = runHistory,
                        .options = {jsonOption()},
                        .example = "'ObjectRecords/[Name=Hero]/Data/Gold' Autosave_*.sav"});
}

} // namespace sw::cli

#include "app/cli/commands/commands.h"

#include "app/cli/commands/batch.h"
#include "app/cli/commands/scenario_check.h"
#include "app/cli/console.h"
#include "model/base/text.h"
#include "model/graph/object_graph.h"
#include "model/json/json.h"
#include "model/objects/check.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class ObjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ObjectCommands)
};

void printObjectsAsJson(const Snapshot& snapshot)
{
    const ObjectGraph& graph = snapshot.objects();
    PathSpeller speller;
    for (const SavedObject& object : graph.objects().first(graph.savedCount())) {
        printLine(
            JsonLine()
                .text("path", speller.pathOf(snapshot.node(object.record)))
                .text("name", object.name)
                .text("class", object.className)
                .scalar("outer",
                        object.outer == noObject ? Scalar() : std::string(graph.object(object.outer).name))
                .finish());
    }
}

void printHierarchy(const Snapshot& snapshot)
{
    // A chain of outers can be as long as the save, so this neither recurses nor indents without end.
    constexpr std::size_t deepestIndent = 64;
    const ObjectGraph& graph = snapshot.objects();
    const std::string notSaved = toStdString(ObjectCommands::tr("(not saved)"));
    PathSpeller speller;
    std::vector<std::span<const ObjectIndex>> waiting{graph.children(noObject)};
    while (!waiting.empty()) {
        if (waiting.back().empty()) {
            waiting.pop_back();
            continue;
        }
        const ObjectIndex index = waiting.back().front();
        waiting.back() = waiting.back().subspan(1);
        const SavedObject& object = graph.object(index);
        std::string line =
            std::string(2 * std::min(waiting.size() - 1, deepestIndent), ' ').append(object.name);
        if (object.kind == ObjectKind::External)
            line += ' ' + notSaved;
        else
            line.append(": ")
                .append(shortClassName(object.className))
                .append("  # ")
                .append(speller.pathOf(snapshot.node(object.record)));
        printLine(oneLine(line));
        waiting.push_back(graph.children(index));
    }
}

Result<Exit> runObjects(const Invocation& call)
{
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    warnIfIncomplete(name, *file->snapshot);
    (call.has("json") ? printObjectsAsJson : printHierarchy)(*file->snapshot);
    if (file->snapshot->objects().savedCount() == 0)
        printMessage(
            ObjectCommands::tr("%1: no records of objects were found; --profile can say where they are")
                .arg(name));
    return Exit::Done;
}

void printProblem(const QString& file, const Problem& problem, bool asJson)
{
    const bool isError = problem.severity == Severity::Error;
    if (!asJson) {
        Error worded = problem.what;
        worded.file = toStdString(file);
        worded.message =
            (isError ? Core::tr("error: %1") : Core::tr("warning: %1")).arg(problem.what.message);
        printLine(oneLine(toStdString(describe(worded))));
        return;
    }
    JsonLine line;
    line.text("file", toStdString(file))
        .text("path", problem.what.path)
        .text("severity", isError ? "error" : "warning")
        .text("message", problem.what.message.text());
    if (problem.what.offset)
        line.number("offset", *problem.what.offset);
    if (problem.what.line != 0)
        line.number("line", problem.what.line);
    printLine(line.finish());
}

Result<Exit> runCheck(const Invocation& call)
{
    if (call.has("scenario"))
        return checkScenario(call);
    for (const Option& option : scenarioCheckOptions()) {
        if (call.has(option.name))
            return Core::tr("--%1 needs --scenario").arg(toStdString(option.name));
    }
    const Result<std::vector<BatchFile>> files = expandFolders(call.arguments());
    SW_TRY(files);

    Exit worst = Exit::Done;
    for (const BatchFile& each : *files) {
        const Result<LoadedFile> file = call.load(each.path);
        if (!file) {
            printError(file.error());
            worst = Exit::Failed;
            continue;
        }
        for (const Problem& problem : check(*file->snapshot)) {
            printProblem(each.path, problem, call.has("json"));
            if (problem.severity == Severity::Error)
                worst = std::max(worst, Exit::Negative);
        }
    }
    return worst;
}

} // namespace

void addObjectCommands(std::vector<Command>& commands)
{
    commands.push_back({.name = "objects",
                        .arguments = "FILE",
                        .summary = ObjectCommands::tr("Show each saved object under its outer"),
                        .run = runObjects,
                        .options = {jsonOption()}});
    std::vector<Option> checkOptions = scenarioCheckOptions();
    checkOptions.insert(checkOptions.begin(), jsonOption());
    commands.push_back(
        {.name = "check",
         .arguments = "FILE...",
         .summary = ObjectCommands::tr("List what is wrong or undecoded in saves, or in folders of them"),
         .run = runCheck,
         .options = checkOptions,
         .example = "slot1.sav slot2.sav"});
}

} // namespace sw::cli

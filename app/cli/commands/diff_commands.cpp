#include "app/cli/commands/commands.h"

#include "app/cli/commands/folder_diff_command.h"
#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/diff/partial_scenario.h"
#include "model/diff/report.h"
#include "model/diff/summary_report.h"
#include "model/diff/unmatched_rules.h"
#include "model/json/export.h"
#include "model/json/json.h"
#include "model/merge/merge.h"
#include "serialization/archive/parallel.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class DiffCommands {
    Q_DECLARE_TR_FUNCTIONS(DiffCommands)
};

Result<NoiseRules> noiseRulesOf(const Invocation& call)
{
    Result<NoiseRules> rules = call.has("noise") ? NoiseRules::load(call.value("noise")) : NoiseRules();
    SW_TRY(rules);
    for (const QString& typed : call.values("ignore")) {
        Result<Path> pattern = Path::parse(toStdString(typed));
        SW_TRY(pattern);
        rules->ignore(std::move(*pattern));
    }
    if (call.has("tolerance")) {
        const Result<double> tolerance = NoiseRules::parseTolerance(toStdString(call.value("tolerance")));
        SW_TRY(tolerance);
        rules->tolerance = *tolerance;
    }
    rules->ignoreMoves = rules->ignoreMoves || call.has("ignore-moves");
    return rules;
}

Result<std::vector<LoadedFile>> loadSideBySide(const Invocation& call)
{
    const QStringList& paths = call.arguments();
    std::vector<Result<LoadedFile>> outcomes(static_cast<std::size_t>(paths.size()), LoadedFile());
    parallelFor(outcomes.size(),
                [&](std::size_t at) { outcomes[at] = call.load(paths[static_cast<qsizetype>(at)]); });
    std::vector<LoadedFile> files;
    for (Result<LoadedFile>& outcome : outcomes) {
        SW_TRY(outcome);
        warnIfIncomplete(paths[std::ssize(files)], *outcome->snapshot);
        files.push_back(std::move(*outcome));
    }
    return files;
}

void warnOfUnmatchedRules(const Invocation& call, const std::vector<const Diff*>& diffs)
{
    for (Error& warning : unmatchedRules(diffs)) {
        if (warning.line != 0)
            warning.file = toStdString(call.value("noise"));
        printWarning(warning);
    }
}

Status checkDiffForms(const Invocation& call)
{
    constexpr std::array<std::array<const char*, 2>, 4> rivals{
        {{"json", "scenario"}, {"json", "markdown"}, {"markdown", "scenario"}, {"summary", "scenario"}}};
    for (const auto& [one, other] : rivals) {
        if (call.has(one) && call.has(other))
            return Core::tr("choose one of --%1 and --%2").arg(one).arg(other);
    }
    return {};
}

Result<ChangeFilter> changeFilterOf(const Invocation& call)
{
    ChangeFilter filter;
    for (const QString& typed : call.values("only")) {
        Result<Path> path = Path::parse(toStdString(typed));
        SW_TRY(path);
        filter.only.push_back(std::move(*path));
    }
    return filter;
}

Result<std::string> diffOutput(const Invocation& call, const Diff& diff, const BySide<QString>& titles,
                               const ChangeSelection& selection, const ChangeFilter& filter)
{
    if (call.has("markdown")) {
        return markdownReport(diff, titles, selection, filter,
                              call.has("summary") ? MarkdownContent::Summary
                                                  : MarkdownContent::SummaryAndChanges);
    }
    if (call.has("summary")) {
        const Summary summary = summarize(diff, selection, {.filter = filter});
        return call.has("json") ? summaryJson(summary) : summaryText(summary);
    }
    if (!call.has("scenario")) {
        const ChangeSelection listed = call.has("all") ? selection : withoutFollowers(diff, selection);
        return call.has("json") ? jsonReport(diff, listed) : textReport(diff, listed);
    }
    Result<WrittenScenario> scenario = toScenario(diff, selection);
    SW_TRY(scenario);
    for (const Error& unreached : scenario->unreached)
        printWarning(unreached);
    return std::move(scenario->text);
}

Result<Exit> runDiff(const Invocation& call)
{
    SW_TRY(checkDiffForms(call));
    const Result<NoiseRules> noise = noiseRulesOf(call);
    SW_TRY(noise);
    const Result<ChangeFilter> filter = changeFilterOf(call);
    SW_TRY(filter);
    if (QFileInfo(call.arguments()[0]).isDir() && QFileInfo(call.arguments()[1]).isDir())
        return diffFolders(call, *noise, *filter, diffOutput);
    const Result<std::vector<LoadedFile>> files = loadSideBySide(call);
    SW_TRY(files);
    const Result<DiffPtr> compared = Diff::compare(files->front().snapshot, files->back().snapshot,
                                                   {.noise = *noise, .usesDefaults = !call.has("scenario")});
    SW_TRY(compared);
    const Diff& diff = **compared;
    warnOfUnmatchedRules(call, {&diff});
    const Result<ChangeSelection> selection = selectChanges(diff, *filter);
    SW_TRY(selection);

    const BySide<QString> titles = distinctTitles({files->front().path, files->back().path});
    if (call.has("html"))
        SW_TRY(call.writeReport(call.value("html"), htmlReport(diff, titles, *selection, *filter)));
    const bool isBrief = call.has("summary") || call.has("markdown");
    if (!call.has("html") || isBrief || call.has("json") || call.has("scenario") || call.has("output")) {
        const Result<std::string> output = diffOutput(call, diff, titles, *selection, *filter);
        SW_TRY(output);
        SW_TRY(call.writeOutput(*output));
    }
    if (printsToTerminal() && finishPrinting() && (!isBrief || selection->empty()))
        printMessage(describeSelection(diff, *selection));
    if (const std::size_t followers = selection->size() - withoutFollowers(diff, *selection).size();
        printsToTerminal() && followers != 0 && !isBrief && !call.has("all") && !call.has("scenario"))
        printMessage(DiffCommands::tr("References that only followed their objects: %1. --all lists them.")
                         .arg(followers));
    return selection->empty() ? Exit::Done : Exit::Negative;
}

void printConflict(const Conflict& conflict, bool asJson)
{
    if (!asJson) {
        printLine(DiffCommands::tr("%1: %2 (base %3, ours %4, theirs %5)")
                      .arg(conflict.path.empty() ? QStringLiteral("/") : toQString(conflict.path),
                           describe(conflict.reason()), conflict.textOf(conflict.base),
                           conflict.textOf(conflict.ours), conflict.textOf(conflict.theirs)));
        return;
    }
    const auto json = [](const Node& node) { return node ? plainJson(node) : "null"; };
    printLine(JsonLine()
                  .text("path", conflict.path)
                  .text("message", conflict.reason().text())
                  .raw("base", json(conflict.base))
                  .raw("ours", json(conflict.ours))
                  .raw("theirs", json(conflict.theirs))
                  .finish());
}

void printMergeProblem(const Error& problem, bool asJson)
{
    printLine(asJson ? JsonLine().text("path", problem.path).text("message", problem.message.text()).finish()
                     : oneLine(toStdString(describe(problem))));
}

Result<Choice> preferenceOf(const Invocation& call)
{
    if (!call.has("prefer"))
        return Choice::Open;
    if (call.value("prefer") != u"ours" && call.value("prefer") != u"theirs")
        return Core::tr("--prefer takes ours or theirs");
    return call.value("prefer") == u"ours" ? Choice::Ours : Choice::Theirs;
}

Result<Exit> runMerge(const Invocation& call)
{
    const Result<Choice> preference = preferenceOf(call);
    SW_TRY(preference);
    const Result<NoiseRules> noise = noiseRulesOf(call);
    SW_TRY(noise);
    const Result<std::vector<LoadedFile>> files = loadSideBySide(call);
    SW_TRY(files);
    const LoadedFile& ours = (*files)[1];
    const Result<MergePtr> merge =
        Merge::plan((*files)[0].snapshot, ours.snapshot, (*files)[2].snapshot, *noise);
    SW_TRY(merge);
    warnOfUnmatchedRules(call, {&(*merge)->ours(), &(*merge)->theirs()});

    const std::vector<Conflict>& conflicts = (*merge)->conflicts();
    if (!conflicts.empty() && *preference == Choice::Open) {
        for (const Conflict& conflict : conflicts)
            printConflict(conflict, call.has("json"));
        printMessage(DiffCommands::tr("Nothing was written, because of conflicts: %1").arg(conflicts.size()));
        return Exit::Negative;
    }
    const Result<Merged> merged = (*merge)->apply(std::vector(conflicts.size(), *preference));
    SW_TRY(merged);
    if (!merged->problems.empty() && !call.has("force")) {
        for (const Error& problem : merged->problems)
            printMergeProblem(problem, call.has("json"));
        printMessage(
            DiffCommands::tr("Nothing was written, because the result has errors that neither side has."));
        return Exit::Negative;
    }
    for (const Error& problem : merged->problems)
        printWarning(problem);
    for (const Error& warning : merged->warnings)
        printWarning(warning);
    SW_TRY(call.save(ours, *merged->snapshot));
    return Exit::Done;
}

std::vector<Option> withNoiseOptions(std::vector<Option> options)
{
    options.push_back(
        {"ignore", "PATH", DiffCommands::tr("Leave out the differences at and below this path"), true});
    options.push_back({"tolerance", "X", DiffCommands::tr("Floats at most this far apart are equal")});
    options.push_back({"ignore-moves", {}, DiffCommands::tr("Leave out elements that only moved")});
    options.push_back({"noise", "FILE", DiffCommands::tr("Read such rules from a file")});
    return options;
}

} // namespace

void addDiffCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "diff",
         .arguments = "A B",
         .summary = DiffCommands::tr("Show what differs between two saves, or two folders of them"),
         .run = runDiff,
         .options = withNoiseOptions(
             {jsonOption(),
              {"summary", {}, DiffCommands::tr("Print the changes in brief")},
              {"markdown", {}, DiffCommands::tr("Print a report for a ticket")},
              {"only", "PATH", DiffCommands::tr("Show only what is at or below this path"), true},
              {"all", {}, DiffCommands::tr("Also list references that only followed their objects")},
              {"scenario", {}, DiffCommands::tr("Print the scenario that turns A into B")},
              {"html", "OUT", DiffCommands::tr("Write a self-contained page")},
              outputOption(DiffCommands::tr("Write to this file instead of standard output"))}),
         .example = "before.sav after.sav --ignore \"**/Timestamp\""});
    commands.push_back(
        {.name = "merge",
         .arguments = "BASE OURS THEIRS",
         .summary = DiffCommands::tr("Bring the changes from BASE to THEIRS into OURS"),
         .run = runMerge,
         .options = withNoiseOptions(
             {jsonOption(),
              {"prefer", "SIDE", DiffCommands::tr("Settle all conflicts for ours or for theirs")}}),
         .writesSave = true,
         .example = "base.sav mine.sav theirs.sav -o merged.sav"});
}

} // namespace sw::cli

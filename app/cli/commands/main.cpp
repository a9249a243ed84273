#include "app/cli/commands/commands.h"
#include "app/cli/console.h"
#include "app/cli/help.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/base/user_folders.h"
#include "model/document/language.h"
#include "model/json/json.h"
#include "serialization/path/matching.h"

#include <QCoreApplication>

#include <new>

namespace sw::cli {
namespace {

const std::vector<Command>& allCommands();

Result<const Command*> commandNamed(const QString& name)
{
    std::vector<std::string> names;
    for (const Command& command : allCommands()) {
        if (command.name == name)
            return &command;
        names.push_back(toStdString(command.name));
    }
    if (const std::string nearest = nearestName(toStdString(name), names); !nearest.empty())
        return Core::tr("there is no command %1; did you mean %2?").arg(toStdString(name)).arg(nearest);
    return Core::tr("there is no command %1; savewright-cli help lists them").arg(toStdString(name));
}

Result<Exit> runHelp(const Invocation& call)
{
    std::span<const Command> asked = allCommands();
    if (!call.arguments().isEmpty()) {
        const Result<const Command*> command = commandNamed(call.arguments().front());
        SW_TRY(command);
        asked = {*command, 1};
    }
    if (call.has("json")) {
        for (const Command& command : asked)
            printLine(helpAsJson(command));
    } else {
        print(toStdString(asked.size() == 1 ? helpFor(asked.front()) : overview(asked)));
    }
    return Exit::Done;
}

const std::vector<Command>& allCommands()
{
    static const std::vector<Command> commands = [] {
        std::vector<Command> all;
        for (const auto add : {addReadCommands, addDescribeCommands, addSearchCommands, addTableCommands,
                               addObjectCommands, addEditCommands, addFileCommands, addDiffCommands,
                               addScenarioCommands, addHistoryCommands, addProjectCommands, addAuditCommands,
                               addByteCommands, addScrubCommand, addSlotCommands, addWatchCommand})
            add(all);
        all.push_back({.name = "help",
                       .arguments = "[COMMAND]",
                       .summary = QCoreApplication::translate("Help", "List the commands, or describe one"),
                       .run = runHelp,
                       .options = {jsonOption()}});
        return all;
    }();
    return commands;
}

Status checkUsage(const Command& command, const Arguments& given)
{
    const QStringList expected = command.arguments.split(u' ', Qt::SkipEmptyParts);
    const qsizetype count = given.positional.size();
    if (count < expected.size() && !expected[count].startsWith(u'['))
        return Core::tr("%1 is missing").arg(toStdString(QString(expected[count]).remove("...")));
    if (count > expected.size() && !command.arguments.contains("..."))
        return Core::tr("unexpected argument \"%1\"").arg(toStdString(given.positional[expected.size()]));
    const auto output = given.options.find("output");
    const bool hasOutput = output != given.options.end();
    if (hasOutput && output->second.front().isEmpty())
        return Core::tr("--%1 needs a value").arg("output");
    if (hasOutput && given.options.contains("in-place"))
        return Core::tr("give -o or --in-place, not both");
    if (command.writesSave && !hasOutput && !given.options.contains("in-place"))
        return Core::tr("say where to write: -o OUT or --in-place");
    return {};
}

Result<Exit> runCommand(const Command& command, const QStringList& words)
{
    std::vector<Option> known = optionsOf(command);
    known.insert(known.end(), commonOptions().begin(), commonOptions().end());
    Result<Arguments> given = Arguments::parse(words, known);
    if (given && given->options.contains("help")) {
        print(toStdString(helpFor(command)));
        return Exit::Done;
    }
    if (const Status usage = given ? checkUsage(command, *given) : given.error(); !usage) {
        printError(usage.error());
        printMessage(usageOf(command));
        return Exit::Failed;
    }
    const Result<Invocation> call = Invocation::prepare(std::move(*given), command.listsSkippedFiles);
    SW_TRY(call);
    const Result<Exit> outcome = command.run(*call);
    if (outcome && *outcome == Exit::Done && command.writesSave && call->has("json")
        && !listsJsonOption(command) && call->value("output") != u"-") {
        const QString written = call->has("output") ? call->value("output") : call->arguments().front();
        printLine(JsonLine().text("output", toStdString(written)).finish());
    }
    return outcome;
}

Result<Exit> runProgram(QStringList words)
{
    if (words == QStringList{"--version"}) {
        printLine(std::string_view("savewright-cli " SAVEWRIGHT_VERSION));
        return Exit::Done;
    }
    // Before the words are parsed, so that an error in them is JSON too.
    if (words.mid(0, words.indexOf("--")).contains("--json"))
        printMessagesAsJson();
    const qsizetype at = Arguments::firstPositional(words, commonOptions());
    if (at == words.size() && !words.contains("--help") && !words.contains("-h")) {
        for (const QString& line : overview(allCommands()).trimmed().split(u'\n'))
            printMessage(line);
        return Exit::Failed;
    }
    if (at == words.size())
        return runHelp({});
    const Result<const Command*> command = commandNamed(words.takeAt(at));
    SW_TRY(command);
    return runCommand(**command, words);
}

Result<Exit> runToTheEnd(const QStringList& words)
{
    try {
        const Result<Exit> outcome = runProgram(words);
        SW_TRY(outcome);
        SW_TRY(finishPrinting());
        return outcome;
    } catch (const std::bad_alloc&) {
        return Core::tr("there is not enough memory");
    }
}

} // namespace
} // namespace sw::cli

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    sw::nameApplication();
    sw::cli::setUpConsole();
    sw::installTranslations();

    const sw::Result<sw::cli::Exit> outcome = sw::cli::runToTheEnd(QCoreApplication::arguments().mid(1));
    if (!outcome)
        sw::cli::printError(outcome.error());
    return static_cast<int>(outcome ? *outcome : sw::cli::Exit::Failed);
}

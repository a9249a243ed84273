#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/json/json.h"
#include "model/scrub/scrub.h"
#include "serialization/path/path.h"

#include <QCoreApplication>

#include <algorithm>

namespace sw::cli {
namespace {

class ScrubCommand {
    Q_DECLARE_TR_FUNCTIONS(ScrubCommand)
};

/// It names no secret, since a job's log is often as public as a ticket.
void printScrubbed(const Invocation& call, std::span<const Secret> secrets, const Scrubbed& result)
{
    const bool printsSave = call.value("output") == u"-";
    for (std::size_t number = 0; number < secrets.size(); ++number) {
        const Scrubbing& done = result.scrubbings[number];
        const QString text =
            QStringLiteral("%1\t%2\t%3\t%4")
                .arg(describe(secrets[number].kind), toQString(oneLine(done.standIn)),
                     QString::number(done.count),
                     done.paths.empty() ? QString() : toQString(oneLine(done.paths.front())));
        if (printsSave)
            printMessage(QString(text).replace(u'\t', "  "));
        else if (!call.has("json"))
            printLine(text);
        else
            printLine(JsonLine()
                          .text("kind", nameOf(secrets[number].kind))
                          .text("replacement", done.standIn)
                          .number("count", done.count)
                          .texts("paths", done.paths)
                          .finish());
    }
    if (call.has("json") && !printsSave)
        printLine(JsonLine()
                      .text("kind", "total")
                      .number("unreadBytes", result.unread.bytes)
                      .number("blindBytes", result.blindBytes)
                      .finish());
    else
        printMessage(result.limits());
}

Result<Exit> runScrub(const Invocation& call)
{
    const QStringList further = call.arguments().mid(1);
    for (const QString& word : further) {
        if (!call.has("text") || QFileInfo(word).isFile())
            return Core::tr("unexpected argument \"%1\"").arg(toStdString(word));
    }
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    const Snapshot& snapshot = *file->snapshot;
    warnIfIncomplete(name, snapshot);
    std::vector<Secret> secrets = withTexts(call.values("text") + further, findSecrets(snapshot));
    std::erase_if(secrets, [&](const Secret& secret) {
        if (secret.kind != Secret::Kind::Name || call.has("names"))
            return false;
        printWarning(errorAt(snapshot.node(secret.places.front()),
                             Core::tr("this looks like a player's name, and stays; give it with --text, or "
                                      "give --names")));
        return true;
    });

    const Result<Scrubbed> result = scrub(snapshot, secrets);
    if (!result)
        return inFile(name, result.error());
    if (!result->remains.empty() && !call.has("force")) {
        for (const Error& remain : result->remains)
            printError(inFile(name, remain));
        printMessage(ScrubCommand::tr("Nothing was written. --force writes it anyway."));
        return Exit::Failed;
    }
    for (const std::vector<Error>& warnings : {result->remains, result->warnings})
        std::for_each(warnings.begin(), warnings.end(), printWarning);
    for (std::size_t number = 0; number < secrets.size(); ++number) {
        if (secrets[number].kind == Secret::Kind::Text && result->scrubbings[number].count == 0)
            printWarning({Core::tr("%1 was not found").arg(quotedExcerpt(secrets[number].text))});
    }
    SW_TRY(call.saveAs(*file, result->file.view, call.targetFor(*file)));
    printScrubbed(call, secrets, *result);
    return Exit::Done;
}

} // namespace

void addScrubCommand(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "scrub",
         .arguments = "FILE [TEXT...]",
         .summary = ScrubCommand::tr("Replace private data, so that the save can go into a public ticket"),
         .run = runScrub,
         .options = {{"text", "TEXT", ScrubCommand::tr("Also replace this text, and any that follow it"),
                      true},
                     {"names", {}, ScrubCommand::tr("Also replace what looks like a player's name")},
                     jsonOption()},
         .writesSave = true,
         .example = "bug.sav --text \"Ada Lovelace\" -o public.sav"});
}

} // namespace sw::cli

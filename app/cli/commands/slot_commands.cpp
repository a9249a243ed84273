#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/history/save_slot.h"
#include "model/json/json.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class SlotCommands {
    Q_DECLARE_TR_FUNCTIONS(SlotCommands)
};

Result<Exit> reportWritten(const Invocation& call, const QString& path, const std::optional<Version>& own)
{
    if (call.has("json"))
        printLine(JsonLine()
                      .text("output", toStdString(path))
                      .scalar("own", own ? Scalar(shownPath(own->path)) : Scalar())
                      .finish());
    else if (own)
        printMessage(SlotCommands::tr("The player's own save is put aside; slot restore brings it back."));
    return Exit::Done;
}

Result<Exit> runSlot(const Invocation& call)
{
    const QStringList& words = call.arguments();
    const bool puts = words.front() == u"put" && words.size() == 3;
    if (!puts && (words.front() != u"restore" || words.size() != 2))
        return Core::tr("expected slot put SAVE SLOT, or slot restore SLOT");
    if (words.back() == u"-")
        return Core::tr("a slot is a file that a game loads; it cannot be standard input or output");
    const QString slot = QFileInfo(words.back()).absoluteFilePath();
    if (puts) {
        const Result<LoadedFile> file = call.load(words[1]);
        SW_TRY(file);
        if (const std::optional<Error>& damage = file->snapshot->save().info.damage)
            printWarning(inFile(words[1], *damage));
        SW_TRY(putInSlot(*file->snapshot, slot));
    } else if (const std::optional<Version> own = ownSaveOf(slot)) {
        SW_TRY(restoreVersion(*own));
    } else {
        return fileError(words.back(),
                         Core::tr("no save of the player's is put aside for this slot; the command backups "
                                  "lists its earlier versions"));
    }
    return reportWritten(call, words.back(), ownSaveOf(slot));
}

void printBackup(std::size_t number, const Version& backup, bool asJson)
{
    if (asJson) {
        printLine(JsonLine()
                      .number("number", number)
                      .text("file", shownPath(backup.origin))
                      .text("time", toStdString(backup.time.toUTC().toString(Qt::ISODateWithMs)))
                      .number("bytes", static_cast<std::uint64_t>(backup.size))
                      .text("copy", shownPath(backup.path))
                      .scalar("own", backup.pinned)
                      .finish());
        return;
    }
    printLine(std::to_string(number) + '\t' + toStdString(backup.time.toLocalTime().toString(Qt::ISODate))
              + '\t' + std::to_string(backup.size) + '\t' + oneLine(shownPath(backup.path))
              + (backup.pinned ? '\t' + toStdString(SlotCommands::tr("(the player's own)")) : ""));
}

Result<Exit> runBackups(const Invocation& call)
{
    const QString& name = call.arguments().front();
    const QString path = QFileInfo(name).absoluteFilePath();
    const std::vector<Version> backups = backupStore().versionsOf(path);
    if (call.has("restore")) {
        const uint number = call.value("restore").toUInt();
        if (number == 0 || number > backups.size())
            return fileError(name,
                             Core::tr("there is no backup %1; the number of backups is %2")
                                 .arg(toStdString(call.value("restore")))
                                 .arg(backups.size()));
        SW_TRY(restoreVersion(backups[backups.size() - number]));
        return reportWritten(call, name, ownSaveOf(path));
    }
    for (std::size_t number = 1; number <= backups.size(); ++number)
        printBackup(number, backups[backups.size() - number], call.has("json"));
    if (backups.empty())
        printMessage(SlotCommands::tr("%1: there are no backups").arg(name));
    return backups.empty() ? Exit::Negative : Exit::Done;
}

} // namespace

void addSlotCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "slot",
         .arguments = "put|restore FILE [SLOT]",
         .summary = SlotCommands::tr("Put a test save in a game's slot, or bring the player's own back"),
         .run = runSlot,
         .example = "put bug.sav SaveGames/Slot1.sav"});
    commands.push_back({.name = "backups",
                        .arguments = "FILE",
                        .summary = SlotCommands::tr("List the backups of a save, newest first"),
                        .run = runBackups,
                        .options = {{"restore", "N", SlotCommands::tr("Put backup N back; 1 is the newest")}},
                        .example = "slot.sav --restore 1"});
}

} // namespace sw::cli

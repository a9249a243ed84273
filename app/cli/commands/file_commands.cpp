#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text_file.h"
#include "model/import/import.h"
#include "model/json/export.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)
};

Result<Exit> runResave(const Invocation& call)
{
    const Result<LoadedFile> file = call.load(call.arguments().front());
    SW_TRY(file);
    warnIfIncomplete(call.arguments().front(), *file->snapshot);
    SW_TRY(call.save(*file, *file->snapshot, {call.has("reencode"), call.has("salvage")}));
    return Exit::Done;
}

Result<Exit> runUnpack(const Invocation& call)
{
    if (!call.has("output"))
        return Core::tr("say where to write: -o OUT, or -o - for standard output");
    const Result<LoadedFile> file = call.load(call.arguments().front());
    SW_TRY(file);
    const Save& save = file->snapshot->save();
    if (save.info.damage)
        printWarning(inFile(call.arguments().front(), *save.info.damage));
    SW_TRY(call.writeOutput(asText(save.unpacked())));
    return Exit::Done;
}

Result<Exit> runExport(const Invocation& call)
{
    const Result<LoadedFile> file = call.load(call.arguments().front());
    SW_TRY(file);
    warnIfIncomplete(call.arguments().front(), *file->snapshot);
    if (call.writesToStdout()) {
        exportJson(*file->snapshot, print);
        return Exit::Done;
    }
    std::string text;
    exportJson(*file->snapshot, [&text](std::string_view piece) { text += piece; });
    SW_TRY(call.writeOutput(text));
    return Exit::Done;
}

Result<Exit> runImport(const Invocation& call)
{
    const Result<std::string> text = readTextFile(call.arguments()[1]);
    SW_TRY(text);
    const Result<LoadedFile> file = call.load(call.arguments().front());
    SW_TRY(file);
    Editor editor(file->snapshot);
    editor.setForced(call.has("force"));
    if (const Status imported = importJson(editor, *text); !imported)
        return inFile(call.arguments()[1], imported.error());
    SW_TRY(call.save(*file, editor));
    return Exit::Done;
}

} // namespace

void addFileCommands(std::vector<Command>& commands)
{
    const Option reencode{
        "reencode", {}, FileCommands::tr("Encode every decoded value afresh instead of copying it")};
    const Option salvage{
        "salvage", {}, FileCommands::tr("Write what can be read of a damaged save as a sound one")};
    const Option output = outputOption(FileCommands::tr("Write to this file; - is standard output"));

    commands.push_back({.name = "resave",
                        .arguments = "FILE",
                        .summary = FileCommands::tr("Write the save back"),
                        .run = runResave,
                        .options = {reencode, salvage},
                        .writesSave = true,
                        .example = "broken.sav --salvage -o rescued.sav"});
    commands.push_back({.name = "unpack",
                        .arguments = "FILE",
                        .summary = FileCommands::tr("Write the payload without its containers"),
                        .run = runUnpack,
                        .options = {output},
                        .example = "slot.sav -o payload.bin"});
    commands.push_back({.name = "export",
                        .arguments = "FILE",
                        .summary = FileCommands::tr("Print the tree as JSON"),
                        .run = runExport,
                        .options = {output},
                        .example = "slot.sav -o slot.json"});
    commands.push_back({.name = "import",
                        .arguments = "FILE JSON",
                        .summary = FileCommands::tr("Apply an edited export to the save"),
                        .run = runImport,
                        .writesSave = true,
                        .example = "slot.sav slot.json -o new.sav"});
}

} // namespace sw::cli

#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/document/snapshot_paths.h"
#include "model/unread/byte_arrays.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class ByteCommands {
    Q_DECLARE_TR_FUNCTIONS(ByteCommands)
};

Result<Exit> runExtract(const Invocation& call)
{
    if (!call.has("output"))
        return Core::tr("say where to write: -o OUT, or -o - for standard output");
    const Result<Path> path = Path::parse(call.argument(1).value_or(""));
    SW_TRY(path);
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    if (const Result<std::vector<Node>> matches = select(*file->snapshot, *path); !matches) {
        warnIfIncomplete(name, *file->snapshot);
        printError(inFile(name, matches.error()));
        return Exit::Negative;
    }
    const Result<Node> node = selectOne(*file->snapshot, *path);
    const Result<Bytes> bytes = node ? extractBytes(*node) : node.error();
    if (!bytes)
        return inFile(name, bytes.error());
    if (const std::optional<Error>& damage = file->snapshot->save().info.damage)
        printWarning(inFile(name, *damage));
    SW_TRY(call.writeOutput(asText(*bytes)));
    return Exit::Done;
}

Result<Exit> runInject(const Invocation& call)
{
    const Result<Path> path = Path::parse(call.argument(1).value_or(""));
    SW_TRY(path);
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    const Result<Slice> bytes = readFile(call.arguments()[2], call.settings().options.limits);
    SW_TRY(bytes);
    Editor editor(file->snapshot);
    editor.setForced(call.has("force"));
    const Result<Node> node = selectOne(*file->snapshot, *path);
    if (const Status injected = node ? injectBytes(editor, node->id(), bytes->view) : node.error(); !injected)
        return inFile(name, injected.error());
    SW_TRY(call.save(*file, editor));
    return Exit::Done;
}

} // namespace

void addByteCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "extract",
         .arguments = "FILE PATH",
         .summary = ByteCommands::tr("Write a byte array to a file"),
         .run = runExtract,
         .options = {outputOption(ByteCommands::tr("Write to this file; - is standard output"))},
         .example = "slot.sav Screenshot -o shot.png"});
    commands.push_back({.name = "inject",
                        .arguments = "FILE PATH IN",
                        .summary = ByteCommands::tr("Fill a byte array from a file"),
                        .run = runInject,
                        .writesSave = true,
                        .example = "slot.sav Screenshot shot.png -o new.sav"});
}

} // namespace sw::cli

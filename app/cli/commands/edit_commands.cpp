#include "app/cli/commands/commands.h"

#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/scenario/step.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class EditCommands {
    Q_DECLARE_TR_FUNCTIONS(EditCommands)
};

Result<Exit> editAndSave(const Invocation& call, const std::vector<Step>& steps)
{
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    Editor editor(file->snapshot);
    editor.setForced(call.has("force"));
    if (const std::optional<StepFailure> failure = runSteps(editor, steps)) {
        warnIfIncomplete(name, *file->snapshot);
        return inFile(name, failure->error);
    }
    SW_TRY(call.save(*file, editor));
    return Exit::Done;
}

Result<Exit> runAssignments(const Invocation& call, Verb verb)
{
    std::optional<TypeName> type;
    if (call.has("type")) {
        const Result<TypeName> parsed = TypeName::parse(toStdString(call.value("type")));
        SW_TRY(parsed);
        type = *parsed;
    }
    std::vector<Step> steps;
    for (const QString& argument : call.arguments().mid(1)) {
        Result<Step> step = parseAssignment(verb, toStdString(argument));
        SW_TRY(step);
        step->type = type;
        steps.push_back(std::move(*step));
    }
    return editAndSave(call, steps);
}

/// For the commands of the form `FILE PATH [TEXT]`.
Result<Exit> runOnPath(const Invocation& call, Verb verb)
{
    const Result<Path> path = Path::parse(call.argument(1).value_or(""));
    SW_TRY(path);
    Step step{verb, *path};
    step.text = call.has("name") ? toStdString(call.value("name")) : call.argument(2);
    if (call.has("clear-references") && call.has("keep-references"))
        return Core::tr("give --clear-references or --keep-references, not both");
    if (call.has("clear-references") || call.has("keep-references"))
        step.dangling = call.has("clear-references") ? Dangling::Clear : Dangling::Keep;
    return editAndSave(call, {step});
}

} // namespace

void addEditCommands(std::vector<Command>& commands)
{
    const auto assigning = [](Verb verb) {
        return [verb](const Invocation& call) { return runAssignments(call, verb); };
    };
    const auto onPath = [](Verb verb) {
        return [verb](const Invocation& call) { return runOnPath(call, verb); };
    };
    const Option type{"type", "T", EditCommands::tr("Its type, such as Int, Str, Vector or Array(Name)")};
    const Option name{"name", "N", EditCommands::tr("The name of the copy")};
    const Option clear{"clear-references", {}, EditCommands::tr("Clear every reference to what is removed")};
    const Option keep{
        "keep-references", {}, EditCommands::tr("Clear none, not even those that check calls errors")};

    commands.push_back({.name = "set",
                        .arguments = "FILE PATH=VALUE...",
                        .summary = EditCommands::tr("Change existing values, all or none"),
                        .run = assigning(Verb::Set),
                        .writesSave = true,
                        .example = "slot.sav Credits=500 Lives+=1 --in-place"});
    commands.push_back({.name = "put",
                        .arguments = "FILE PATH=VALUE...",
                        .summary = EditCommands::tr("Change values, and add those that are absent"),
                        .run = assigning(Verb::Put),
                        .options = {type},
                        .writesSave = true,
                        .example = "slot.sav Lives=3 --type Int -o new.sav"});
    commands.push_back({.name = "add",
                        .arguments = "FILE PATH=VALUE...",
                        .summary = EditCommands::tr("Add a property that is absent"),
                        .run = assigning(Verb::Add),
                        .options = {type},
                        .writesSave = true,
                        .example = "slot.sav Lives=3 --type Int -o new.sav"});
    commands.push_back({.name = "append",
                        .arguments = "FILE PATH [VALUE]",
                        .summary = EditCommands::tr("Append an element to an array, set or map"),
                        .run = onPath(Verb::Append),
                        .writesSave = true,
                        .example = "slot.sav Resources Gold=50 -o new.sav"});
    commands.push_back({.name = "remove",
                        .arguments = "FILE PATH",
                        .summary = EditCommands::tr("Remove elements, properties or objects"),
                        .run = onPath(Verb::Remove),
                        .options = {clear, keep},
                        .writesSave = true,
                        .example = "slot.sav 'SavedActors/[ActorName=Door_3]' -o new.sav"});
    commands.push_back({.name = "duplicate",
                        .arguments = "FILE PATH",
                        .summary = EditCommands::tr("Copy an object with its children, or an element"),
                        .run = onPath(Verb::Duplicate),
                        .options = {name},
                        .writesSave = true,
                        .example = "slot.sav SavedActors/2 --name Door_4 -o new.sav"});
    commands.push_back({.name = "rename",
                        .arguments = "FILE PATH NAME",
                        .summary = EditCommands::tr("Rename an object, and the references to it"),
                        .run = onPath(Verb::Rename),
                        .writesSave = true,
                        .example = "slot.sav SavedActors/2 Gate -o new.sav"});
}

} // namespace sw::cli

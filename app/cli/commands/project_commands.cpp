#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/project/schema_file.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class ProjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ProjectCommands)
};

Result<Exit> runSchema(const Invocation& call)
{
    const Project& project = call.project();
    if (!project.schema)
        return Core::tr("say what to describe: --project PATH");
    if (project.unusable)
        return *project.unusable;
    for (const Error& skipped : project.skipped)
        printWarning(skipped);
    SW_TRY(call.writeOutput(schemaFileText(project.schema->facts())));
    return Exit::Done;
}

} // namespace

void addProjectCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "schema",
         .arguments = {},
         .summary = ProjectCommands::tr("Write all that is known of a project as one schema file"),
         .run = runSchema,
         .options = {outputOption(ProjectCommands::tr("Write it here, not to stdout"))},
         .example = "--project Game.uproject -o Game.schema.json",
         .listsSkippedFiles = true});
}

} // namespace sw::cli

#include "app/cli/commands/commands.h"

#include "app/cli/commands/batch.h"
#include "app/cli/commands/junit_report.h"
#include "app/cli/console.h"
#include "model/audit/audit.h"
#include "model/json/json.h"
#include "serialization/archive/parallel.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

class AuditCommands {
    Q_DECLARE_TR_FUNCTIONS(AuditCommands)
};

struct AuditedSave {
    std::optional<Error> unreadable{};
    std::optional<Error> caveat{};
    std::vector<AuditFinding> findings{};
};

Status requireProject(const Invocation& call)
{
    if (!call.project().schema)
        return Core::tr("say what to compare it with: --project PATH");
    return call.project().unusable ? *call.project().unusable : Status();
}

AuditedSave auditSave(const Invocation& call, const QString& path)
{
    const Result<LoadedFile> file = call.load(path);
    if (!file)
        return {file.error()};
    return {whyUnread(file->snapshot->save().info), whyUnaudited(*file->snapshot), audit(*file->snapshot)};
}

std::string findingLine(const QString& file, const AuditFinding& finding)
{
    const Message message = Core::tr("%1: %2").arg(finding.word()).arg(finding.what.message);
    return oneLine(toStdString(describe(Error{message, toStdString(file), finding.what.path})));
}

void printFindings(const QString& file, const std::vector<AuditFinding>& findings, bool asJson)
{
    for (const AuditFinding& finding : asJson ? findings : withoutRepeats(findings)) {
        printLine(asJson ? JsonLine()
                               .text("file", toStdString(file))
                               .text("path", finding.what.path)
                               .text("finding", finding.word())
                               .text("message", finding.what.message.text())
                               .finish()
                         : findingLine(file, finding));
    }
}

TestSuite suiteOf(const QString& file, const AuditedSave& save)
{
    TestSuite suite{file, save.unreadable, {}};
    for (const AuditFinding& finding : withoutRepeats(save.findings))
        suite.cases.push_back(
            {toQString(std::string(finding.word()) + ' ' + finding.what.path), finding.what});
    if (suite.cases.empty() && !save.unreadable)
        suite.cases.push_back({QStringLiteral("audit"), std::nullopt});
    return suite;
}

Result<Exit> runAudit(const Invocation& call)
{
    SW_TRY(requireProject(call));
    const Result<std::vector<BatchFile>> files = expandFolders(call.arguments());
    SW_TRY(files);
    std::vector<AuditedSave> saves(files->size());
    parallelFor(saves.size(), [&](std::size_t at) { saves[at] = auditSave(call, (*files)[at].path); });

    Exit worst = Exit::Done;
    std::vector<TestSuite> suites;
    for (std::size_t at = 0; at < saves.size(); ++at) {
        const QString& file = (*files)[at].path;
        const AuditedSave& save = saves[at];
        if (save.unreadable)
            printError(inFile(file, *save.unreadable));
        else if (save.caveat)
            printWarning(inFile(file, *save.caveat));
        printFindings(file, save.findings, call.has("json"));
        worst = std::max(worst,
                         save.unreadable             ? Exit::Failed
                             : save.findings.empty() ? Exit::Done
                                                     : Exit::Negative);
        suites.push_back(suiteOf(file, save));
    }
    if (call.has("junit"))
        SW_TRY(call.writeReport(call.value("junit"),
                                junitReport(QStringLiteral("audit"), suites).toStdString()));
    return worst;
}

Result<Exit> runMigrate(const Invocation& call)
{
    SW_TRY(requireProject(call));
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    if (const std::optional<Error> caveat = whyUnaudited(*file->snapshot))
        printWarning(inFile(name, *caveat));
    const std::vector<AuditFinding> findings = audit(*file->snapshot);
    Editor editor(file->snapshot);
    editor.setForced(call.has("force"));
    if (const Status migrated = migrate(editor, findings); !migrated)
        return inFile(name, migrated.error());
    SW_TRY(call.save(*file, editor));
    for (const AuditFinding& finding : withoutRepeats(findings)) {
        printMessage(
            (finding.canBeMended() ? AuditCommands::tr("Mended: %1") : AuditCommands::tr("Left as it is: %1"))
                .arg(toQString(findingLine(name, finding))));
    }
    return Exit::Done;
}

} // namespace

void addAuditCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "audit",
         .arguments = "FILE...",
         .summary = AuditCommands::tr("List what the project, as it is today, would drop or misread"),
         .run = runAudit,
         .options = {jsonOption(), {"junit", "OUT", AuditCommands::tr("Write a JUnit report")}},
         .example = "old-saves --project Game.uproject"});
    commands.push_back(
        {.name = "migrate",
         .arguments = "FILE",
         .summary = AuditCommands::tr("Apply the project's renames and widenings that are certain"),
         .run = runMigrate,
         .writesSave = true,
         .example = "old.sav --project Game.uproject -o new.sav"});
}

} // namespace sw::cli

#include "app/cli/commands/scenario_check.h"

#include "app/cli/commands/batch.h"
#include "app/cli/commands/junit_report.h"
#include "app/cli/console.h"
#include "model/base/text.h"
#include "model/json/json.h"
#include "serialization/archive/parallel.h"

#include <QCoreApplication>

namespace sw::cli {
namespace {

TestSuite testSave(const Invocation& call, const QString& path, const std::vector<Variant>& variants)
{
    const Result<LoadedFile> file = call.load(path);
    const std::optional<Error> unread = file ? whyUnread(file->snapshot->save().info) : file.error();
    TestSuite suite{path, unread, {}};
    if (unread) {
        suite.unreadable->file.clear();
        return suite;
    }
    for (const Variant& variant : variants) {
        for (Verdict& verdict : checkExpectations(*file->snapshot, variant.steps))
            suite.cases.push_back({toQString(verdict.step->spelled()), std::move(verdict.failure)});
    }
    return suite;
}

void printFailedTest(const QString& file, const Error& failure, bool asJson)
{
    if (!asJson) {
        printLine(oneLine(toStdString(describe(aboutSave(file, failure)))));
        return;
    }
    printLine(JsonLine()
                  .text("file", toStdString(file))
                  .text("path", failure.path)
                  .text("severity", "error")
                  .text("message", failure.message.text())
                  .text("scenario", failure.file)
                  .number("line", failure.line)
                  .finish());
}

Exit printSuites(const std::vector<TestSuite>& suites, bool asJson)
{
    std::ptrdiff_t failed = 0;
    std::ptrdiff_t unreadable = 0;
    for (const TestSuite& suite : suites) {
        if (suite.unreadable)
            printError(inFile(suite.file, *suite.unreadable));
        for (const TestCase& test : suite.cases) {
            if (test.failure)
                printFailedTest(suite.file, *test.failure, asJson);
        }
        failed += suite.failures() > 0 ? 1 : 0;
        unreadable += suite.unreadable ? 1 : 0;
    }
    printMessage(QCoreApplication::translate("ScenarioCheck", "Saves passed: %1, failed: %2, unreadable: %3")
                     .arg(std::ssize(suites) - failed - unreadable)
                     .arg(failed)
                     .arg(unreadable));
    if (unreadable > 0)
        return Exit::Failed;
    return failed > 0 ? Exit::Negative : Exit::Done;
}

} // namespace

std::vector<Option> scenarioCheckOptions()
{
    return {
        {"scenario", "FILE",
         QCoreApplication::translate("ScenarioCheck", "Test this scenario's expectations instead")},
        paramOption(),
        {"junit", "OUT",
         QCoreApplication::translate("ScenarioCheck", "With --scenario, write a JUnit report")},
    };
}

Result<Exit> checkScenario(const Invocation& call)
{
    const QString scenario = call.value("scenario");
    const Result<std::vector<Variant>> variants = loadExpectations(scenario, call);
    SW_TRY(variants);
    const Result<std::vector<BatchFile>> files = expandFolders(call.arguments());
    SW_TRY(files);

    std::vector<TestSuite> suites(files->size());
    parallelFor(suites.size(),
                [&](std::size_t at) { suites[at] = testSave(call, (*files)[at].path, *variants); });
    const Exit exit = printSuites(suites, call.has("json"));
    if (call.has("junit"))
        SW_TRY(call.writeReport(call.value("junit"), junitReport(scenario, suites).toStdString()));
    return exit;
}

} // namespace sw::cli

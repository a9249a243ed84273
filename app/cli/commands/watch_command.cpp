#include "app/cli/commands/commands.h"

#include "app/cli/commands/batch.h"
#include "app/cli/console.h"
#include "model/base/folder.h"
#include "model/history/findings.h"
#include "model/history/recorder.h"
#include "model/json/json.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>
#include <csignal>

namespace sw::cli {
namespace {

volatile std::sig_atomic_t watchIsInterrupted = 0;

class WatchCommand {
    Q_DECLARE_TR_FUNCTIONS(WatchCommand)

public:
    explicit WatchCommand(const Invocation& call)
        : m_call(call)
        , m_recorder(call.arguments().front())
    {
    }

    Result<Exit> run()
    {
        SW_TRY(readOptions());
        if (const QString& folder = m_call.arguments().front(); !QFileInfo(folder).isDir())
            return QFileInfo::exists(folder) ? fileError(folder, Core::tr("this is a file, not a folder"))
                                             : whyMissing(folder);
        SW_TRY(listFolder(m_call.arguments().front()));
        for (const Version& version : m_call.has("once") ? std::vector<Version>() : m_recorder.versions())
            m_reported << version.path;
        for (const int signal : {SIGINT, SIGTERM})
            std::signal(signal, [](int) { watchIsInterrupted = 1; });
        if (printsToTerminal() && !m_call.has("once"))
            printMessage(tr("Watching %1. Ctrl+C stops.").arg(m_call.arguments().front()));

        bool anyFailed = false;
        for (bool goesOn = true; goesOn;) {
            const Recorder::Outcome outcome = m_recorder.poll(m_budget, m_call.settings().options);
            for (const Version& version : outcome.settled)
                report(version);
            if (outcome.failure)
                printError(*outcome.failure);
            anyFailed = anyFailed || outcome.failure;
            SW_TRY(finishPrinting());
            goesOn = watchIsInterrupted == 0 && !m_deadline.hasExpired()
                && (outcome.isWaiting || !m_call.has("once")) && !(m_call.has("fail-fast") && anyBad());
            if (goesOn)
                QThread::msleep(Recorder::pollMilliseconds);
        }
        return anyBad() ? Exit::Negative : anyFailed ? Exit::Failed : Exit::Done;
    }

private:
    Status readOptions()
    {
        const auto numberOf = [this](const QString& option, std::uint64_t highest) -> Result<qint64> {
            const Result<std::uint64_t> number = asUnsigned(toStdString(m_call.value(option)), highest);
            if (!number)
                return Core::tr("--%1: %2").arg(toStdString(option)).arg(number.error().message);
            return static_cast<qint64>(*number);
        };
        const Result<qint64> budget = m_call.has("budget") ? numberOf("budget", 1ULL << 50) : m_budget;
        SW_TRY(budget);
        m_budget = *budget;
        if (m_call.has("for")) {
            const Result<qint64> seconds = numberOf("for", 1U << 30);
            SW_TRY(seconds);
            m_deadline.setRemainingTime(*seconds * 1000);
        }
        if (!m_call.has("scenario"))
            return m_call.has("param") ? Core::tr("--%1 needs --scenario").arg("param") : Status();
        const Result<std::vector<Variant>> variants = loadExpectations(m_call.value("scenario"), m_call);
        SW_TRY(variants);
        for (const Variant& variant : *variants)
            m_inquiry.expectations.insert(m_inquiry.expectations.end(), variant.steps.begin(),
                                          variant.steps.end());
        return {};
    }

    std::vector<Standing> standings() const
    {
        std::vector<const Finding*> series;
        series.reserve(m_findings.size());
        for (const Finding& finding : m_findings)
            series.push_back(&finding);
        return standingsOf(series);
    }

    bool anyBad() const
    {
        const std::vector<Standing> all = standings();
        return m_anyDamaged || std::count(all.begin(), all.end(), Standing::FirstBroken) != 0;
    }

    /// The name of its status in JSON, and the reason for a bad one.
    std::pair<std::string, std::optional<Error>> judge(const Version& version)
    {
        if (!version.damage.isEmpty()) {
            m_anyDamaged = true;
            return {"damaged", Error{Message::verbatim(toStdString(version.damage))}};
        }
        if (!m_call.has("scenario"))
            return {"kept", std::nullopt};
        const Result<LoadedFile> file = m_call.load(version.path);
        const Finding finding =
            file ? examine(*file->snapshot, m_inquiry) : Finding{.brokenExpectation = file.error()};
        m_findings.push_back(finding);
        const Standing standing = standings().back();
        // Later standings depend only on which kinds have held and broken.
        const auto isAlike = [&](const Finding& earlier) {
            return earlier.kind == finding.kind && !earlier.brokenExpectation == !finding.brokenExpectation;
        };
        if (std::any_of(m_findings.begin(), m_findings.end() - 1, isAlike))
            m_findings.pop_back();
        if (standing == Standing::Holds || standing == Standing::Unrelated)
            return {standing == Standing::Holds ? "passed" : "unrelated", std::nullopt};
        return {"failed", finding.brokenExpectation};
    }

    void report(const Version& version)
    {
        if (m_reported.contains(version.path))
            return;
        m_reported << version.path;
        const auto [status, reason] = judge(version);
        if (!m_call.has("json")) {
            const std::map<std::string, QString> words{{"kept", tr("kept")},
                                                       {"passed", tr("passed")},
                                                       {"failed", tr("failed")},
                                                       {"damaged", tr("damaged")},
                                                       {"unrelated", tr("another kind of save")}};
            printLine(toStdString(version.time.toLocalTime().toString(Qt::ISODate)) + '\t'
                      + oneLine(shownPath(QDir(m_recorder.folder()).relativeFilePath(version.origin))) + '\t'
                      + oneLine(toStdString(words.at(status) + (reason ? ": " + describe(*reason) : "")))
                      + '\t' + oneLine(shownPath(version.path)));
            return;
        }
        JsonLine line;
        line.text("file", shownPath(version.origin))
            .text("time", toStdString(version.time.toUTC().toString(Qt::ISODateWithMs)))
            .number("bytes", static_cast<std::uint64_t>(version.size))
            .text("copy", shownPath(version.path))
            .text("status", status);
        if (reason)
            line.text("message", reason->message.text())
                .text("path", reason->path)
                .number("line", reason->line);
        printLine(line.finish());
    }

    const Invocation& m_call;
    Recorder m_recorder;
    qint64 m_budget = defaultTimelineBudget;
    QDeadlineTimer m_deadline{QDeadlineTimer::Forever};
    Inquiry m_inquiry;
    std::vector<Finding> m_findings;
    QSet<QString> m_reported;
    bool m_anyDamaged = false;
};

} // namespace

void addWatchCommand(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "watch",
         .arguments = "FOLDER",
         .summary = WatchCommand::tr("Keep each version of the saves that a game writes"),
         .run = [](const Invocation& call) { return WatchCommand(call).run(); },
         .options =
             {{"scenario", "FILE", WatchCommand::tr("Test each version by this scenario's expectations")},
              paramOption(),
              {"for", "SECONDS", WatchCommand::tr("Stop after this time")},
              {"once", {}, WatchCommand::tr("Keep and test what is there now, and stop")},
              {"fail-fast", {}, WatchCommand::tr("Stop at the first version that fails or is damaged")},
              {"budget", "BYTES", WatchCommand::tr("Drop the oldest versions beyond this size")}},
         .example = "Saved/SaveGames --scenario sound.scenario --for 28800"});
}

} // namespace sw::cli

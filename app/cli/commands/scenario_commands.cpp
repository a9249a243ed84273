#include "app/cli/commands/commands.h"

#include "app/cli/commands/batch.h"
#include "app/cli/console.h"
#include "model/base/text.h"
#include "model/json/json.h"
#include "model/objects/check.h"
#include "model/unread/cautions.h"
#include "serialization/archive/parallel.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <mutex>

namespace sw::cli {
namespace {

class ApplyCommand {
    Q_DECLARE_TR_FUNCTIONS(ApplyCommand)

public:
    explicit ApplyCommand(const Invocation& call)
        : m_call(call)
    {
    }

    Result<Exit> run()
    {
        Result<std::vector<Variant>> variants = loadVariants(m_call.arguments().front(), m_call);
        SW_TRY(variants);
        m_variants = std::move(*variants);
        const Result<std::vector<BatchFile>> files = expandFolders(m_call.arguments().mid(1));
        SW_TRY(files);
        SW_TRY(checkDestination(*files));

        std::vector<Input> inputs(files->size());
        std::vector<Outcome> outcomes(files->size() * m_variants.size());
        parallelFor(outcomes.size(), [&](std::size_t job) {
            const std::size_t file = job / m_variants.size();
            outcomes[job] = runJob((*files)[file], inputs[file], m_variants[job % m_variants.size()]);
        });
        return report(outcomes);
    }

private:
    /// A save is read once for all variants, and let go after the last.
    struct Input {
        std::mutex mutex;
        std::optional<Result<LoadedFile>> file;
        std::size_t uses = 0;
    };

    struct Outcome {
        Exit exit = Exit::Done;
        std::optional<Error> error{};
        std::vector<Error> warnings{};
        QString done{};
        std::string json{};
    };

    QString outputOf(const BatchFile& file, const Variant& variant) const
    {
        if (!m_call.has("out-dir"))
            return m_call.has("output") ? m_call.value("output") : file.path;
        static const QRegularExpression unsafe(R"([^\w=,.+-])",
                                               QRegularExpression::UseUnicodePropertiesOption);
        QString name = file.name;
        if (!variant.label.isEmpty()) {
            const QString suffix = QFileInfo(name).suffix();
            name.insert(name.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1),
                        u'-' + QString(variant.label).replace(unsafe, "_"));
        }
        return QDir(m_call.value("out-dir")).filePath(name);
    }

    Status checkDestination(const std::vector<BatchFile>& files) const
    {
        const bool toFolder = m_call.has("out-dir");
        if (toFolder && (m_call.has("output") || m_call.has("in-place")))
            return Core::tr("give only one of -o, --in-place and --out-dir");
        if (m_call.has("dry-run") && !toFolder)
            return {};
        if (toFolder ? m_call.value("out-dir").isEmpty() : !m_call.has("output") && !m_call.has("in-place"))
            return Core::tr("say where to write: -o OUT, --in-place or --out-dir DIR; or give --dry-run");
        if (!toFolder && (m_variants.size() > 1 || (m_call.has("output") && files.size() > 1)))
            return Core::tr("this makes several saves, so it needs --out-dir DIR");

        // Case is ignored, because most file systems do.
        const auto keyOf = [](const QString& path) {
            return QFileInfo(path).absoluteFilePath().toCaseFolded();
        };
        std::map<QString, QString> writers;
        for (const BatchFile& file : files) {
            for (const Variant& variant : m_variants) {
                const QString output = outputOf(file, variant);
                if (const auto [first, isNew] = writers.emplace(keyOf(output), file.path); !isNew)
                    return Core::tr("%1 would be written twice, from %2 and from %3")
                        .arg(toStdString(output))
                        .arg(toStdString(first->second))
                        .arg(toStdString(file.path));
            }
        }
        return {};
    }

    Outcome runJob(const BatchFile& file, Input& input, const Variant& variant) const
    {
        std::unique_lock lock(input.mutex);
        const bool isFirst = input.uses++ == 0;
        if (isFirst)
            input.file = m_call.load(file.path);
        const Result<LoadedFile> loaded = *input.file;
        if (input.uses == m_variants.size())
            input.file.reset();
        lock.unlock();
        if (!loaded)
            return {Exit::Failed, isFirst ? std::optional(loaded.error()) : std::nullopt};

        const QString name = variant.label.isEmpty() ? file.path : file.path + " (" + variant.label + u')';
        const SaveInfo& info = loaded->snapshot->save().info;
        Editor editor(loaded->snapshot);
        editor.setForced(m_call.has("force"));
        if (const std::optional<StepFailure> failure = runSteps(editor, variant.steps)) {
            if (const std::optional<Error> unread = whyUnread(info))
                return {Exit::Failed, aboutSave(name, *unread)};
            const bool refused = failure->cause == StepFailure::Cause::Refused;
            return {refused ? Exit::Failed : Exit::Negative, aboutSave(name, failure->error)};
        }
        warnOfBrokenObjects(editor);
        const SnapshotPtr result = editor.finish();
        Outcome outcome = write(*loaded, *result, name, outputOf(file, variant));
        outcome.json =
            JsonLine()
                .text("file", toStdString(file.path))
                .text("parameters", toStdString(variant.label))
                .scalar("output", m_call.has("dry-run") ? Scalar() : toStdString(outputOf(file, variant)))
                .scalar("changed", editor.hasChanges())
                .finish();
        for (const auto& group :
             {editor.warnings(), editor.hasChanges() ? cautionsAboutEdits(*result) : std::vector<Error>()}) {
            for (const Error& warning : group)
                outcome.warnings.push_back(aboutSave(name, warning));
        }
        return outcome;
    }

    Outcome write(const LoadedFile& source, const Snapshot& result, const QString& name,
                  const QString& output) const
    {
        if (m_call.has("dry-run")) {
            if (const Result<Slice> bytes = writeSave(result.save(), result.tree()); !bytes)
                return {Exit::Failed, aboutSave(name, bytes.error())};
            const bool changes = result.tree().stamp() != source.snapshot->tree().stamp();
            return {.done = (changes ? tr("%1: would be changed") : tr("%1: would stay as it is")).arg(name)};
        }
        if (m_call.has("out-dir"))
            QFileInfo(output).dir().mkpath(".");
        if (const Status saved = m_call.saveAs(source, result, output); !saved)
            return {Exit::Failed, saved.error()};
        return {.done = output == u"-" ? QString() : output};
    }

    Exit report(const std::vector<Outcome>& outcomes) const
    {
        Exit worst = Exit::Done;
        for (const Outcome& outcome : outcomes) {
            std::for_each(outcome.warnings.begin(), outcome.warnings.end(), printWarning);
            if (outcome.error)
                printError(*outcome.error);
            else if (!outcome.done.isEmpty())
                printLine(m_call.has("json") ? outcome.json : toStdString(outcome.done));
            worst = std::max(worst, outcome.exit);
        }
        return worst;
    }

    const Invocation& m_call;
    std::vector<Variant> m_variants;
};

} // namespace

void addScenarioCommands(std::vector<Command>& commands)
{
    commands.push_back({.name = "apply",
                        .arguments = "SCENARIO FILE...",
                        .summary = ApplyCommand::tr("Run a scenario on saves or folders of saves"),
                        .run = [](const Invocation& call) { return ApplyCommand(call).run(); },
                        .options = {paramOption(),
                                    outputOption(ApplyCommand::tr("Write the one result to this file")),
                                    inPlaceOption(),
                                    forceOption(),
                                    {"out-dir", "DIR", ApplyCommand::tr("Write the results to this folder")},
                                    {"dry-run", {}, ApplyCommand::tr("Do everything but write")}},
                        .example = "boss.scenario slot.sav --param health=1,5,50 --out-dir cases"});
}

} // namespace sw::cli

#include "app/gui/timeline/folder_watch.h"

#include "app/gui/workspace/workspace.h"

#include <QSettings>

namespace sw {
namespace {

constexpr auto watchedFolderKey = "timeline/folder";
constexpr auto watchPausedKey = "timeline/paused";
constexpr auto timelineBudgetKey = "timeline/budget";

} // namespace

FolderWatch::FolderWatch(const Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    m_timer.setInterval(Recorder::pollMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &FolderWatch::poll);
}

void FolderWatch::resume()
{
    const QSettings settings;
    if (!m_recorder && settings.contains(watchedFolderKey))
        open(settings.value(watchedFolderKey).toString(), settings.value(watchPausedKey).toBool());
}

void FolderWatch::start(const QString& folder)
{
    QSettings().setValue(watchedFolderKey, folder);
    open(folder, false);
}

void FolderWatch::open(const QString& folder, bool paused)
{
    m_recorder = std::make_shared<Recorder>(folder);
    emit versionsChanged({});
    m_job.start([recorder = m_recorder](Progress&) { return recorder->versions(); },
                [this](const std::vector<Version>& versions) { emit versionsChanged(versions); });
    setPaused(paused);
}

void FolderWatch::setPaused(bool paused)
{
    QSettings().setValue(watchPausedKey, paused);
    if (paused)
        m_timer.stop();
    else
        m_timer.start();
    emit stateChanged();
}

qint64 FolderWatch::budget()
{
    const qint64 chosen = QSettings().value(timelineBudgetKey).toLongLong();
    return chosen > 0 ? chosen : defaultTimelineBudget;
}

void FolderWatch::setBudget(qint64 bytes)
{
    QSettings().setValue(timelineBudgetKey, bytes);
}

void FolderWatch::poll()
{
    if (m_job.isRunning())
        return;
    m_job.start(
        [recorder = m_recorder, bytes = budget()](Progress& progress) {
            const Recorder::Outcome outcome = recorder->poll(bytes, {.progress = &progress});
            return std::pair(outcome, outcome.changed ? recorder->versions() : std::vector<Version>());
        },
        [this](const auto& polled) {
            for (const QString& path : polled.first.sighted)
                m_recorder->setOptions(path, m_workspace.loadSettingsFor(path).options);
            if (polled.first.changed)
                emit versionsChanged(polled.second);
            if (polled.first.failure)
                emit failed(*polled.first.failure);
        });
}

} // namespace sw

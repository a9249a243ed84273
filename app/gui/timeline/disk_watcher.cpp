#include "app/gui/timeline/disk_watcher.h"

#include "app/gui/diff/comparisons.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/history/replay.h"

#include <QTimer>

namespace sw {
namespace {

constexpr int diskPollMilliseconds = 400;
constexpr auto diskBannerId = "changedOnDisk";

struct Replayed {
    LoadedFile file;
    SnapshotPtr edited;
    std::vector<Error> warnings;
};

Result<Replayed> replayOntoFile(const LoadedFile& saved, const SnapshotPtr& current,
                                const LoadSettings& settings, Progress& progress)
{
    const auto file = loadWithObjects(saved.path, settings, progress);
    SW_TRY(file);
    if (const std::optional<Error>& damage = file->snapshot->save().info.damage)
        return *damage;
    if (file->snapshot->save().info.format != current->save().info.format)
        return Core::tr("the file is now of another format");
    Editor editor(file->snapshot, &progress);
    SW_TRY(replayUnsavedEdits(editor, saved.snapshot, current, &progress));
    return Replayed{*file, editor.finish(), editor.warnings()};
}

} // namespace

DiskWatcher::DiskWatcher(Workspace& workspace, Session& session)
    : QObject(&session)
    , m_workspace(workspace)
    , m_session(session)
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &DiskWatcher::poll);
    timer->start(diskPollMilliseconds);
    connect(&session, &Session::wasReset, this, &DiskWatcher::withdrawOffer);
    connect(&session.document(), &Document::savedChanged, this, &DiskWatcher::withdrawOffer);
}

void DiskWatcher::poll()
{
    if (m_looking.isRunning() || m_reading.isRunning() || m_session.isBusy()
        || m_session.path().startsWith(':'))
        return;
    m_looking.start([path = m_session.path()](Progress&) { return FileStamp::of(path); },
                    [this](const FileStamp& stamp) {
                        // The same twice running, so that the writer has finished.
                        if (std::exchange(m_seen, stamp) != stamp || !stamp.exists())
                            return;
                        if (stamp != m_session.document().stamp()
                            && m_offered != std::pair(stamp, m_session.isModified()))
                            offerChoices();
                    });
}

void DiskWatcher::offerChoices()
{
    m_offered = {m_seen, m_session.isModified()};
    Banner banner{diskBannerId, Tone::Warning, tr("Another program has changed %1.").arg(m_session.title())};
    const auto reload = [this] { m_session.reload([this](bool) { m_offered.reset(); }); };
    if (m_session.isModified() && !m_session.carriesEdits())
        banner.buttons.append({tr("Reload and Replay My Edits"), [this] { reloadAndReplay(); }});
    if (m_session.isModified()) {
        banner.buttons.append({tr("Reload Without Them"), reload});
    } else {
        // An edit may come between the offer and the click.
        banner.buttons.append(
            {tr("Reload"), [this, reload] { m_session.isModified() ? offerChoices() : reload(); }});
    }
    banner.buttons.append({tr("Compare"), [this] {
                               m_offered.reset();
                               Comparisons::of(m_workspace).openAgainstDisk(m_session);
                           }});
    m_session.showBanner(banner);
}

void DiskWatcher::withdrawOffer()
{
    m_looking.cancel();
    m_seen = {};
    if (std::exchange(m_offered, std::nullopt))
        m_session.hideBanner(diskBannerId);
}

void DiskWatcher::reloadAndReplay()
{
    const Document& document = m_session.document();
    const SnapshotPtr current = document.current();
    const LoadedFile saved{document.saved(), document.path(), document.stamp()};
    m_offered.reset();
    m_reading.start([=, settings = m_session.settings()](
                        Progress& progress) { return replayOntoFile(saved, current, settings, progress); },
                    [this, current](const Result<Replayed>& replayed) {
                        if (current != m_session.snapshot() || m_session.isBusy())
                            return m_session.whenIdle([this] { reloadAndReplay(); });
                        if (!replayed)
                            return m_session.showBanner(
                                {"replay", Tone::Error,
                                 tr("Your edits do not fit the new file, so nothing was reloaded: %1")
                                     .arg(describe(replayed.error()))});
                        m_session.hideBanner("replay");
                        m_session.reset(replayed->file, LoadSettings(m_session.settings()));
                        m_session.commit(tr("Replay Edits"), replayed->edited);
                        QStringList lines;
                        for (const Error& warning : replayed->warnings)
                            lines << describe(warning);
                        if (!lines.isEmpty())
                            m_session.showBanner({"replay", Tone::Warning, lines.join('\n')});
                    });
    m_workspace.showProgress(m_reading, tr("Reading %1").arg(m_session.title()));
}

} // namespace sw

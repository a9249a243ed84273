#include "app/gui/versions/version_actions.h"

#include "app/gui/diff/comparisons.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/document/snapshot_paths.h"
#include "model/history/save_slot.h"
#include "serialization/path/path.h"

#include <QDir>

namespace sw {
namespace {

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

QString unusedPathFor(const Version& version)
{
    const QFileInfo origin(version.origin);
    const QString stem = origin.path() + '/' + origin.completeBaseName() + ' '
        + QLocale::c().toString(version.time.toLocalTime(), u"yyyy-MM-dd HH.mm.ss.zzz");
    const QString suffix = origin.suffix().isEmpty() ? QString() : '.' + origin.suffix();
    QString path = stem + suffix;
    for (int number = 2; QFile::exists(path); ++number)
        path = stem + QString(" (%1)").arg(number) + suffix;
    return path;
}

QString slotBannerId(const QString& slot)
{
    return "slot-" + storageKey(slot);
}

} // namespace

QString versionTime(const QDateTime& time)
{
    const QDateTime local = time.toLocalTime();
    const QString clock = QLocale().toString(local.time(), u"HH:mm:ss");
    return local.date() == QDate::currentDate()
        ? clock
        : QLocale().toString(local.date(), QLocale::ShortFormat) + ' ' + clock;
}

VersionActions& VersionActions::of(Workspace& workspace)
{
    auto* actions = workspace.findChild<VersionActions*>(QString(), Qt::FindDirectChildrenOnly);
    return actions ? *actions : *new VersionActions(workspace);
}

VersionActions::VersionActions(Workspace& workspace)
    : QObject(&workspace)
    , m_workspace(workspace)
{
}

void VersionActions::open(const Version& version, const QString& pathToReveal)
{
    const LoadSettings settings = m_workspace.loadSettingsFor(version.origin);
    m_reading.start(
        [=](Progress& progress) { return loadWithObjects(version.path, settings, progress); },
        [=, this](const Result<LoadedFile>& file) {
            if (!file)
                return showFailure(file.error());
            const QString path = unusedPathFor(version);
            Session* known = m_workspace.sessionOf(path);
            Session& session = known ? *known : m_workspace.addSession({file->snapshot, path, {}}, settings);
            m_workspace.activate(session);
            if (const auto wanted = Path::parse(toStdString(pathToReveal))) {
                if (const auto node = selectOne(*session.snapshot(), *wanted))
                    session.reveal(node->id());
            }
        });
    m_workspace.showProgress(m_reading, tr("Reading %1").arg(fileNameOf(version.origin)));
}

void VersionActions::compare(const Version& before, const Version& after)
{
    const auto titleOf = [](const Version& version) {
        const QString name = fileNameOf(version.origin);
        return version.time.isValid() ? tr("%1 of %2").arg(name, versionTime(version.time)) : name;
    };
    const LoadSettings settings = m_workspace.loadSettingsFor(after.origin);
    m_reading.start(
        [=](Progress& progress) {
            return std::pair(loadWithObjects(before.path, settings, progress),
                             loadWithObjects(after.path, settings, progress));
        },
        [=, this](const auto& files) {
            if (!files.first || !files.second)
                return showFailure(files.first ? files.second.error() : files.first.error());
            Comparisons::of(m_workspace)
                .open({files.first->snapshot, titleOf(before)}, {files.second->snapshot, titleOf(after)});
        });
    m_workspace.showProgress(m_reading, tr("Reading %1").arg(fileNameOf(after.origin)));
}

void VersionActions::compareWithFile(const Version& version)
{
    compare(version, {version.origin, version.origin, {}});
}

void VersionActions::restore(const Version& version)
{
    const QString name = fileNameOf(version.origin);
    replace(
        version.origin, tr("Restoring %1").arg(name),
        [version](Progress&) { return restoreVersion(version); },
        [=, this] {
            m_workspace.showStatus(tr("Restored %1 of %2. What it replaced is among the backups.")
                                       .arg(name, versionTime(version.time)));
        });
}

void VersionActions::putInSlot(const Session& session, const QString& slot)
{
    replace(
        slot, tr("Writing %1").arg(fileNameOf(slot)),
        [snapshot = session.snapshot(), slot](Progress& progress) {
            return sw::putInSlot(*snapshot, slot, &progress);
        },
        [=, this] { m_workspace.showStatus(tr("Wrote %1").arg(QDir::toNativeSeparators(slot))); });
}

void VersionActions::replace(const QString& path, const QString& progressText,
                             std::function<Status(Progress&)> work, std::function<void()> then)
{
    // A job of its own, because the outcome of a write must be heard whatever is started next.
    auto* job = new Job(this, Job::OnCancel::Deliver);
    job->start(std::move(work), [this, job, path, then = std::move(then)](const Status& outcome) {
        job->deleteLater();
        remindOfLentSlots();
        if (!outcome)
            return showFailure(outcome.error());
        if (Session* session = m_workspace.sessionOf(path);
            session && !session->isModified() && !session->isBusy())
            session->reload();
        then();
        emit fileChanged(path);
    });
    m_workspace.showProgress(*job, progressText);
}

void VersionActions::remindOfLentSlots()
{
    m_listing.start([](Progress&) { return backupStore().allVersions(); },
                    [this](const std::vector<Version>& backups) {
                        for (const QString& slot : std::exchange(m_lentSlots, {}))
                            m_workspace.hideBanner(slotBannerId(slot));
                        for (const Version& own : backups) {
                            if (own.pinned)
                                remindOf(own);
                        }
                    });
}

void VersionActions::remindOf(const Version& own)
{
    m_lentSlots << own.origin;
    const auto keep = [this, own] {
        backupStore().unpin(own.origin);
        emit fileChanged(own.origin);
    };
    m_workspace.showBanner(
        {slotBannerId(own.origin),
         Tone::Accent,
         tr("%1 holds a test save. Your own was put aside at %2.")
             .arg(fileNameOf(own.origin), versionTime(own.time)),
         {{tr("Get My Own Back"), [this, own] { restore(own); }}, {tr("Keep the Test Save"), keep}}});
}

void VersionActions::showFailure(const Error& error)
{
    m_workspace.showBanner({"versions", Tone::Error, describe(error)});
}

} // namespace sw

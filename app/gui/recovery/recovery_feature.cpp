#include "app/gui/recovery/recovery_feature.h"

#include "app/gui/recovery/journal_keeper.h"
#include "app/gui/versions/version_actions.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/history/replay.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sw {
namespace {

struct Recovered {
    LoadedFile file;
    SnapshotPtr edited;
};

Result<Recovered> readRecovered(Journal& journal, const Journal::Entry& entry, LoadSettings settings,
                                Progress& progress)
{
    settings.options.progress = &progress;
    const auto file = journal.loadCopy(entry, settings);
    SW_TRY(file);
    file->snapshot->objects();
    Editor editor(file->snapshot, &progress);
    SW_TRY(recoverEdits(editor, entry.edits, &progress));
    return Recovered{*file, editor.finish()};
}

/// The edits of a program that died, until the user takes or discards them. Dismissed, they are offered
/// again at the next start.
class RecoveryOffer : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)

public:
    RecoveryOffer(Workspace& workspace, Journal::Abandoned abandoned, QString bannerId)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_abandoned(std::move(abandoned))
        , m_bannerId(std::move(bannerId))
    {
        if (m_abandoned.entry)
            offer(Tone::Accent,
                  tr("Savewright closed with unsaved edits to %1, last made at %2.")
                      .arg(name(), versionTime(entry().time)));
        else
            offerAfter(m_abandoned.entry.error());
    }

private:
    const Journal::Entry& entry() const { return *m_abandoned.entry; }
    QString name() const { return QFileInfo(entry().path).fileName(); }

    void offer(Tone tone, const QString& text)
    {
        Banner banner{m_bannerId, tone, text};
        if (m_abandoned.entry)
            banner.buttons.append({tr("Recover"), [this] { recover(); }});
        banner.buttons.append({tr("Discard"), [this] {
                                   m_abandoned.journal->discard();
                                   deleteLater();
                               }});
        m_workspace.showBanner(banner);
    }

    void offerAfter(const Error& error)
    {
        offer(Tone::Error, tr("Unsaved edits could not be recovered: %1").arg(describe(error)));
    }

    void recover()
    {
        const LoadSettings settings = m_workspace.loadSettingsFor(entry().path);
        m_job.start(
            [settings, abandoned = m_abandoned](Progress& progress) {
                return readRecovered(*abandoned.journal, *abandoned.entry, settings, progress);
            },
            [this, settings](const Result<Recovered>& recovered) {
                if (recovered)
                    takeOver(*recovered, settings);
                else
                    offerAfter(recovered.error());
            });
        m_workspace.showProgress(m_job, tr("Recovering %1").arg(name()));
    }

    /// The session gets the file's old stamp, so a file that the game has rewritten is noticed as usual.
    void takeOver(const Recovered& recovered, const LoadSettings& settings)
    {
        Session* open = m_workspace.sessionOf(entry().path);
        if (open && (open->isModified() || open->isBusy()))
            return offer(Tone::Warning,
                         tr("%1 is open with other edits. Save or close it, then recover.").arg(name()));
        Session& session = open ? *open : m_workspace.addSession(recovered.file, settings);
        session.reset(recovered.file, settings, entry().copyHasEdits);
        m_workspace.activate(session);
        session.commit(tr("Recover Edits"), recovered.edited,
                       [&session, journal = m_abandoned.journal](bool succeeded) {
                           if (succeeded)
                               session.findChild<JournalKeeper*>()->adopt(journal);
                       });
        deleteLater();
    }

    Workspace& m_workspace;
    Journal::Abandoned m_abandoned;
    QString m_bannerId;
    Job m_job;
};

} // namespace

void installRecovery(Workspace& workspace)
{
    QObject::connect(&workspace, &Workspace::sessionOpened, &workspace,
                     [](Session* session) { new JournalKeeper(*session); });
    QObject::connect(&workspace, &Workspace::sessionClosing, &workspace,
                     [](const Session* session) { session->findChild<JournalKeeper*>()->discard(); });

    auto* search = new Job(&workspace);
    search->start([](Progress&) { return Journal::takeAbandoned(); },
                  [&workspace](const std::vector<Journal::Abandoned>& found) {
                      for (std::size_t index = 0; index < found.size(); ++index)
                          new RecoveryOffer(workspace, found[index], QString("recovery-%1").arg(index));
                  });
}

} // namespace sw

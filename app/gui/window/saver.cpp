#include "app/gui/window/saver.h"

#include "app/gui/workspace/question.h"
#include "model/unread/cautions.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace sw {
namespace {

const char* const saveBannerId = "save";
const char* const conditionBannerId = "condition";

bool isBuiltIn(const QString& path)
{
    return path.isEmpty() || path.startsWith(u':');
}

} // namespace

Saver::Saver(Session& session, Workspace& workspace, QWidget* page)
    : QObject(page)
    , m_session(session)
    , m_workspace(workspace)
{
    connect(&m_job, &Job::failed, this, &Saver::fail);
    connect(&session, &Session::wasReset, this, &Saver::showCondition);
    showCondition();
}

void Saver::whenSaved(Session::Done done)
{
    if (done)
        m_listeners.push_back(std::move(done));
}

void Saver::begin(const std::function<void()>& steps, const Session::Done& done)
{
    const auto tryAgain = [this, steps, done] { begin(steps, done); };
    if (m_isSaving) {
        whenSaved(
            [this, tryAgain](bool) { QMetaObject::invokeMethod(this, tryAgain, Qt::QueuedConnection); });
    } else if (m_session.isBusy()) {
        m_session.whenIdle(tryAgain);
    } else {
        m_isSaving = true;
        whenSaved(done);
        steps();
    }
}

void Saver::save(const Session::Done& done)
{
    const auto steps = [this] {
        if (isBuiltIn(m_session.path()))
            return writeElsewhere();
        const FileStamp known = m_session.document().stamp();
        if (!m_session.isModified() && known.exists() && FileStamp::of(m_session.path()) == known) {
            m_workspace.showStatus(tr("There are no edits to save."));
            return finish(true);
        }
        write(m_session.path(), known);
    };
    begin(steps, done);
}

void Saver::saveAs()
{
    begin([this] { writeElsewhere(); }, {});
}

void Saver::writeElsewhere()
{
    const QString path = choosePath(tr("Save As"), m_session.title());
    if (path.isEmpty())
        return finish(false);
    const Session* holder = m_workspace.sessionOf(path);
    if (holder != nullptr && holder != &m_session)
        return fail(tr("%1 is open in another tab. Close it first.").arg(holder->title()));
    write(path, std::nullopt);
}

QString Saver::choosePath(const QString& title, const QString& suggestion) const
{
    const QDir folder = isBuiltIn(m_session.path()) ? QDir::home() : QFileInfo(m_session.path()).dir();
    return QFileDialog::getSaveFileName(&m_workspace, title, folder.filePath(suggestion));
}

bool Saver::acceptsCautions(const std::vector<Error>& all)
{
    QStringList cautions;
    for (const Error& caution : all)
        cautions << describeAsSentence(caution);
    if (cautions.isEmpty())
        return true;
    m_cautioned = ask(&m_workspace,
                      {.title = tr("Save"),
                       .text = tr("The game may refuse the edited file."),
                       .details = cautions.mid(0, 8).join(u"\n\n"),
                       .answers = {{tr("&Save Anyway"), QMessageBox::AcceptRole}}})
        == 0;
    return m_cautioned;
}

void Saver::write(const QString& path, const std::optional<FileStamp>& expected)
{
    const SnapshotPtr snapshot = m_session.snapshot();
    if (m_cautioned || !m_session.isModified())
        return writeSnapshot(snapshot, path, expected);
    m_job.start([snapshot](Progress&) { return cautionsAboutEdits(*snapshot); },
                [=, this](const std::vector<Error>& cautions) {
                    if (!acceptsCautions(cautions))
                        return finish(false);
                    writeSnapshot(snapshot, path, expected);
                });
    m_job.finishIfQuick();
}

void Saver::writeSnapshot(const SnapshotPtr& snapshot, const QString& path,
                          const std::optional<FileStamp>& expected)
{
    m_session.hideBanner(saveBannerId);
    m_job.start(
        [snapshot, path, expected](Progress& progress) {
            return saveFile(*snapshot, path, {.options = {.progress = &progress}, .expected = expected});
        },
        [this, snapshot, path](Result<SavedFile> file) {
            if (!file && isChangedOnDisk(file.error()))
                return askAboutChangedFile();
            if (!file)
                return fail(describeAsSentence(file.error()));
            m_session.markSaved({snapshot, QFileInfo(path).absoluteFilePath(), file->stamp});
            m_workspace.showStatus(
                file->backupPath.isEmpty()
                    ? tr("Saved %1.").arg(m_session.title())
                    : tr("Saved %1, and kept a backup of the old file.").arg(m_session.title()));
            emit saved(*file);
            finish(true);
        });
    m_workspace.showProgress(m_job, tr("Saving %1").arg(QFileInfo(path).fileName()));
}

void Saver::askAboutChangedFile()
{
    const int answer =
        ask(&m_workspace,
            {.title = tr("Changed on Disk"),
             .text = tr("%1 has changed on disk since you opened it.").arg(m_session.title()),
             .details = tr("The game may have saved again. If you overwrite it, a backup of it is kept."),
             .answers = {{tr("Save &As…"), QMessageBox::AcceptRole},
                         {tr("&Overwrite"), QMessageBox::DestructiveRole}}});
    if (answer == 0)
        writeElsewhere();
    else if (answer == 1)
        write(m_session.path(), std::nullopt);
    else
        finish(false);
}

void Saver::fail(const QString& reason)
{
    Banner banner{saveBannerId, Tone::Error, tr("Nothing was written. %1").arg(reason)};
    if (m_session.snapshot()->save().info.damage)
        banner.buttons.append({tr("Salvage to a New File…"), [this] { salvage(); }});
    else
        banner.buttons.append({tr("Save As…"), [this] { saveAs(); }});
    m_session.showBanner(banner);
    finish(false);
}

void Saver::finish(bool succeeded)
{
    m_isSaving = false;
    for (const Session::Done& done : std::exchange(m_listeners, {}))
        done(succeeded);
}

void Saver::showCondition()
{
    m_cautioned = false;
    const SaveInfo& info = m_session.snapshot()->save().info;
    if (info.damage) {
        m_session.showBanner({conditionBannerId,
                              Tone::Error,
                              tr("This file is damaged; what could be read is shown. %1")
                                  .arg(describeAsSentence(*info.damage)),
                              {{tr("Show Where"), [this] { showDamage(); }},
                               {tr("Salvage to a New File…"), [this] { salvage(); }}}});
    } else if (info.undecoded) {
        m_session.showBanner({conditionBannerId, Tone::Warning,
                              tr("Not all of this file is decoded; its bytes are kept. %1")
                                  .arg(describeAsSentence(*info.undecoded))});
    } else {
        m_session.hideBanner(conditionBannerId);
    }
}

void Saver::showDamage()
{
    showCondition(); // Its button has closed the banner.
    const SnapshotPtr snapshot = m_session.snapshot();
    const std::optional<Error>& damage = snapshot->save().info.damage;
    if (!damage)
        return;
    // The error names the last value that was entered; the bytes that could not be read end it.
    Node rest = m_session.revealPlace(*damage) ? snapshot->node(m_session.currentNode()) : snapshot->root();
    while (rest.childCount() > 0)
        rest = rest.child(rest.childCount() - 1);
    if (rest.kind() == Kind::Opaque)
        m_session.reveal(rest.id());
}

void Saver::salvage()
{
    showCondition();
    const auto steps = [this] {
        const QFileInfo source(m_session.path());
        const QString suffix = source.suffix().isEmpty() ? QString() : u'.' + source.suffix();
        const QString path =
            choosePath(tr("Salvage to a New File"), source.completeBaseName() + "-salvaged" + suffix);
        if (path.isEmpty())
            return finish(false);
        if (m_workspace.sessionOf(path) != nullptr)
            return fail(tr("Choose a new file, so that the damaged one stays as it is."));
        m_session.hideBanner(saveBannerId);
        m_job.start(
            [snapshot = m_session.snapshot(), path](Progress& progress) {
                return saveFile(*snapshot, path, {.options = {.salvage = true, .progress = &progress}});
            },
            [this, path](const Result<SavedFile>& file) {
                if (!file)
                    return fail(describeAsSentence(file.error()));
                m_workspace.showStatus(tr("Saved %1.").arg(QFileInfo(path).fileName()));
                m_workspace.open(path);
                finish(true);
            });
        m_workspace.showProgress(m_job, tr("Salvaging %1").arg(m_session.title()));
    };
    begin(steps, {});
}

} // namespace sw

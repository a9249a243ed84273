#include "app/gui/window/main_window.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/window/preferences.h"
#include "app/gui/window/saver.h"
#include "app/gui/window/start_page.h"
#include "app/gui/workspace/question.h"
#include "model/base/text.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QFileInfo>
#include <QMimeData>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>

namespace sw {
namespace {

const char* const openBannerId = "open";

QStringList localFiles(const QMimeData& dropped)
{
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

/// The code that waits for a dialog or a menu goes on using its tab, so no tab may close meanwhile.
void afterDialogs(QObject* context, const std::function<void()>& then)
{
    QTimer::singleShot(20, context, [context, then] {
        const bool isAsking = QApplication::activeModalWidget() || QApplication::activePopupWidget();
        isAsking ? afterDialogs(context, then) : then();
    });
}

} // namespace

void MainWindow::chooseAndOpen()
{
    const QStringList recent = recentFiles();
    const QString folder = recent.isEmpty() ? QString() : QFileInfo(recent.front()).path();
    for (const QString& path : QFileDialog::getOpenFileNames(this, tr("Open Saves"), folder))
        open(path);
}

LoadSettings MainWindow::loadSettingsFor(const QString& path) const
{
    const Preferences preferences = Preferences::load();
    LoadSettings settings{.options = {.limits = preferences.limits}};
    if (const auto profiles = preferences.profiles())
        settings.profiles = *profiles;
    else
        m_banners->post({"profile", Tone::Warning,
                         tr("The profile file is not used: %1").arg(describe(profiles.error()))});
    for (const auto& hook : m_loadHooks)
        hook(path, settings);
    return settings;
}

void MainWindow::addLoadHook(std::function<void(const QString&, LoadSettings&)> hook)
{
    m_loadHooks << std::move(hook);
}

void MainWindow::open(const QString& path, Opened opened)
{
    const auto turnTo = [this, opened = std::move(opened)](Session& session) {
        activate(session);
        if (opened)
            opened(session);
    };
    if (Session* session = sessionOf(path))
        return turnTo(*session);

    const QString name = QFileInfo(path).fileName();
    const auto fail = [this, name](const QString& reason) {
        showBanner({openBannerId, Tone::Error, tr("Cannot open %1. %2").arg(name, reason)});
    };
    m_banners->withdraw(openBannerId);
    const LoadSettings settings = loadSettingsFor(path);
    auto* job = new Job(this);
    connect(job, &Job::failed, this, fail);
    job->start([path, settings](Progress& progress) { return loadWithObjects(path, settings, progress); },
               [this, path, settings, turnTo, fail](Result<LoadedFile> file) {
                   if (!file) {
                       file.error().file.clear();
                       return fail(describeAsSentence(file.error()));
                   }
                   addRecentFile(file->path);
                   Session* openedMeanwhile = sessionOf(path);
                   turnTo(openedMeanwhile != nullptr ? *openedMeanwhile
                                                     : addSession(std::move(*file), settings));
               });
    connect(job, &Job::runningChanged, job, &QObject::deleteLater);
    showProgress(*job, tr("Opening %1").arg(name));
}

void MainWindow::save(Session& session, Session::Done done)
{
    DocumentPage* page = pageOf(session);
    page->commitOpenEditor();
    Saver::of(*page).save(done);
}

void MainWindow::reloadCurrent()
{
    Session* session = current();
    const Question question{.title = tr("Reload"),
                            .text = tr("Read %1 again and lose your edits?").arg(session->title()),
                            .answers = {{tr("&Reload"), QMessageBox::DestructiveRole}}};
    if (!session->isModified() || ask(this, question) == 0)
        session->reload();
}

bool MainWindow::mayClose(DocumentPage& page, const std::function<void()>& retry)
{
    Session& session = page.session();
    const auto retryLater = [context = &page, retry](bool succeeded) {
        if (succeeded)
            afterDialogs(context, retry);
    };
    page.commitOpenEditor();
    if (Saver& saver = Saver::of(page); saver.isSaving()) {
        saver.whenSaved(retryLater);
        return false;
    }
    if (!session.isModified() && !session.isEditing())
        return true;

    activate(session);
    const int answer = ask(this,
                           {.title = tr("Unsaved Edits"),
                            .text = tr("Save your edits to %1?").arg(session.title()),
                            .answers = {{tr("&Save"), QMessageBox::AcceptRole},
                                        {tr("&Discard"), QMessageBox::DestructiveRole}}});
    if (answer == 0)
        save(session, retryLater);
    return answer == 1;
}

void MainWindow::closeTab(QWidget* page)
{
    if (page == m_startPage)
        return;
    if (auto* document = qobject_cast<DocumentPage*>(page)) {
        if (!mayClose(*document, [this, page] { closeTab(page); }))
            return;
        emit sessionClosing(&document->session());
    } else if (!page->close()) {
        return;
    }
    m_tabUndoStacks.remove(page);
    m_tabs->removeTab(m_tabs->indexOf(page));
    page->deleteLater();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->ignore();
    QSet<const DocumentPage*> givenUp;
    for (DocumentPage* page : pages()) {
        const auto resume = [this, givenUp] {
            m_givenUp = givenUp;
            close();
            m_givenUp.clear();
        };
        if (!m_givenUp.contains(page) && !mayClose(*page, resume))
            return;
        if (page->session().isModified())
            givenUp << page;
    }
    for (int index = m_tabs->count() - 1; index >= 0; --index) {
        QWidget* page = m_tabs->widget(index);
        if (page == m_startPage || qobject_cast<DocumentPage*>(page) != nullptr)
            continue;
        closeTab(page);
        if (m_tabs->indexOf(page) >= 0)
            return;
    }
    for (Session* session : sessions())
        emit sessionClosing(session);

    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QString& path : localFiles(*event->mimeData()))
        open(path);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace sw

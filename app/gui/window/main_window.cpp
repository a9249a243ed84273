#include "app/gui/window/main_window.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/window/document_tabs.h"
#include "app/gui/window/file_facts.h"
#include "app/gui/window/job_status.h"
#include "app/gui/window/preferences.h"
#include "app/gui/window/saver.h"
#include "app/gui/window/start_page.h"
#include "app/gui/workspace/action.h"
#include "model/items/node_text.h"

#include <QDir>
#include <QFileInfo>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoGroup>
#include <QVBoxLayout>

namespace sw {

MainWindow::MainWindow()
{
    applyTheme(Preferences::load().theme);
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);

    m_undoGroup = new QUndoGroup(this);
    m_banners = new BannerStack;
    m_tabs = new DocumentTabs;
    m_tabs->setObjectName("tabs");
    m_tabs->tabBar()->setAccessibleName(tr("Open files"));
    m_startPage = new StartPage;
    m_tabs->addTab(m_startPage, themedIcon("home"), tr("Start"));
    for (const QTabBar::ButtonPosition side : {QTabBar::LeftSide, QTabBar::RightSide})
        m_tabs->tabBar()->setTabButton(0, side, nullptr);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banners);
    layout->addWidget(m_tabs, 1);

    m_jobStatus = new JobStatus;
    m_fileFacts = new FileFactsLabel;
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(m_jobStatus);
    statusBar()->addPermanentWidget(m_fileFacts);
    m_jobStatus->hide();

    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::currentTabChanged);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this,
            [this](int index) { closeTab(m_tabs->widget(index)); });
    connect(m_startPage, &StartPage::openRequested, this, &MainWindow::chooseAndOpen);
    connect(m_startPage, &StartPage::fileChosen, this, [this](const QString& path) { open(path); });

    buildMenus();
    buildToolBar();
    installAllFeatures();

    const QSettings settings;
    constexpr QSize roomForFrame(4, 32);
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1360, 860).boundedTo(screen()->availableSize() - roomForFrame));
    if (restoreState(settings.value("window/state").toByteArray()))
        m_sizedAreas = Qt::AllDockWidgetAreas;
    currentTabChanged();
}

MainWindow::~MainWindow()
{
    // The children go after this class has, so nothing may call back into it then.
    blockSignals(true);
    m_tabs->disconnect(this);
    m_undoGroup->disconnect(this);
    for (Session* session : sessions())
        session->disconnect(this);
    for (int index = m_tabs->count() - 1; index >= 0; --index) {
        QWidget* page = m_tabs->widget(index);
        if (page != m_startPage && qobject_cast<DocumentPage*>(page) == nullptr)
            delete page;
    }
    hide();
}

QList<DocumentPage*> MainWindow::pages() const
{
    QList<DocumentPage*> found;
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (auto* page = qobject_cast<DocumentPage*>(m_tabs->widget(index)))
            found << page;
    }
    return found;
}

DocumentPage* MainWindow::pageOf(const Session& session) const
{
    for (DocumentPage* page : pages()) {
        if (&page->session() == &session)
            return page;
    }
    return nullptr;
}

Session* MainWindow::current() const
{
    auto* page = qobject_cast<DocumentPage*>(m_tabs->currentWidget());
    return page != nullptr ? &page->session() : nullptr;
}

QList<Session*> MainWindow::sessions() const
{
    QList<Session*> found;
    for (DocumentPage* page : pages())
        found << &page->session();
    return found;
}

Session* MainWindow::sessionOf(const QString& path) const
{
    for (Session* session : sessions()) {
        if (session->path() == path
            || (QFileInfo::exists(path) && QFileInfo(session->path()) == QFileInfo(path)))
            return session;
    }
    return nullptr;
}

void MainWindow::activate(Session& session)
{
    m_tabs->setCurrentWidget(pageOf(session));
}

Session& MainWindow::addSession(LoadedFile file, LoadSettings settings)
{
    auto* page = new DocumentPage(std::make_unique<Session>(std::move(file), std::move(settings)));
    follow(*page);
    m_tabs->addTab(page, themedIcon("file"), QString());
    m_tabs->setCurrentWidget(page);
    page->setFocus();
    emit sessionOpened(&page->session());
    return page->session();
}

void MainWindow::follow(DocumentPage& page)
{
    Session* session = &page.session();
    const auto whenCurrent = [this, session](void (Workspace::*signal)()) {
        return [this, session, signal] {
            if (session == current())
                emit(this->*signal)();
        };
    };
    connect(session, &Session::snapshotChanged, this, whenCurrent(&Workspace::snapshotChanged));
    connect(session, &Session::currentNodeChanged, this, whenCurrent(&Workspace::currentNodeChanged));
    connect(session, &Session::selectedObjectsChanged, this, whenCurrent(&Workspace::selectedObjectsChanged));
    connect(session, &Session::stateChanged, this, &MainWindow::updateTitles);
    connect(session, &Session::jobStarted, this,
            [this](Job* job, const QString& text) { showProgress(*job, text); });
    connect(&page, &DocumentPage::menuAboutToShow, this,
            [this, session](QMenu* menu) { showNodeMenu(*session, *menu); });
    setTabUndoStack(&page, &session->undoStack());

    auto* saver = new Saver(*session, *this, &page);
    connect(saver, &Saver::saved, this, [this, session](const SavedFile& file) {
        addRecentFile(session->path());
        emit saved(session, file);
    });
}

void MainWindow::addTab(QWidget* page, const QString& title, const QIcon& icon)
{
    connect(page, &QWidget::windowTitleChanged, this, [this, page](const QString& text) {
        m_tabs->setTabText(m_tabs->indexOf(page), withoutMnemonic(text));
        updateTitles();
    });
    page->setWindowTitle(title);
    m_tabs->setCurrentIndex(m_tabs->addTab(page, icon, withoutMnemonic(title)));
    page->setFocus();
}

void MainWindow::setTabUndoStack(QWidget* page, QUndoStack* stack)
{
    m_tabUndoStacks.insert(page, stack);
    if (stack != nullptr)
        m_undoGroup->addStack(stack);
    if (page == m_tabs->currentWidget())
        m_undoGroup->setActiveStack(stack);
}

void MainWindow::currentTabChanged()
{
    m_undoGroup->setActiveStack(m_tabUndoStacks.value(m_tabs->currentWidget()));
    updateTitles();
    emit currentChanged(current());
    emit snapshotChanged();
    emit selectedObjectsChanged();
    emit currentNodeChanged();
}

void MainWindow::updateTitles()
{
    for (DocumentPage* page : pages()) {
        const Session& session = page->session();
        const int index = m_tabs->indexOf(page);
        m_tabs->setTabText(index, withoutMnemonic(session.title()) + (session.isModified() ? "*" : ""));
        m_tabs->setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(session.path())));
    }
    Session* session = current();
    setWindowTitle(session != nullptr ? session->title() + "[*]" : m_tabs->currentWidget()->windowTitle());
    setWindowModified(session != nullptr && session->isModified());
    m_fileFacts->describe(session);
    updateUndoActions();
}

void MainWindow::addStartSection(const QString& title, QWidget* content)
{
    m_startPage->addSection(title, content);
}

void MainWindow::showProgress(Job& job, const QString& text)
{
    m_jobStatus->follow(job, text);
    if (!job.isFailureHeard())
        connect(&job, &Job::failed, this, [this](const QString& reason) {
            showBanner({"job", Tone::Error, reason});
        });
}

void MainWindow::showStatus(const QString& text)
{
    statusBar()->showMessage(text, 6000);
}

} // namespace sw

#include "app/gui/window/main_window.h"

#include "app/gui/editor/document_page.h"
#include "app/gui/window/job_status.h"
#include "app/gui/window/preferences.h"
#include "app/gui/window/saver.h"
#include "app/gui/window/start_page.h"
#include "model/items/node_text.h"
#include "model/objects/object_graph.h"

#include <QDir>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QLocale>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoGroup>
#include <QVBoxLayout>

namespace sw {
namespace {

QString formatName(const std::string& format)
{
    const QMap<std::string_view, QString> names{
        {format_id::gvas, "Unreal GVAS"},
        {format_id::actors, MainWindow::tr("Unreal actor records")},
        {format_id::properties, MainWindow::tr("Unreal properties")},
        {format_id::satisfactory, "Satisfactory"},
        {format_id::satisfactoryBlueprint, MainWindow::tr("Satisfactory blueprint")},
        {format_id::layout, MainWindow::tr("Custom layout")},
        {format_id::torque, "TorqueScript"},
        {format_id::unknown, MainWindow::tr("Unknown format")},
    };
    return names.value(format, singleLine(format));
}

QString fileFacts(Session& session)
{
    const Save& save = session.snapshot()->save();
    const QLocale locale;
    QStringList facts{formatName(save.info.format)};
    if (!save.info.engine.empty())
        facts << MainWindow::tr("Engine %1").arg(singleLine(save.info.engine, 24));
    if (const std::size_t count = session.snapshot()->objects().savedCount(); count > 0)
        facts << (count == 1 ? MainWindow::tr("1 object") : MainWindow::tr("%L1 objects").arg(count));
    const FileStamp& stamp = session.document().stamp();
    const QString size =
        locale.formattedDataSize(stamp.exists() ? stamp.size : std::ssize(save.file.view), 1);
    const QString unpacked = locale.formattedDataSize(std::ssize(save.payload.view), 1);
    facts << (save.containers.empty() ? size : MainWindow::tr("%1 (%2 unpacked)").arg(size, unpacked));
    return facts.join(u"  ·  ");
}

QString tabText(QString title)
{
    return title.replace(u'&', "&&");
}

} // namespace

MainWindow::MainWindow()
{
    applyTheme(Preferences::load().theme);
    setWindowIcon(QIcon(":/icons/savewright.svg"));
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);

    m_undoGroup = new QUndoGroup(this);
    m_banners = new BannerStack;
    m_tabs = new QTabWidget;
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setElideMode(Qt::ElideMiddle);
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
    m_fileFacts = new QLabel;
    m_fileFacts->setObjectName("fileFacts");
    m_fileFacts->setTextFormat(Qt::PlainText);
    m_fileFacts->setForegroundRole(QPalette::PlaceholderText);
    m_fileFacts->setContentsMargins(12, 2, 8, 2);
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
        m_tabs->setTabText(m_tabs->indexOf(page), tabText(text));
        updateTitles();
    });
    page->setWindowTitle(title);
    m_tabs->setCurrentIndex(m_tabs->addTab(page, icon, tabText(title)));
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
    for (QAction* action : std::as_const(m_documentActions))
        action->setEnabled(current() != nullptr);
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
        m_tabs->setTabText(index, tabText(session.title()) + (session.isModified() ? "*" : ""));
        m_tabs->setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(session.path())));
    }
    Session* session = current();
    setWindowTitle(session != nullptr ? session->title() + "[*]" : m_tabs->currentWidget()->windowTitle());
    setWindowModified(session != nullptr && session->isModified());
    m_fileFacts->setText(session != nullptr ? fileFacts(*session) : QString());
    updateUndoActions();
}

QDockWidget* MainWindow::addDock(const QString& id, const QString& title, const QIcon& icon, QWidget* content,
                                 Qt::DockWidgetArea area, const QKeySequence& shortcut)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    if (content->accessibleName().isEmpty())
        content->setAccessibleName(title);
    placeDock(*dock, area);
    dock->hide();

    QAction* toggle = dock->toggleViewAction();
    toggle->setObjectName(id + "Toggle");
    toggle->setIcon(icon);
    toggle->setShortcut(shortcut);
    connect(toggle, &QAction::triggered, this, [this, id](bool shown) {
        if (shown)
            showDock(id);
    });
    m_dockToggles.insert(toggle);
    if (!shortcut.isEmpty()) // The others open through a command of their feature.
        m_toolBar.holder->addAction(toggle);
    return dock;
}

void MainWindow::placeDock(QDockWidget& dock, Qt::DockWidgetArea area)
{
    // Docks of one side share it as tabs, so that the trees keep their room on a small screen.
    const QList<QDockWidget*> docks = findChildren<QDockWidget*>(QString(), Qt::FindDirectChildrenOnly);
    const auto neighbour = std::find_if(docks.begin(), docks.end(), [&](QDockWidget* other) {
        return other != &dock && dockWidgetArea(other) == area;
    });
    addDockWidget(area, &dock);
    if (neighbour != docks.end())
        tabifyDockWidget(*neighbour, &dock);
}

void MainWindow::showDock(const QString& id)
{
    auto* dock = findChild<QDockWidget*>(id, Qt::FindDirectChildrenOnly);
    if (dock == nullptr)
        return;
    const Qt::DockWidgetArea area = dockWidgetArea(dock);
    const QList<QDockWidget*> neighbours = tabifiedDockWidgets(dock);
    const bool isAlone = std::none_of(neighbours.begin(), neighbours.end(),
                                      [](QDockWidget* other) { return other->isVisible(); });
    dock->show();
    dock->raise();
    const bool isBelow = area == Qt::BottomDockWidgetArea;
    if (isAlone && !m_sizedAreas.testFlag(area))
        resizeDocks({dock}, {isBelow ? height() / 3 : width() / 3}, isBelow ? Qt::Vertical : Qt::Horizontal);
    m_sizedAreas |= area;
    QWidget* content = dock->widget();
    QWidget* target = content;
    while (target->focusProxy() == nullptr && (target->focusPolicy() & Qt::TabFocus) == 0) {
        target = target->nextInFocusChain();
        if (!content->isAncestorOf(target) || target == content)
            return;
    }
    target->setFocus();
}

void MainWindow::addStartSection(const QString& title, QWidget* content)
{
    m_startPage->addSection(title, content);
}

void MainWindow::showProgress(Job& job, const QString& text)
{
    m_jobStatus->follow(job, text);
}

void MainWindow::showStatus(const QString& text)
{
    statusBar()->showMessage(text, 6000);
}

} // namespace sw

#pragma once

#include "app/gui/workspace/workspace.h"

#include <QMap>
#include <QPointer>
#include <QSet>

class QTabWidget;
class QUndoGroup;

namespace sw {

class DocumentPage;
class FileFactsLabel;
class JobStatus;
class StartPage;

/// The tabs, menus and docks. It knows features only as the list in features.h.
class MainWindow final : public Workspace {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session* current() const override;
    QList<Session*> sessions() const override;
    Session* sessionOf(const QString& path) const override;
    void activate(Session& session) override;

    void open(const QString& path, Opened opened = {}) override;
    Session& addSession(LoadedFile file, LoadSettings settings) override;
    void save(Session& session, Session::Done done = {}) override;
    LoadSettings loadSettingsFor(const QString& path) const override;
    void addLoadHook(std::function<void(const QString&, LoadSettings&)> hook) override;

    QDockWidget* addDock(const QString& id, const QString& title, const QIcon& icon, QWidget* content,
                         Qt::DockWidgetArea area, const QKeySequence& shortcut = {}) override;
    void showDock(const QString& id) override;
    void addMenuAction(Menu menu, QAction* action) override;
    void addToolBarAction(QAction* action) override;
    void addNodeMenuHook(std::function<void(QMenu&, Session&, NodeId)> hook) override;
    void addTab(QWidget* page, const QString& title, const QIcon& icon) override;
    void setTabUndoStack(QWidget* page, QUndoStack* stack) override;
    void addStartSection(const QString& title, QWidget* content) override;

    void showProgress(Job& job, const QString& text) override;
    void showStatus(const QString& text) override;
    void showBanner(const Banner& banner) override { m_banners->post(banner); }
    void hideBanner(const QString& id) override { m_banners->withdraw(id); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Where features' actions go in a menu or the tool bar.
    struct ActionPlace {
        QWidget* holder = nullptr;
        QAction* before = nullptr;
        bool startsGroup = true;

        void insert(QAction* action);
    };

    // main_window_menus.cpp
    void buildMenus();
    void buildFileMenu(QMenu& menu);
    void buildEditMenu(QMenu& menu);
    void buildViewMenu(QMenu& menu);
    void buildHelpMenu(QMenu& menu);
    void buildToolBar();
    void installAllFeatures();
    void fillRecentMenu(QMenu& menu);
    void updateUndoActions();

    // main_window_docks.cpp
    void placeDock(QDockWidget& dock, Qt::DockWidgetArea area);

    // main_window_files.cpp
    void chooseAndOpen();
    void reloadCurrent();
    /// False if the tab must stay for now; `retry` runs if that is only until a save has ended.
    bool mayClose(DocumentPage& page, const std::function<void()>& retry);
    void closeTab(QWidget* page);

    QList<DocumentPage*> pages() const;
    DocumentPage* pageOf(const Session& session) const;
    void follow(DocumentPage& page);
    void showNodeMenu(Session& session, QMenu& menu);
    void currentTabChanged();
    void updateTitles();

    QTabWidget* m_tabs;
    StartPage* m_startPage;
    BannerStack* m_banners;
    JobStatus* m_jobStatus;
    FileFactsLabel* m_fileFacts;
    QUndoGroup* m_undoGroup;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QMap<Menu, ActionPlace> m_menus;
    ActionPlace m_toolBar;
    ActionPlace m_dockToggles;
    Qt::DockWidgetAreas m_sizedAreas; ///< Those that have had their first size, and are the user's to size.
    QList<std::function<void(const QString&, LoadSettings&)>> m_loadHooks;
    QList<std::function<void(QMenu&, Session&, NodeId)>> m_nodeMenuHooks;
    QMap<QWidget*, QPointer<QUndoStack>> m_tabUndoStacks;
    QSet<const DocumentPage*> m_givenUp; ///< While quitting: tabs whose edits the user has discarded.
};

} // namespace sw

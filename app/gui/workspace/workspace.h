#pragma once

#include "app/gui/workspace/session.h"

#include <QMainWindow>

namespace sw {

/// The window as features see it. A feature is one `install...(Workspace&)` function, listed in
/// app/gui/window/features.cpp, that adds docks and actions and makes them children of the workspace.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    enum class Menu : std::uint8_t { File, Edit, Go, View, Tools };
    using Opened = std::function<void(Session&)>;

    /// Null on the start page and on tabs that are no document.
    virtual Session* current() const = 0;
    virtual QList<Session*> sessions() const = 0;
    /// The session that has this file open, or null.
    virtual Session* sessionOf(const QString& path) const = 0;
    virtual void activate(Session& session) = 0;

    /// Opens a file in a job, or turns to its tab. A failure shows in a banner, and `opened` is not called.
    virtual void open(const QString& path, Opened opened = {}) = 0;
    /// A tab for a file that is loaded already; see loadWithObjects().
    virtual Session& addSession(LoadedFile file, LoadSettings settings) = 0;
    /// As File > Save does, with its questions.
    virtual void save(Session& session, Session::Done done = {}) = 0;
    /// The preferences, as the hooks adjust them for this file.
    virtual LoadSettings loadSettingsFor(const QString& path) const = 0;
    virtual void addLoadHook(std::function<void(const QString& path, LoadSettings&)> hook) = 0;

    /// A hidden dock with a toggle in the View menu. `id` is its object name, under which its place is
    /// remembered. `content` should do no work while it is not visible.
    virtual QDockWidget* addDock(const QString& id, const QString& title, const QIcon& icon, QWidget* content,
                                 Qt::DockWidgetArea area, const QKeySequence& shortcut = {}) = 0;
    /// Shows the dock with this id in front of its neighbours, and gives it the focus.
    virtual void showDock(const QString& id) = 0;
    /// The actions of one feature stay together. Give each an object name, for the tests.
    virtual void addMenuAction(Menu menu, QAction* action) = 0;
    virtual void addToolBarAction(QAction* action) = 0;
    /// `hook` adds to the context menu of the trees, each time that it opens on `node`, the current one.
    virtual void addNodeMenuHook(std::function<void(QMenu&, Session&, NodeId node)> hook) = 0;
    /// A tab that is no document, such as a comparison. Closing the tab calls `page->close()`, which the
    /// page may refuse, and then deletes it. The tab follows the page's window title.
    virtual void addTab(QWidget* page, const QString& title, const QIcon& icon) = 0;
    /// What Undo and Redo act on while that tab is current.
    virtual void setTabUndoStack(QWidget* page, QUndoStack* stack) = 0;
    /// Its heading is hidden whenever `content` is.
    virtual void addStartSection(const QString& title, QWidget* content) = 0;

    /// Shows a running job in the status bar, with progress and Cancel, unless it ends at once.
    /// If it fails, and its owner does not listen for that, a banner says so.
    virtual void showProgress(Job& job, const QString& text) = 0;
    /// For a few seconds, in the status bar.
    virtual void showStatus(const QString& text) = 0;
    /// Above all tabs. What concerns one save goes to Session::showBanner().
    virtual void showBanner(const Banner& banner) = 0;
    virtual void hideBanner(const QString& id) = 0;

signals:
    void sessionOpened(sw::Session* session);
    /// Its edits were saved or given up. It is still whole.
    void sessionClosing(sw::Session* session);
    void saved(sw::Session* session, const sw::SavedFile& file);

    /// `session` may be null. The three signals below follow it.
    void currentChanged(sw::Session* session);
    /// These are the current session's, so that a dock need not connect to each one.
    void snapshotChanged();
    void currentNodeChanged();
    void selectedObjectsChanged();
};

} // namespace sw

#pragma once

#include "app/gui/window/main_window.h"

#include <QModelIndex>
#include <QTemporaryDir>

class QTreeView;

namespace sw::test {

/// Runs the event loop until no job is left. It does not wait for timers: use QTRY_VERIFY for those.
void waitForJobs();

/// Calls `answer` with the next modal dialog or popup menu, once that is open. `answer` must close it.
void onNextDialog(std::function<void(QWidget&)> answer);
/// Clicks the visible button below `parent` whose text, without its `&`, starts with `text`.
void clickButton(QWidget& parent, const QString& text);

/// The real window with all its features, shown and active at 1280x720, with fresh settings.
class TestWindow {
public:
    TestWindow();
    ~TestWindow();

    MainWindow& window() { return *m_window; }
    MainWindow* operator->() { return m_window.get(); }

    /// Opens a writable copy of a file and waits for it. Null if it does not open.
    Session* openCopy(const QString& path);
    /// Writes `bytes` to a file of that name, and opens it.
    Session* openBytes(const QString& fileName, ByteView bytes);
    /// A path in a folder that goes with this object.
    QString scratchFile(const QString& fileName) const { return m_folder.filePath(fileName); }

    /// In the current session; null unless the path selects exactly one node.
    Node node(const QString& path) const;
    /// Reveals that node and waits.
    void reveal(const QString& path);

    /// By object name.
    template <typename T>
    T* find(const QString& name) const
    {
        return m_window->findChild<T*>(name);
    }
    /// Triggers the action with this object name, and waits.
    void trigger(const QString& actionName);
    /// Sends a key to the widget that has the focus, shortcuts included, and waits.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);

    /// The two trees of the current tab.
    QTreeView* outline() const;
    QTreeView* details() const;
    /// Scrolls to a row and clicks it, `x` pixels into the cell, or from its right edge if negative.
    void click(QTreeView* tree, const QModelIndex& cell, int x = 12, Qt::KeyboardModifiers modifiers = {});
    /// The first row with this name, however deep; invalid if there is none.
    static QModelIndex row(const QTreeView* tree, const QString& name, int column = 0);
    /// Clicks the value of the details' row with this name, types over it and presses Enter.
    void enter(const QString& name, const QString& text, int x = 12);
    /// The texts of the banners that show, a line each.
    QString bannerText() const;

private:
    Session* openAndWait(const QString& path);

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace sw::test

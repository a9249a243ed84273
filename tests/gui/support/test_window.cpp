#include "tests/gui/support/test_window.h"

#include "model/base/text.h"
#include "model/document/snapshot_paths.h"
#include "tests/support/files.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QTreeView>

namespace sw::test {
namespace {

QTreeView* visibleTree(const QWidget& window, const QString& name)
{
    for (QTreeView* tree : window.findChildren<QTreeView*>(name)) {
        if (tree->isVisible())
            return tree;
    }
    return nullptr;
}

/// Without a window manager, nothing else does this after a dialog.
void reactivate(QWidget& window)
{
    if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr
        && !window.isActiveWindow()) {
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
}

QWidget* keyReceiver(QWidget& window)
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &window;
}

/// A button that is made the default before it is in its dialog loses that to Cancel, unseen by any click.
void verifyThatEnterAccepts(const QWidget& dialog)
{
    const auto* buttons = dialog.findChild<QDialogButtonBox*>();
    if (buttons == nullptr || dialog.inherits("QMessageBox"))
        return;
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        if (buttons->buttonRole(button) == QDialogButtonBox::AcceptRole)
            QVERIFY2(button->isDefault(), qPrintable(dialog.windowTitle()));
    }
}

} // namespace

void waitForJobs()
{
    // Twice, since a result often starts the next job through the event loop.
    for (int round = 0; round < 2; ++round) {
        QTest::qWait(1);
        QVERIFY(QTest::qWaitFor([] { return !Job::anyRunning(); }, 120'000));
    }
}

void onNextDialog(std::function<void(QWidget&)> answer)
{
    auto* timer = new QTimer(QApplication::instance());
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer = std::move(answer)] {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* dialog = popup != nullptr ? popup : QApplication::activeModalWidget();
        // Until a dialog is active none of its fields has the focus, and keys would go astray.
        if (dialog != nullptr && (dialog == popup || dialog->isActiveWindow())) {
            timer->stop();
            verifyThatEnterAccepts(*dialog);
            answer(*dialog);
            timer->deleteLater();
        }
    });
    timer->start(5);
}

void clickButton(QWidget& parent, const QString& text)
{
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove(u'&').startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
            return;
        }
    }
    if (parent.isModal())
        parent.close();
    QFAIL(qPrintable("no button: " + text));
}

TestWindow::TestWindow()
{
    QSettings().clear();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

TestWindow::~TestWindow()
{
    m_window.reset();
    waitForJobs();
}

Session* TestWindow::openCopy(const QString& path)
{
    return openBytes(QFileInfo(path).fileName(), contentsOf(path).view);
}

Session* TestWindow::openBytes(const QString& fileName, ByteView bytes)
{
    putFile(scratchFile(fileName), bytes);
    return openAndWait(scratchFile(fileName));
}

Session* TestWindow::openAndWait(const QString& path)
{
    m_window->open(path);
    waitForJobs();
    return m_window->sessionOf(path);
}

Node TestWindow::node(const QString& path) const
{
    const Result<Path> parsed = Path::parse(toStdString(path));
    if (!parsed || m_window->current() == nullptr)
        return {};
    const Result<Node> found = selectOne(*m_window->current()->snapshot(), *parsed);
    return found ? *found : Node();
}

void TestWindow::reveal(const QString& path)
{
    QVERIFY2(node(path), qPrintable(path));
    m_window->current()->reveal(node(path).id());
    waitForJobs();
}

void TestWindow::trigger(const QString& actionName)
{
    auto* action = find<QAction>(actionName);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable(actionName));
    action->trigger();
    waitForJobs();
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    reactivate(*m_window);
    QTest::keyClick(keyReceiver(*m_window), key, modifiers);
    waitForJobs();
}

void TestWindow::type(const QString& text)
{
    for (const QChar character : text)
        QTest::keyClicks(keyReceiver(*m_window), character);
}

QTreeView* TestWindow::outline() const
{
    return visibleTree(*m_window, "outline");
}

QTreeView* TestWindow::details() const
{
    return visibleTree(*m_window, "details");
}

void TestWindow::click(QTreeView* tree, const QModelIndex& cell, int x, Qt::KeyboardModifiers modifiers)
{
    QVERIFY(cell.isValid());
    reactivate(*m_window);
    tree->scrollTo(cell);
    const QRect rect = tree->visualRect(cell);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, modifiers,
                      {(x < 0 ? rect.right() : rect.left()) + x, rect.center().y()});
    waitForJobs();
}

QModelIndex TestWindow::row(const QTreeView* tree, const QString& name, int column)
{
    const QModelIndex first = tree->model()->index(0, 0);
    return tree->model()
        ->match(first, Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
        .value(0)
        .siblingAtColumn(column);
}

void TestWindow::enter(const QString& name, const QString& text, int x)
{
    click(details(), row(details(), name, 1), x);
    type(text);
    press(Qt::Key_Return);
}

QString TestWindow::bannerText() const
{
    QStringList lines;
    for (const BannerStack* stack : m_window->findChildren<BannerStack*>()) {
        for (const QLabel* label : stack->findChildren<QLabel*>()) {
            if (label->isVisible())
                lines << label->text();
        }
    }
    return lines.join(u'\n');
}

} // namespace sw::test

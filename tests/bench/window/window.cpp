// Works through a large world in the real window, and prints for each task the seconds until it shows, those
// until the work in the background has ended, and the longest time for which the GUI thread could not have
// answered the user. inputs.py makes the two saves that it takes.

#include "app/gui/diff/comparison.h"
#include "app/gui/diff/comparisons.h"
#include "app/gui/diff/diff_feature.h"
#include "app/gui/editor/details_view.h"
#include "app/gui/editor/document_page.h"
#include "app/gui/editor/outline_view.h"
#include "app/gui/theme/theme.h"
#include "app/gui/window/main_window.h"
#include "model/verbs/verbs.h"
#include "serialization/path/path.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTest>
#include <QTimer>

#include <cstdio>

namespace sw {
namespace {

class StallMeter {
public:
    /// Runs the steps from the event loop, one for each turn, and waits until the result `shows` and no job
    /// is left.
    static bool measure(const char* task, int steps, const std::function<void(int)>& step,
                        const std::function<bool()>& shows)
    {
        constexpr qint64 patience = 300'000;
        QElapsedTimer total;
        QElapsedTimer sinceTurn;
        total.start();
        qint64 longest = 0;
        qint64 untilShown = -1;
        // Views lay themselves out some turns after the work is done.
        for (int turn = 0, quiet = 0; quiet < 20 && total.elapsed() < patience; ++turn) {
            sinceTurn.start();
            if (turn < steps)
                step(turn);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            longest = std::max(longest, sinceTurn.nsecsElapsed());
            if (untilShown < 0 && turn >= steps && shows())
                untilShown = total.elapsed();
            quiet = untilShown >= 0 && !Job::anyRunning() ? quiet + 1 : 0;
            QTest::qSleep(1);
        }
        std::printf("%s %.3f %.3f %.1f\n", task, static_cast<double>(untilShown) / 1e3,
                    static_cast<double>(total.elapsed()) / 1e3, static_cast<double>(longest) / 1e6);
        return shows();
    }

    static bool measure(const char* task, const std::function<void()>& start,
                        const std::function<bool()>& shows)
    {
        return measure(
            task, 1, [&](int) { start(); }, shows);
    }
};

NodeId nodeAt(const Node& root, std::string_view path)
{
    const Result<Node> node = selectOne(root, *Path::parse(path));
    return node ? node->id() : noNode;
}

bool browseAndEdit(MainWindow& window)
{
    Session& session = *window.current();
    const OutlineModel& objects = DocumentPage::of(&session)->outline().items();
    const auto idle = [&] {
        return !session.isBusy()
            && &objects.outline()->snapshot().objects() == session.snapshot()->objectsIfBuilt().get();
    };
    const auto stepsAre = [&](int count) {
        return [&, count] { return idle() && session.undoStack().index() == count; };
    };
    QScrollBar& bar = *DocumentPage::of(&session)->outline().verticalScrollBar();
    const NodeId health = nodeAt(session.snapshot()->root(), "ObjectRecords/2000/Data/Health");
    const NodeId record = nodeAt(session.snapshot()->root(), "ObjectRecords/3000");
    const NodeId other = nodeAt(session.snapshot()->root(), "ObjectRecords/4000");
    const auto edit = [&](const char* task, const std::function<Status(Editor&)>& change) {
        const int steps = session.undoStack().index();
        return StallMeter::measure(
            task, [&] { session.edit(session.snapshot(), {}, change); }, stepsAre(steps + 1));
    };
    const auto duplicate = [=](Editor& editor) -> Status {
        SW_TRY(verbs::duplicate(editor, other, std::nullopt));
        return {};
    };
    return StallMeter::measure(
               "select", [&] { session.reveal(health); },
               [&] { return idle() && session.currentNode() == health; })
        && StallMeter::measure(
               "scroll", 101, [&](int step) { bar.setValue(bar.maximum() / 100 * step); },
               [&] { return bar.value() > 0; })
        && edit("edit", [=](Editor& editor) { return verbs::set(editor, health, "1"); })
        && edit("rename", [=](Editor& editor) { return verbs::rename(editor, other, "Renamed"); })
        && edit("duplicate", duplicate)
        && edit("remove",
                [=](Editor& editor) {
                    return verbs::remove(editor, {&record, 1});
                })
        && StallMeter::measure(
               "undo", [&] { session.undoStack().undo(); }, stepsAre(3));
}

bool search(MainWindow& window)
{
    const QString text = "Actor_1234";
    const auto type = [&](int step) {
        if (step == 0)
            window.findChild<QAction*>("find")->trigger();
        else
            QTest::keyClicks(window.focusWidget(), text.mid(step - 1, 1));
    };
    return StallMeter::measure("search", static_cast<int>(text.size()) + 1, type, [&] {
        return !Job::anyRunning() && window.findChild<QTreeView*>("searchHits")->model()->rowCount() > 0;
    });
}

bool workThrough(const QString& world, const QString& changedWorld)
{
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    return QTest::qWaitForWindowExposed(&window)
        && StallMeter::measure(
               "open", [&] { window.open(world); },
               [&] {
                   return window.current() != nullptr
                       && DocumentPage::of(window.current())->outline().model()->rowCount() > 1;
               })
        && browseAndEdit(window) && search(window)
        && StallMeter::measure(
               "diff", [&] { openDiff(window, world, changedWorld); },
               [&] {
                   const auto comparison = Comparisons::of(window).current();
                   return !Job::anyRunning() && comparison && !comparison->changes().empty();
               });
}

} // namespace
} // namespace sw

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("usage: bench-window WORLD CHANGED_WORLD\n", stderr);
        return 2;
    }
    QApplication::setOrganizationName("Savewright benchmark");
    return sw::workThrough(arguments[1], arguments[2]) ? 0 : 1;
}

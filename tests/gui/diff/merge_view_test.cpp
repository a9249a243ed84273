#include "app/gui/diff/comparisons.h"
#include "tests/gui/diff/dialog_answers.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QTreeView>

namespace sw::test {
namespace {

wire::Data countersSave(int gold, int lives, int keys)
{
    return wire::gvas(wire::intTag("Gold", gold) + wire::intTag("Lives", lives) + wire::intTag("Keys", keys));
}

wire::Data slotSave(const char* item, int count, int clock)
{
    using namespace wire;
    return gvas(
        structArrayTag("Slots", "Slot", 1,
                       stringTag("Item", item, "Name") + intTag("Count", count) + intTag("Wear", 0) + none())
        + intTag("Clock", clock));
}

void startMerge(TestWindow& window,
                const std::array<wire::Data, 3>& saves = {countersSave(1, 1, 1), countersSave(2, 2, 1),
                                                          countersSave(3, 3, 3)})
{
    const QStringList paths{window.scratchFile("base.sav"), window.scratchFile("ours.sav"),
                            window.scratchFile("theirs.sav")};
    for (int at = 0; at < paths.size(); ++at)
        putFile(paths[at], asBytes(saves[at]));
    onNextDialog([paths](QWidget& dialog) {
        const QList<QComboBox*> boxes = dialog.findChildren<QComboBox*>();
        for (int at = 0; at < paths.size(); ++at)
            boxes[at]->setCurrentText(paths[at]);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    window.trigger("merge");
}

} // namespace

class MergeViewTest : public QObject {
    Q_OBJECT

private slots:
    void settlesConflictsOneByOneAndSaves()
    {
        TestWindow window;
        startMerge(window);
        const auto* table = window.find<QTreeView>("mergeConflicts");
        QCOMPARE(table->model()->rowCount(), 2);
        QCOMPARE(table->model()->index(1, 1).data().toString(), "Lives");

        window.trigger("mergeTakeTheirs");
        QCOMPARE(table->currentIndex().row(), 1);
        QVERIFY(!window.find<QAction>("mergeSave")->isEnabled());
        window.trigger("mergeKeepOurs");
        answerFileDialog(window.scratchFile("merged.sav"));
        window.trigger("mergeSave");
        QCOMPARE(wire::dataOf(contentsOf(window.scratchFile("merged.sav")).view), countersSave(3, 2, 3));
        QCOMPARE(window->current()->title(), "merged.sav");
    }

    void opensAConflictLeavesOutNoiseAndKeepsBoth()
    {
        TestWindow window;
        startMerge(window, {slotSave("None", 0, 1), slotSave("Slug", 1, 2), slotSave("Nut", 10, 3)});
        const QAbstractItemModel* conflicts = window.find<QTreeView>("mergeConflicts")->model();
        QCOMPARE(conflicts->rowCount(), 2);
        const QModelIndex slot = conflicts->index(0, 0);
        QCOMPARE(conflicts->rowCount(slot), 2);
        QStringList count;
        for (int column = 1; column < conflicts->columnCount(); ++column)
            count << conflicts->index(1, column, slot).data().toString();
        QCOMPARE(count, (QStringList{"Count", "0", "1", "10"}));

        window.trigger("mergeKeepBoth");
        QVERIFY(!window.find<QAction>("mergeKeepBoth")->isEnabled());
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->setPlainText("Clock");
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        window.trigger("mergeNoise");
        QCOMPARE(conflicts->rowCount(), 1);
        answerFileDialog(window.scratchFile("merged.sav"));
        window.trigger("mergeSave");
        QCOMPARE(window.node("Slots/0/Item").text(), "Slug");
        QCOMPARE(window.node("Slots/1/Count").text(), "10");
        QCOMPARE(window.node("Clock").text(), "2");
    }

    void reviewsTheResultAgainstOurs()
    {
        TestWindow window;
        startMerge(window);
        window.trigger("mergeReview");
        QCOMPARE(Comparisons::of(window.window()).current()->changes().size(), 1U);
    }
};

SW_TEST(MergeViewTest)

} // namespace sw::test

#include "merge_view_test.moc"

#include "app/gui/diff/comparisons.h"
#include "tests/gui/diff/dialog_answers.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QComboBox>
#include <QTreeView>

namespace sw::test {
namespace {

wire::Data countersSave(int gold, int lives, int keys)
{
    return wire::gvas(wire::intTag("Gold", gold) + wire::intTag("Lives", lives) + wire::intTag("Keys", keys));
}

void startMerge(TestWindow& window)
{
    const QStringList paths{window.scratchFile("base.sav"), window.scratchFile("ours.sav"),
                            window.scratchFile("theirs.sav")};
    putFile(paths[0], asBytes(countersSave(1, 1, 1)));
    putFile(paths[1], asBytes(countersSave(2, 2, 1)));
    putFile(paths[2], asBytes(countersSave(3, 3, 3)));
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

#include "tests/gui/diff/comparing_window.h"
#include "tests/gui/diff/dialog_answers.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>

namespace sw::test {

class DiffViewTest : public QObject {
    Q_OBJECT

private slots:
    void showsBothSidesWithSignsAndDeltas()
    {
        ComparingWindow window;
        QCOMPARE(window.rows(),
                 (QStringList{"≠|Gold|10|Gold|35|+25", "≠|Speed|1|Speed|1.25|+0.25",
                              "|Actors|2 elements|Actors|1 element|≠1 −1", "−|Bat|Health 1|||",
                              "|Hero|Health 9|Hero|Health 4|≠1", "≠|Health|9|Health|4|-5",
                              "+|Keys|default|Keys|0|"}));
        window.trigger("diffChanged");
        QCOMPARE(window.rows().size(), 3);
        window.trigger("diffOnlyDifferences");
        QVERIFY(window.rows().contains("|Same|1|Same|1|"));
    }

    void stepsThroughTheChangesAndGoesRound()
    {
        ComparingWindow window;
        QStringList visited;
        for (int step = 0; step < 6; ++step) {
            visited << window.path();
            window.press(Qt::Key_F7);
        }
        QCOMPARE(visited, (QStringList{"Gold", "Speed", "Actors/0", "Actors/0/Health", "Keys", "Gold"}));
        window.press(Qt::Key_F7, Qt::ShiftModifier);
        window.press(Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(window.path(), "Keys");
    }

    void theTreesOpenAndScrollAsOne()
    {
        BySide<wire::Data> actors;
        for (int at = 0; at < 200; ++at) {
            actors.before += actorNamed("A" + std::to_string(at), 1);
            actors.after += actorNamed("A" + std::to_string(at), 2);
        }
        ComparingWindow window(wire::gvas(wire::structArrayTag("Actors", "Actor", 200, actors.before)),
                               wire::gvas(wire::structArrayTag("Actors", "Actor", 200, actors.after)));
        const auto& model = dynamic_cast<const DiffModel&>(*window.tree().model());
        QCOMPARE(model.overview().lineCount, 401);
        const QModelIndex first = model.index(0, 0, model.index(0, 0));
        window.tree(Side::Before).collapse(first);
        QVERIFY(!window.tree().isExpanded(first));
        QCOMPARE(model.overview().lineCount, 400);
        QCOMPARE(model.overview().marks.size(), 200U);

        auto* strip = window.find<QWidget>("diffOverview");
        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->rect().center());
        QVERIFY(window.tree().verticalScrollBar()->value() > 150);
        QCOMPARE(window.tree(Side::Before).indexAt({5, 200}), window.tree().indexAt({5, 200}));
    }

    void copiesToEitherSideWithUndo()
    {
        ComparingWindow window;
        const auto goldIn = [&](const char* name) {
            return window->sessionOf(window.scratchFile(name))->snapshot()->root().child("Gold").text();
        };
        window.press(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(goldIn("a.sav"), "35");
        QCOMPARE(window.path(), "Speed");
        window.trigger("diffCopyRight");
        QCOMPARE(window.changeCount(), 3U);

        window.press(Qt::Key_Z, Qt::ControlModifier);
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.changeCount(), 5U);
        QCOMPARE(goldIn("a.sav"), "10");
        window.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        window.trigger("diffSaveLeft");
        QVERIFY(wire::dataOf(contentsOf(window.scratchFile("a.sav")).view).find(wire::intTag("Gold", 35))
                != std::string::npos);
    }

    void reviewsEditsAgainstTheDisk()
    {
        TestWindow window;
        Session* session = window.openBytes("a.sav", asBytes(earlierSave()));
        session->edit(session->snapshot(), "Set", [](Editor& editor) {
            return editor.set(editor.root().child("Gold").id(), std::string("11"));
        });
        waitForJobs();
        window.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(Comparisons::of(window.window()).current()->changes().size(), 1U);
        window.press(Qt::Key_F7);
        QVERIFY(!window.find<QAction>("diffCopyLeft")->isEnabled());
        window.trigger("diffCopyRight");
        QCOMPARE(session->snapshot()->root().child("Gold").text(), "10");
        window->activate(*session);
        QVERIFY(!Comparisons::of(window.window()).current());
    }

    void followsAnEditMadeWhileItWasHiddenAndStillComparing()
    {
        const auto flags = [](int count) {
            wire::Data elements;
            for (int at = 0; at < count; ++at)
                elements += wire::i32((count - at) % 7 == 0 ? count : at % 2);
            return Snapshot::of(
                *openSave(wire::slice(wire::gvas(wire::arrayTag("N", "Int", count, elements)))));
        };
        const SnapshotPtr before = flags(30'000);
        Comparison comparison({{before, "a"}, {flags(30'001), "b"}}, {});
        comparison.setActive(true);
        comparison.setActive(false);
        comparison.setSnapshot(Side::After, before);
        waitForJobs();
        comparison.setActive(true);
        waitForJobs();
        QVERIFY(comparison.diff()->empty());
    }

    void comparesTwoTabs()
    {
        TestWindow window;
        window.openBytes("a.sav", asBytes(earlierSave()));
        window.openBytes("b.sav", asBytes(laterSave()));
        onNextDialog([](QWidget& dialog) { clickButton(dialog, "Compare"); });
        window.trigger("compare");
        QCOMPARE(Comparisons::of(window.window()).current()->root().counts.added, 1U);
    }

    void ignoresFromTheMenuAndSharesTheRules()
    {
        ComparingWindow window;
        for (int step = 0; step < 3; ++step)
            window.press(Qt::Key_F7);
        window.chooseFromMenu("Ignore Actors/*/Health");
        QCOMPARE(window.changeCount(), 4U);

        onNextDialog([&](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("noiseTolerance"), "0.5");
            answerFileDialog(window.scratchFile("team.swnoise"));
            clickButton(dialog, "Save As");
            clickButton(dialog, "OK");
        });
        window.trigger("diffNoise");
        QCOMPARE(window.changeCount(), 3U);
        QCOMPARE(window.fileText("team.swnoise"), "version 1\ntolerance 0.5\nignore Actors/*/Health\n");
    }

    void exportsReportsAndAScenario()
    {
        ComparingWindow window;
        const auto exported = [&](const char* action, const char* name) {
            answerFileDialog(window.scratchFile(name));
            window.trigger(action);
            return window.fileText(name);
        };
        QVERIFY(exported("diffSaveText", "r.txt").startsWith("~ Gold: 10 -> 35 (+25)\n"));
        QVERIFY(exported("diffSaveJson", "r.jsonl").startsWith(R"({"change": "changed", "path": "Gold")"));
        QVERIFY(exported("diffSaveHtml", "r.html").contains("<td>Actors/[Name=Hero]/Health</td>"));
        QVERIFY(exported("diffSaveScenario", "r.scenario").contains("set Actors/[Name=Hero]/Health = 4\n"));
    }

    void theModelIsConsistent_data()
    {
        QTest::addColumn<QString>("other");
        QTest::newRow("later") << "adventure-later.sav";
        QTest::newRow("another format") << "actors.sav";
    }

    void theModelIsConsistent()
    {
        QFETCH(QString, other);
        const auto load = [](const QString& name) {
            return loadFile(projectFile("resources/samples/" + name))->snapshot;
        };
        const DiffPtr diff = *Diff::compare(load("adventure.sav"), load(other));
        DiffModel model;
        const QAbstractItemModelTester tester(&model);
        for (const bool onlyDifferences : {true, false}) {
            model.show(diff, {onlyDifferences});
            for (const Change& change : diff->changes())
                QCOMPARE(model.rowAt(model.indexOf(*change.pairing)).pairing, change.pairing);
        }
    }
};

SW_TEST(DiffViewTest)

} // namespace sw::test

#include "diff_view_test.moc"

#include "app/gui/diff/comparisons.h"
#include "app/gui/timeline/history_plot.h"
#include "app/gui/timeline/timeline_panel.h"
#include "model/layout/layout_file.h"
#include "model/verbs/verbs.h"
#include "tests/gui/support/test_window.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTreeView>

namespace sw::test {

class TimelineTest : public QObject {
    Q_OBJECT

    static constexpr auto heroGold = "ObjectRecords/[Name=Hero]/Data/Gold";
    static constexpr auto bridgeFlag = "ObjectRecords/[Name=QuestLog]/Data/bBridgeRepaired";
    const QByteArray m_first = sampleBytes("adventure.sav");
    const QByteArray m_later = sampleBytes("adventure-later.sav");

    static QString column(const QTreeView& list, int column)
    {
        QStringList cells;
        for (int row = 0; row < list.model()->rowCount(); ++row)
            cells << list.model()->index(row, column).data().toString().section(':', 0, 0);
        return cells.join('|');
    }

private slots:
    void marksACutAutosaveByTheUsersLayout()
    {
        TestWindow app;
        const QString save = app.scratchFile("Port.bin");
        const QByteArray whole = bytesIn(projectFile("tests/fixtures/layout/harbour.sav"));
        writeAsGame(save, whole);
        app->addLoadHook([layout = *loadLayout(projectFile("tests/fixtures/layout/harbour.h"))](
                             const QString&, LoadSettings& settings) { settings.options.layout = layout; });
        app->open(save);
        waitForJobs();
        app.press(Qt::Key_4, Qt::ControlModifier);
        app.trigger("watchOwnFolder");
        const auto* list = app.find<QTreeView>("timelineList");
        QTRY_COMPARE(column(*list, TimelineModel::FileColumn), "Port.bin");
        writeAsGame(save, whole.left(60));
        QTRY_COMPARE_WITH_TIMEOUT(column(*list, TimelineModel::FileColumn), "Port.bin|Port.bin (damaged)",
                                  20'000);
    }

    void findsTheFirstAutosaveWhereAFlagWentWrong()
    {
        TestWindow app;
        writeAsGame(app.scratchFile("Auto_0.sav"), m_first);
        app->open(app.scratchFile("Auto_0.sav"));
        waitForJobs();
        app.press(Qt::Key_4, Qt::ControlModifier);
        app.trigger("watchOwnFolder");
        const auto* list = app.find<QTreeView>("timelineList");
        QTRY_COMPARE(list->model()->rowCount(), 1);
        app.reveal(bridgeFlag);
        app.trigger("showHistory");

        int rows = 1;
        for (const auto& [name, bytes] :
             {std::pair("Auto_1.sav", m_first), {"Auto_2.sav", m_later}, {"Auto_1.sav", m_later}}) {
            writeAsGame(app.scratchFile(name), bytes);
            ++rows;
            QTRY_COMPARE(list->model()->rowCount(), rows);
        }
        QTRY_COMPARE(column(*list, TimelineModel::ValueColumn), "true|true|false|false");
        QVERIFY(app.find<HistoryPlot>("historyPlot")->isVisible());

        const QTemporaryDir elsewhere;
        writeAsGame(elsewhere.filePath("bridge.txt"), QByteArray("expect ") + bridgeFlag + " == true\n");
        auto* panel = app.find<TimelinePanel>({});
        panel->checkAgainst(elsewhere.filePath("bridge.txt"));
        QTRY_COMPARE(column(*list, TimelineModel::StandingColumn), "Hold|Hold|First broken|Broken");
        QCOMPARE(list->currentIndex().row(), 2);

        clickButton(*panel, "Compare");
        QTRY_VERIFY(Comparisons::of(app.window()).current());
        QVERIFY(!Comparisons::of(app.window()).current()->empty());

        clickButton(*panel, "Open");
        QTRY_VERIFY(app->current());
        QCOMPARE(app->current()->currentNode(), app.node(bridgeFlag).id());
        QCOMPARE(app.node(heroGold).text(), std::string("1622"));
        QVERIFY2(!QFile::exists(app->current()->path()),
                 "saving must not reach the kept copy or the game's file");

        panel->showHistoryOf("ObjectRecords/[Name=");
        QVERIFY(!app.find<QLabel>("timelineStatus")->text().startsWith("Watching"));
    }

    void replaysEditsOntoWhatTheGameWrote()
    {
        TestWindow app;
        Session* session = app.openBytes("Slot.sav", viewOf(m_first));
        const QString bossHealth = "ObjectRecords/[Name=Boss]/Data/Health";
        session->edit(session->snapshot(), "Weaken", [id = app.node(bossHealth).id()](Editor& editor) {
            return verbs::set(editor, id, "5");
        });
        waitForJobs();
        writeAsGame(session->path(), m_later);
        QTRY_VERIFY(app.bannerText().contains("has changed Slot.sav"));

        clickButton(app.window(), "Reload and Replay");
        QTRY_COMPARE(app.node(heroGold).text(), std::string("1622"));
        waitForJobs();
        QCOMPARE(app.node(bossHealth).text(), std::string("5"));
        QCOMPARE(bytesIn(session->path()), m_later);
        session->undoStack().undo();
        QCOMPARE(app.node(bossHealth).text(), std::string("900"));
    }

    void keepsEditsThatDoNotFitTheNewFile()
    {
        TestWindow app;
        Session* session = app.openBytes("Slot.sav", viewOf(m_first));
        session->edit(session->snapshot(), "Enrich",
                      [id = app.node(heroGold).id()](Editor& editor) { return verbs::set(editor, id, "7"); });
        waitForJobs();
        writeAsGame(session->path(), sampleBytes("torque.sav"));
        QTRY_VERIFY(app.bannerText().contains("has changed"));
        clickButton(app.window(), "Reload and Replay");
        QTRY_VERIFY(app.bannerText().contains("nothing was reloaded"));
        QCOMPARE(app.node(heroGold).text(), std::string("7"));
    }
};

SW_TEST(TimelineTest)

} // namespace sw::test

#include "timeline_test.moc"

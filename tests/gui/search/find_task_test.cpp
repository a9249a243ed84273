#include "app/gui/search/hit_model.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTreeView>

namespace sw::test {

class FindTaskTest : public QObject {
    Q_OBJECT

    static Session* openAdventure(TestWindow& window)
    {
        return window.openCopy(projectFile("resources/samples/adventure.sav"));
    }
    static QString statusOf(const TestWindow& window) { return window.find<QLabel>("searchStatus")->text(); }
    static QString cellOf(const TestWindow& window, const char* view, int row, int column)
    {
        return window.find<QTreeView>(view)->model()->index(row, column).data().toString();
    }

    static void typeOver(TestWindow& window, int row, int column, const QString& text)
    {
        auto* hits = window.find<QTreeView>("searchHits");
        hits->setFocus();
        hits->setCurrentIndex(hits->model()->index(row, column));
        window.press(Qt::Key_Return);
        window.type(text);
    }
    static void find(TestWindow& window, const QString& text)
    {
        window.press(Qt::Key_F, Qt::ControlModifier);
        window.find<QLineEdit>("searchText")->setText(text);
        window.press(Qt::Key_Return);
    }

private slots:
    void findsThePlayersHealthAndEditsItInPlace()
    {
        TestWindow window;
        const Session* session = openAdventure(window);
        find(window, "player health");
        QCOMPARE(cellOf(window, "searchHits", 0, HitModel::Place), QString("Hero › Health"));
        typeOver(window, 0, HitModel::Value, "7");
        window.press(Qt::Key_Return);
        const Node health = window.node("ObjectRecords/[Name=Hero]/Data/Health");
        QCOMPARE(health.text(), "7");
        QCOMPARE(cellOf(window, "searchHits", 0, HitModel::Value), "7");

        const NodeId edited = health.id();
        window.reveal("ObjectRecords/[Name=Boss]");
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window->statusBar()->currentMessage(), "Undone: Set Health");
        QCOMPARE(session->currentNode(), edited);
    }

    void findsThePlayersHealthInItsComponent()
    {
        SW_REQUIRE_CORPUS();
        TestWindow window;
        window.openCopy(corpusFile("satisfactory/sfp-Dunarr-027.sav"));
        find(window, "player health");
        const QString first = cellOf(window, "searchHits", 0, HitModel::Place);
        QVERIFY2(first.startsWith("Char_Player") && first.endsWith("HealthComponent › mCurrentHealth"),
                 qPrintable(first));
    }

    void tellsWhoseMoneyItIsAndGivesThePlayerSome()
    {
        SW_REQUIRE_CORPUS();
        TestWindow window;
        QVERIFY(QDir().mkpath(window.scratchFile("Players")));
        putFile(window.scratchFile("Players/1.sav"), contentsOf(corpusFile("palworld/pst-Player1.sav")).view);
        window.openCopy(corpusFile("palworld/pst-Level.sav"));
        find(window, "money");
        QCOMPARE(statusOf(window), "1 of 14");
        QVERIFY(cellOf(window, "searchHits", 0, HitModel::Place).startsWith("TreasureBox"));
        QCOMPARE(cellOf(window, "searchHits", 0, HitModel::Beside), "52");

        find(window, "player common StaticId");
        QVERIFY(cellOf(window, "searchHits", 8, HitModel::Place)
                    .startsWith("Deathsnacks CCC7AA › CommonContainerId"));
        typeOver(window, 8, HitModel::Value, "Money");
        window.press(Qt::Key_Return);
        typeOver(window, 8, HitModel::Beside, "5000");
        window.press(Qt::Key_Return);
        const QString slot =
            "worldSaveData/ItemContainerSaveData/[key/ID=71017C8B41B51A33AB1D9CA4CE19C9A0]/value/Slots/8/";
        QCOMPARE(window.node(slot + "ItemId/StaticId").text() + ' ' + window.node(slot + "StackCount").text(),
                 "Money 5000");

        find(window, "player money");
        QCOMPARE(statusOf(window), "1 of 1");
        QCOMPARE(cellOf(window, "searchHits", 0, HitModel::Beside), "5000");
    }
    void findsGoldWhereverItIsNested()
    {
        TestWindow window;
        Session* session = openAdventure(window);
        window.press(Qt::Key_F, Qt::ControlModifier);
        window.type("gold");
        QTRY_COMPARE(statusOf(window), "15 hits");
        QCOMPARE(cellOf(window, "searchHits", 1, HitModel::Place), QString("Boss › Loot › Gold"));
        QCOMPARE(cellOf(window, "searchHits", 1, HitModel::Value), "2000");

        window.press(Qt::Key_Return);
        QCOMPARE(session->currentNode(), window.node("ObjectRecords/0/Data/Gold").id());
        window.press(Qt::Key_F3);
        QCOMPARE(session->currentNode(), window.node("ObjectRecords/5/Data/Gold").id());
        QCOMPARE(statusOf(window), "2 of 15");

        window.trigger("searchFilter");
        QCOMPARE(session->filter()->nodes.size(), 15U);
        session->clearFilter();
        QVERIFY(!window.find<QAction>("searchFilter")->isChecked());
    }

    void saysWhatIsWrongWithAnExpression()
    {
        TestWindow window;
        openAdventure(window);
        window.trigger("find");
        window.trigger("searchRegex");
        window.type("^Door_(");
        QTRY_VERIFY(window.find<QLabel>("searchEmpty")->text().contains("not a regular expression"));
        window.type("1|2)$");
        QTRY_COMPARE(statusOf(window), "2 hits");
    }

    void replacesWhatIsTickedInOneStep()
    {
        TestWindow window;
        Session* session = openAdventure(window);
        window.trigger("replace");
        window.type("ShortSword");
        window.press(Qt::Key_Tab);
        window.type("LongSword");
        QTRY_COMPARE(cellOf(window, "searchHits", 1, HitModel::Becomes), "LongSword");
        QVERIFY(!session->isModified());

        QAbstractItemModel* preview = window.find<QTreeView>("searchHits")->model();
        preview->setData(preview->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
        QCOMPARE(statusOf(window), "1 of 2 to replace");
        window.find<QPushButton>("replaceButton")->click();
        waitForJobs();
        QCOMPARE(window.node("ObjectRecords/0/Data/Inventory/0/Item").text(), "ShortSword");
        QCOMPARE(window.node("ObjectRecords/2/Data/MainHand").text(), "LongSword");
        QCOMPARE(session->undoStack().count(), 1);
    }

    void anUntickedHitOfAnEarlierSearchIsNotCounted()
    {
        TestWindow window;
        openAdventure(window);
        window.trigger("find");
        window.type("ShortSword");
        window.trigger("replace");
        window.type("Spear");
        QTRY_COMPARE(cellOf(window, "searchHits", 1, HitModel::Becomes), "Spear");
        QAbstractItemModel* preview = window.find<QTreeView>("searchHits")->model();
        preview->setData(preview->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);

        window.find<QLineEdit>("searchText")->setText("The road to the keep");
        QTRY_COMPARE(statusOf(window), "1 of 1 to replace");
        QVERIFY(window.find<QPushButton>("replaceButton")->isEnabled());
    }

    void goesToAPastedPath()
    {
        TestWindow window;
        const Session* session = openAdventure(window);
        const QString path = "ObjectRecords/[Name=Boss]/Data/Health";
        QApplication::clipboard()->setText(path + '\n');
        onNextDialog([](QWidget& dialog) { QTest::keyClick(dialog.focusWidget(), Qt::Key_Return); });
        window.trigger("goToPath");
        QCOMPARE(session->currentNode(), window.node(path).id());
        window.press(Qt::Key_Return);
        window.type("7");
        window.press(Qt::Key_Return);
        QCOMPARE(window.node(path).text(), "7");
    }

    void remembersPinsForTheNextSaveOfTheClass()
    {
        TestWindow window;
        openAdventure(window);
        window.reveal("ObjectRecords/0/Data/Gold");
        window.trigger("pin");
        QCOMPARE(cellOf(window, "pinnedList", 0, 1), "1250");

        window.openCopy(projectFile("resources/samples/adventure-later.sav"));
        QCOMPARE(cellOf(window, "pinnedList", 0, 1), "1622");
        QAbstractItemModel* pins = window.find<QTreeView>("pinnedList")->model();
        pins->setData(pins->index(0, 1), "9");
        waitForJobs();
        QCOMPARE(window.node("ObjectRecords/0/Data/Gold").text(), "9");

        window.openCopy(projectFile("resources/samples/actors.sav"));
        QCOMPARE(pins->rowCount(), 0);
    }
};

SW_TEST(FindTaskTest)

} // namespace sw::test

#include "find_task_test.moc"

#include "app/gui/search/hit_model.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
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

private slots:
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

#include "tests/gui/support/test_window.h"
#include "tests/support/hero_save.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QClipboard>
#include <QTreeView>

using namespace sw;
using namespace sw::test;

class ClipboardTest : public QObject {
    Q_OBJECT

    static void pressOn(TestWindow& ui, const QString& path, Qt::Key key, Qt::KeyboardModifiers more = {})
    {
        ui.reveal(path);
        ui.details()->setFocus();
        ui.press(key, Qt::ControlModifier | more);
    }

private slots:
    void carriesASubtreeToAnotherEngineVersion()
    {
        TestWindow ui;
        ui.openBytes("old.sav", asBytes(heroSave()));
        pressOn(ui, "Home", Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "(X=1,Y=2,Z=3)");

        Session* newer = ui.openBytes("new.sav", asBytes(wire::gvas(wire::intTag("Other", 1), 1012)));
        pressOn(ui, "Other", Qt::Key_V);
        QCOMPARE(ui.node("Home/Z").value(), Scalar(3.0));
        QCOMPARE(newer->currentNode(), ui.node("Home").id());
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!newer->isModified());
    }

    void pastesAnElementAfterTheCurrentOneOrOverIt()
    {
        TestWindow ui;
        ui.openBytes("hero.sav", asBytes(heroSave()));
        pressOn(ui, "Scores/2", Qt::Key_C);
        pressOn(ui, "Scores/0", Qt::Key_V);
        pressOn(ui, "Scores/0", Qt::Key_V, Qt::ShiftModifier);
        QCOMPARE(ui.node("Scores").childCount(), 4U);
        QCOMPARE(ui.node("Scores/0").text() + ui.node("Scores/1").text(), "77");
    }

    void pastesTextAndSaysWhatDoesNotFit()
    {
        TestWindow ui;
        ui.openBytes("hero.sav", asBytes(heroSave()));
        QApplication::clipboard()->setText("(X=4.5,Y=5,Z=6)\r\n");
        pressOn(ui, "Home", Qt::Key_V);
        QCOMPARE(ui.node("Home/X").text(), "4.5");
        pressOn(ui, "Credits", Qt::Key_V);
        QVERIFY2(ui.bannerText().contains("Credits: expected a whole number"), qPrintable(ui.bannerText()));
    }

    void asksBeforeItWritesWhatTheGameWouldReject()
    {
        TestWindow ui;
        ui.openBytes("date.sav", asBytes(wire::gvas(wire::structTag("When", "DateTime", wire::i64(7)))));
        QApplication::clipboard()->setText("-5");
        pressOn(ui, "When", Qt::Key_V);
        QVERIFY2(ui.bannerText().contains("Write it anyway?"), qPrintable(ui.bannerText()));
        QCOMPARE(ui.node("When").text(), "7");
        clickButton(ui.window(), "Write Anyway");
        waitForJobs();
        QCOMPARE(ui.node("When").text(), "-5");
        QVERIFY2(ui.bannerText().contains("years 1 to 9999"), qPrintable(ui.bannerText()));
        QVERIFY(!ui.bannerText().contains("anyway"));
    }

    void pastedTextDoesWhatTypingWould()
    {
        TestWindow ui;
        ui.openCopy(":/samples/adventure.sav");
        QApplication::clipboard()->setText("Alpha");
        pressOn(ui, "ObjectRecords/[Name=Enemy_1]/Name", Qt::Key_V);
        QVERIFY(ui.node("ObjectRecords/[Name=Enemy_2]/Data/Leader").text().ends_with(".Alpha"));

        ui.openBytes("span.sav", asBytes(wire::gvas(wire::structTag("Played", "Timespan", wire::i64(0)))));
        QApplication::clipboard()->setText("00:01:00");
        pressOn(ui, "Played", Qt::Key_V);
        QCOMPARE(ui.node("Played").text(), "600000000");
    }

    void pastesIntoEachSelectedObject()
    {
        TestWindow ui;
        Session* session = ui.openCopy(":/samples/adventure.sav");
        const QString record = "ObjectRecords/[Name=Enemy_%1]";
        const auto pasteIntoBoth = [&](Qt::KeyboardModifiers more) {
            session->selectObjects({ui.node(record.arg(1)).id(), ui.node(record.arg(7)).id()});
            waitForJobs();
            ui.click(ui.details(), ui.row(ui.details(), "Health"));
            ui.press(Qt::Key_V, Qt::ControlModifier | more);
            return ui.node(record.arg(1) + "/Data/Health").text() + ' '
                + ui.node(record.arg(7) + "/Data/Health").text();
        };
        QApplication::clipboard()->setText("3");
        QCOMPARE(pasteIntoBoth({}), "3 3");
        pressOn(ui, "ObjectRecords/[Name=Boss]/Data/Health", Qt::Key_C);
        QCOMPARE(pasteIntoBoth({}), "900 900");
        pressOn(ui, "PlayTime", Qt::Key_C);
        QCOMPARE(pasteIntoBoth(Qt::ShiftModifier), "5421.5 5421.5");
    }

    void pastesAScriptObjectWithItsChildren()
    {
        TestWindow ui;
        ui.openBytes("a.cs",
                     asBytes("new SimGroup(Camp) {\n   new Item(Axe) {\n      uses = \"3\";\n   };\n};\n"));
        ui.reveal("Camp");
        ui.trigger("copy");
        ui.openBytes("b.cs", asBytes("new SimGroup(World) {\n};\n"));
        ui.reveal("World");
        ui.trigger("paste");
        QCOMPARE(ui.node("World/Camp/Axe/uses").text(), "3");
    }
};

SW_TEST(ClipboardTest)
#include "clipboard_test.moc"

#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/hero_save.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;

class ScenarioDialogTest : public QObject {
    Q_OBJECT

    static void choose(TestWindow& ui, std::string_view scenario)
    {
        putFile(ui.scratchFile("test.scenario"), asBytes(scenario));
        ui.trigger("applyScenario");
        QTest::keyClicks(ui.find<QLineEdit>("scenarioFile"), ui.scratchFile("test.scenario"));
    }

    static QString previewRow(const TestWindow& ui, int row)
    {
        const QTreeWidgetItem* item = ui.find<QTreeWidget>("scenarioChanges")->topLevelItem(row);
        return item == nullptr ? QString() : item->text(1) + ' ' + item->text(2) + ' ' + item->text(3);
    }

private slots:
    void offersToWriteWhatTheGameWouldReject()
    {
        TestWindow ui;
        ui.openBytes("date.sav", asBytes(wire::gvas(wire::structTag("When", "DateTime", wire::i64(7)))));
        choose(ui, "set When = -5\n");
        QTRY_VERIFY(ui.find<QCheckBox>("scenarioForce")->isVisible());
        QVERIFY(!ui.find<QPushButton>("scenarioApply")->isEnabled());
        ui.find<QCheckBox>("scenarioForce")->click();
        QTRY_VERIFY(ui.find<QPushButton>("scenarioApply")->isEnabled());
        QTest::keyClick(ui.find<QDialog>("scenarioDialog"), Qt::Key_Return);
        QTRY_COMPARE(ui.node("When").text(), "-5");
    }

    void previewsThenAppliesAsOneStep()
    {
        TestWindow ui;
        Session* session = ui.openBytes("hero.sav", asBytes(heroSave()));
        choose(ui, "param gold = 5\nset Credits = ${gold}\nremove Party/[Name=Ann]\n");
        QTRY_COMPARE(previewRow(ui, 0), "Credits 100 5");
        QVERIFY(!session->isModified());

        QTest::keyClicks(ui.find<QComboBox>("parameter:gold"), "0");
        QVERIFY(!ui.find<QPushButton>("scenarioApply")->isEnabled());
        QTRY_COMPARE(previewRow(ui, 0), "Credits 100 50");
        QTest::keyClick(ui.find<QDialog>("scenarioDialog"), Qt::Key_Return);
        waitForJobs();
        QCOMPARE(ui.node("Credits").text(), "50");
        QCOMPARE(ui.node("Party").childCount(), 2U);

        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!session->isModified());
    }

    void namesTheFailingLineAndFollowsTheFile()
    {
        TestWindow ui;
        ui.openBytes("hero.sav", asBytes(heroSave()));
        choose(ui, "set Credits = 1\nset Credtis = 2\n");
        QTRY_COMPARE(ui.find<QLabel>("scenarioMessage")->text(),
                     "test.scenario:2: there is no Credtis; did you mean Credits?");
        QVERIFY(!ui.find<QPushButton>("scenarioApply")->isEnabled());

        putFile(ui.scratchFile("test.scenario"), asBytes("set Credits = 2\n"));
        QTRY_COMPARE(previewRow(ui, 0), "Credits 100 2");
    }

    void savesTheEditsAsAScenario()
    {
        TestWindow ui;
        Session* session = ui.openBytes("hero.sav", asBytes(heroSave()));
        QVERIFY(!ui.find<QAction>("saveEditsAsScenario")->isEnabled());
        session->edit(session->snapshot(), "Edit",
                      [id = ui.node("Party/0/Health").id()](Editor& editor) { return editor.set(id, "11"); });
        waitForJobs();

        const QString path = ui.scratchFile("edits.scenario");
        onNextDialog([&path](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
        ui.trigger("saveEditsAsScenario");
        QVERIFY(asText(contentsOf(path).view).find("set Party/[Name=Ann]/Health = 11\n")
                != std::string_view::npos);
    }
};

SW_TEST(ScenarioDialogTest)
#include "scenario_dialog_test.moc"

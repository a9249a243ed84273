#include "app/gui/editor/document_page.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSemaphore>
#include <QTreeView>

namespace sw::test {

class LifetimesTest : public QObject {
    Q_OBJECT

    static constexpr const char* gold = "ObjectRecords/[Name=Hero]/Data/Gold";

    static void readAgain(Session& session) { session.reset(*loadFile(session.path()), {}); }

private slots:
    void idsFromAnEarlierOpeningAreRefused()
    {
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/adventure.sav");
        const SnapshotPtr source = session.snapshot();
        const auto rob = [id = ui.node(gold).id()](Editor& editor) { return editor.set(id, "1"); };
        readAgain(session);
        QList<bool> outcomes;
        session.edit(source, "Rob", rob, [&](bool succeeded) { outcomes << succeeded; });
        waitForJobs();
        QCOMPARE(outcomes, QList<bool>{false});
        QVERIFY(!session.isModified());
        QVERIFY(ui.bannerText().contains("read again"));
    }

    void aReloadDuringADialogEditsNothing()
    {
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/adventure.sav");
        ui.reveal("ObjectRecords/[Name=Hero]");
        onNextDialog([&](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Villain");
            dynamic_cast<QDialog&>(dialog).accept();
            // A tab rejects its own dialogs on a reload. This one escapes that, and must still be refused.
            dialog.setParent(nullptr);
            readAgain(session);
        });
        ui.trigger("rename");
        QTRY_VERIFY(ui.bannerText().contains("read again"));
        QVERIFY(!session.isModified());
    }

    void aReloadEndsMenusAndCellEditors()
    {
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/adventure.sav");
        ui.reveal(gold);
        ui.click(ui.details(), TestWindow::row(ui.details(), "Gold", 1));
        ui.type("7");
        QVERIFY(DocumentPage::of(&session)->details().isEditing());
        readAgain(session);
        ui.press(Qt::Key_Return);
        QVERIFY(!session.isModified());

        QMenu menu(&ui.window());
        menu.addAction("Remove");
        menu.popup({});
        readAgain(session);
        QVERIFY(!menu.isVisible());
    }

    void aTabOutlastsItsDialog()
    {
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/adventure.sav");
        session.edit(session.snapshot(), "Rob",
                     [id = ui.node(gold).id()](Editor& editor) { return editor.set(id, "1"); });
        waitForJobs();
        onNextDialog([](QWidget& question) { clickButton(question, "Save"); });
        ui.find<QAction>("closeTab")->trigger();
        {
            QDialog dialog(&ui.window());
            dialog.open();
            waitForJobs();
            QTest::qWait(100);
            QCOMPARE(ui->sessions().size(), 1);
        }
        QTRY_VERIFY(ui->sessions().isEmpty());
    }

    void aDroppedEditStopsItsWork()
    {
        TestWindow ui;
        Session& session = *ui.openCopy(":/samples/adventure.sav");
        const auto gate = std::make_shared<QSemaphore>();
        Status outcome;
        session.edit(session.snapshot(), "Rob", [gate, &outcome, id = ui.node(gold).id()](Editor& editor) {
            gate->acquire();
            return outcome = editor.set(id, "1");
        });
        readAgain(session);
        gate->release();
        waitForJobs();
        QVERIFY(!outcome && outcome.error().code() == ErrorCode::Cancelled);
    }
};

SW_TEST(LifetimesTest)

} // namespace sw::test

#include "lifetimes_test.moc"

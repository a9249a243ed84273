#include "app/gui/diff/comparisons.h"
#include "app/gui/slots/backups_panel.h"
#include "app/gui/slots/save_list.h"
#include "model/verbs/verbs.h"
#include "tests/gui/support/test_window.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

namespace sw::test {

class SlotsTest : public QObject {
    Q_OBJECT

    const QByteArray m_own = sampleBytes("adventure.sav");
    const QByteArray m_test = sampleBytes("adventure-later.sav");
    QTemporaryDir m_home;
    QString m_slot = m_home.filePath("Lanternvale/Saved/SaveGames/Slot1.sav");

private slots:
    void init()
    {
        qputenv("HOME", QFile::encodeName(m_home.path()));
        qputenv("LOCALAPPDATA", QFile::encodeName(m_home.path()));
        QVERIFY(QDir().mkpath(QFileInfo(m_slot).path()));
        writeAsGame(m_slot, m_own);
    }

    void theStartPageOpensASaveFromTheUsualFolders()
    {
        TestWindow app;
        auto* list = app.find<SaveList>("usualSaves");
        QTRY_COMPARE(list->currentSave(), m_slot);
        QCOMPARE(list->topLevelItem(0)->text(0), "Lanternvale");
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_VERIFY(app->sessionOf(m_slot));
    }

    void putsATestSaveInTheSlotAndGetsMyOwnBackAfterARestart()
    {
        {
            TestWindow app;
            QVERIFY(app.openBytes("boss-fight.sav", viewOf(m_test)));
            onNextDialog([](QWidget& dialog) {
                waitForJobs();
                clickButton(dialog, "Put in Slot");
            });
            app.trigger("putInSlot");
            QTRY_VERIFY(app.bannerText().contains("Slot1.sav holds a test save"));
            QCOMPARE(bytesIn(m_slot), m_test);
        }
        TestWindow app;
        QTRY_VERIFY(app.bannerText().contains("Slot1.sav holds a test save"));
        clickButton(app.window(), "Get My Own Back");
        QTRY_COMPARE(bytesIn(m_slot), m_own);
        waitForJobs();
        QCOMPARE(app.bannerText(), QString());
    }

    void listsComparesAndRestoresABackup()
    {
        TestWindow app;
        Session* session = app.openBytes("Slot.sav", viewOf(m_own));
        app.press(Qt::Key_8, Qt::ControlModifier);
        const QString gold = "ObjectRecords/[Name=Hero]/Data/Gold";
        session->edit(session->snapshot(), "Rob",
                      [id = app.node(gold).id()](Editor& editor) { return verbs::set(editor, id, "0"); });
        app->save(*session);
        const auto* list = app.find<QTreeWidget>("backupList");
        QTRY_COMPARE(list->topLevelItemCount(), 1);

        auto* panel = app.find<BackupsPanel>({});
        clickButton(*panel, "Compare");
        QTRY_VERIFY(Comparisons::of(app.window()).current());
        QCOMPARE(Comparisons::of(app.window()).current()->changes().size(), 1U);

        app->activate(*session);
        waitForJobs();
        clickButton(*panel, "Restore");
        QTRY_COMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(bytesIn(session->path()), m_own);
        QTRY_COMPARE(app.node(gold).text(), std::string("1250"));
    }
};

SW_TEST(SlotsTest)

} // namespace sw::test

#include "slots_test.moc"

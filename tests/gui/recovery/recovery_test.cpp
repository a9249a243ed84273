#include "model/document/version_store.h"
#include "model/verbs/verbs.h"
#include "tests/gui/support/test_window.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace sw::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr auto bossHealth = "ObjectRecords/[Name=Boss]/Data/Health";
    static constexpr auto heroGold = "ObjectRecords/[Name=Hero]/Data/Gold";
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("Slot.sav");

    static bool hasJournal()
    {
        return QDirIterator(dataFolder("recovery"), {"journal.txt"}, QDir::Files,
                            QDirIterator::Subdirectories)
            .hasNext();
    }

    static QByteArray journalText()
    {
        QDirIterator journals(dataFolder("recovery"), {"journal.txt"}, QDir::Files,
                              QDirIterator::Subdirectories);
        return journals.hasNext() ? bytesIn(journals.next()) : QByteArray();
    }

    void openAndEdit(TestWindow& app) const
    {
        app->open(m_path);
        QTRY_VERIFY(app->current());
        app->current()->edit(
            app->current()->snapshot(), "Weaken",
            [id = app.node(bossHealth).id()](Editor& editor) { return verbs::set(editor, id, "5"); });
        QTRY_VERIFY(hasJournal());
        waitForJobs();
    }

    /// The window goes without being closed, as in a crash.
    void editAndCrash() const
    {
        TestWindow app;
        openAndEdit(app);
    }

private slots:
    void init()
    {
        QDir(dataFolder("recovery")).removeRecursively();
        writeAsGame(m_path, sampleBytes("adventure.sav"));
    }

    void offersUnsavedEditsBackUntilTheyAreSaved()
    {
        editAndCrash();
        TestWindow app;
        QTRY_VERIFY(app.bannerText().contains("unsaved edits to Slot.sav"));
        clickButton(app.window(), "Recover");
        QTRY_VERIFY(app->current() && app->current()->isModified());
        QCOMPARE(app.node(bossHealth).text(), std::string("5"));
        QVERIFY2(hasJournal(), "a second crash must lose nothing either");

        app->save(*app->current());
        QTRY_VERIFY(!hasJournal());
        QVERIFY(bytesIn(m_path) != sampleBytes("adventure.sav"));
    }

    void recoversThoughTheGameRewroteTheFile()
    {
        editAndCrash();
        writeAsGame(m_path, sampleBytes("adventure-later.sav"));
        TestWindow app;
        QTRY_VERIFY(app.bannerText().contains("unsaved edits"));
        clickButton(app.window(), "Recover");
        QTRY_VERIFY(app.bannerText().contains("has changed Slot.sav"));
        QCOMPARE(app.node(heroGold).text(), std::string("1250"));

        clickButton(app.window(), "Reload and Replay");
        QTRY_COMPARE(app.node(heroGold).text(), std::string("1622"));
        QTRY_COMPARE(app.node(bossHealth).text(), std::string("5"));
    }

    void recordsOnlyWhatASlowSaveLeftUnsaved()
    {
        TestWindow app;
        openAndEdit(app);
        Session& session = *app->current();
        const SnapshotPtr written = session.snapshot();
        session.edit(session.snapshot(), "Rob",
                     [id = app.node(heroGold).id()](Editor& editor) { return verbs::set(editor, id, "0"); });
        QTRY_VERIFY(journalText().contains("Gold"));
        waitForJobs();
        QVERIFY(journalText().contains("Health"));

        const Result<SavedFile> file = saveFile(*written, m_path, {});
        SW_VERIFY_OK(file);
        session.markSaved({written, m_path, file->stamp});
        QTRY_VERIFY(journalText().contains("Gold") && !journalText().contains("Health"));
    }

    void discardingForgetsThem()
    {
        editAndCrash();
        TestWindow app;
        QTRY_VERIFY(app.bannerText().contains("unsaved edits"));
        clickButton(app.window(), "Discard");
        QTRY_VERIFY(!hasJournal());
    }

    void editsThatWereUndoneOrGivenUpAreNotOffered()
    {
        TestWindow app;
        openAndEdit(app);
        app->current()->undoStack().undo();
        QVERIFY(!hasJournal());
        app->current()->undoStack().redo();
        QTRY_VERIFY(hasJournal());

        onNextDialog([](QWidget& question) { clickButton(question, "Discard"); });
        app->close();
        QTRY_VERIFY(!hasJournal());
    }
};

SW_TEST(RecoveryTest)

} // namespace sw::test

#include "recovery_test.moc"

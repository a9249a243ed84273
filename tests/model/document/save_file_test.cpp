#include "model/document/backups.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

namespace sw::test {

class SaveFileTest : public QObject {
    Q_OBJECT

private slots:
    void replacesTheFileAndKeepsABackupElsewhere_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << "Slot.sav";
        QTest::newRow("not ASCII") << "Spielstände 存档 🎮.sav";
        QTest::newRow("like a template") << "XXXXXX %1.sav";
        QTest::newRow("hidden") << ".sav";
        QTest::newRow("long") << QString(80, QChar(u'存')) + ".sav";
    }

    void replacesTheFileAndKeepsABackupElsewhere()
    {
        QFETCH(QString, name);
        const ScratchSave save(name);
        const auto saved = saveFile(*save.edited, save.path, {.expected = save.loaded.stamp});
        SW_VERIFY_OK(saved);
        QVERIFY(save.before != save.after);
        QCOMPARE(bytesIn(save.path), save.after);
        QVERIFY(saved->stamp == FileStamp::of(save.path));
        QCOMPARE(save.entries(), QStringList{name});
        QCOMPARE(bytesIn(saved->backupPath), save.before);

        const std::vector<Version> backups = backupStore().versionsOf(save.path);
        QCOMPARE(backups.size(), 1U);
        QCOMPARE(backups[0].path, saved->backupPath);
    }

    void aNewFileNeedsNoBackup()
    {
        const ScratchSave save;
        const auto saved = saveFile(*save.edited, save.folder.filePath("New.sav"));
        SW_VERIFY_OK(saved);
        QCOMPARE(saved->backupPath, QString());
        QCOMPARE(bytesIn(save.folder.filePath("New.sav")), save.after);
    }

    void refusesWhatIsNoPlaceForAFile()
    {
        const ScratchSave save;
        SW_VERIFY_REFUSED(saveFile(*save.edited, save.folder.path()), "is a folder");
        SW_VERIFY_REFUSED(saveFile(*save.edited, save.folder.filePath("no/Slot.sav")), "does not exist");
        SW_VERIFY_REFUSED(saveFile(*save.edited, QString()), "name is empty");
    }

    void refusesAFileThatTheGameRewrote_data()
    {
        QTest::addColumn<int>("step");
        QTest::newRow("before saving") << -1;
        QTest::newRow("while encoding") << int(SaveStep::Encoded);
        QTest::newRow("while writing") << int(SaveStep::Staged);
        QTest::newRow("at the last moment") << int(SaveStep::BackedUp);
    }

    void refusesAFileThatTheGameRewrote()
    {
        QFETCH(int, step);
        const ScratchSave save;
        const QByteArray games(save.before.size(), 'g');
        const auto rewrite = [&](SaveStep now) {
            if (int(now) == step)
                writeAsGame(save.path, games);
        };
        if (step < 0)
            writeAsGame(save.path, games);
        const auto saved =
            saveFile(*save.edited, save.path, {.expected = save.loaded.stamp, .onStep = rewrite});
        SW_VERIFY_REFUSED(saved, "another program has changed");
        QVERIFY(isChangedOnDisk(saved.error()));
        QCOMPARE(bytesIn(save.path), games);
        QCOMPARE(save.entries(), QStringList{"Slot.sav"});
        QVERIFY(backupStore().versionsOf(save.path).empty());
    }

    void overwritingBacksUpWhatTheGameWroteMeanwhile()
    {
        const ScratchSave save;
        bool rewritten = false;
        const auto rewrite = [&](SaveStep step) {
            if (step == SaveStep::BackedUp && !std::exchange(rewritten, true))
                writeAsGame(save.path, "the game's");
        };
        const auto saved = saveFile(*save.edited, save.path, {.onStep = rewrite});
        SW_VERIFY_OK(saved);
        QCOMPARE(bytesIn(save.path), save.after);
        QCOMPARE(bytesIn(saved->backupPath), "the game's");
    }

    void cancellingLeavesTheOldFile()
    {
        const ScratchSave save;
        Progress progress;
        const auto cancel = [&](SaveStep) { progress.cancel(); };
        SW_VERIFY_REFUSED(
            saveFile(*save.edited, save.path, {.options = {.progress = &progress}, .onStep = cancel}),
            "cancelled");
        QCOMPARE(bytesIn(save.path), save.before);
    }

    void readsALargeFileInParts()
    {
        const QTemporaryDir folder;
        Bytes bytes((std::size_t{17} << 20) + 3);
        for (std::size_t at = 0; at + sizeof at <= bytes.size(); at += sizeof at)
            store(&bytes[at], at);
        store(&bytes[bytes.size() - 4], std::uint32_t{0xC0FFEE11});
        SW_VERIFY_OK(writeFile(folder.filePath("large"), bytes));
        const auto read = readFile(folder.filePath("large"));
        SW_VERIFY_OK(read);
        QVERIFY(sameBytes(read->view, bytes));
    }

    void saysWhyAFileCannotBeRead()
    {
        const ScratchSave save;
        SW_VERIFY_REFUSED(readFile(save.folder.filePath("Gone.sav")), "Gone.sav: there is no such file");
        SW_VERIFY_REFUSED(readFile(save.folder.path()), "is a folder");
        SW_VERIFY_REFUSED(readFile(save.path, {.payloadBytes = 100}), "limit of 100 bytes");
        writeAsGame(save.path, {});
        QVERIFY(readFile(save.path)->view.empty());
    }
};

SW_TEST(SaveFileTest)

} // namespace sw::test

#include "save_file_test.moc"

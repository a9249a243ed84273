#include "model/document/backups.h"
#include "model/document/file_lock.h"
#include "model/history/save_slot.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

#include <future>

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

    void refusesARewriteThatKeptSizeAndTime()
    {
        const ScratchSave save;
        const auto rewriteUnseen = [&](const QByteArray& bytes, const FileStamp& stamp) {
            QFile file(save.path);
            return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) > 0
                && file.setFileTime(stamp.modified, QFileDevice::FileModificationTime)
                && FileStamp::of(save.path) == stamp;
        };
        QVERIFY(rewriteUnseen(save.after, save.loaded.stamp));
        SW_VERIFY_REFUSED(saveFile(*save.edited, save.path, {.expected = save.loaded.stamp}), "has changed");

        const auto saved = saveFile(*save.edited, save.path);
        QVERIFY(saved && rewriteUnseen(save.before, saved->stamp));
        SW_VERIFY_REFUSED(saveFile(*save.edited, save.path, {.expected = saved->stamp}), "has changed");
    }

    void everyWriterWaitsForTheLock()
    {
        const ScratchSave save;
        const Version backup =
            *backupStore().keep(save.path, viewOf(save.after), QDateTime::currentDateTimeUtc());
        const std::function<bool()> writers[]{[&] { return saveFile(*save.edited, save.path).ok(); },
                                              [&] { return putInSlot(*save.edited, save.path).ok(); },
                                              [&] { return restoreVersion(backup).ok(); }};
        for (const std::function<bool()>& write : writers) {
            writeAsGame(save.path, save.before);
            std::future<bool> written;
            {
                FileLock lock(save.path);
                SW_VERIFY_OK(lock.acquire());
                written = std::async(std::launch::async, write);
                QVERIFY(written.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout);
                QCOMPARE(bytesIn(save.path), save.before);
            }
            QVERIFY(written.get());
            QCOMPARE(bytesIn(save.path), save.after);
        }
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

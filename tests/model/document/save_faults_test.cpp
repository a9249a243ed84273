#include "model/document/backups.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <csignal>
#include <future>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace sw::test {

/// Faults that only a POSIX system lets a test cause.
class SaveFaultsTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_UNIX
    static constexpr uid_t nobody = 65534;

    /// Runs `work` in a process of its own, and gives the text of its error or of how it died.
    static QString inChild(const std::function<Result<SavedFile>()>& work)
    {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            return "no pipe";
        const pid_t child = fork();
        if (child == 0) {
            const auto outcome = work();
            const std::string text = outcome ? "saved" : outcome.error().text();
            _exit(write(ends[1], text.data(), text.size()) < 0 ? 1 : 0);
        }
        close(ends[1]);
        QFile answer;
        answer.open(ends[0], QIODevice::ReadOnly, QFileDevice::AutoCloseHandle);
        const QString text = QString::fromUtf8(answer.readAll());
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status) ? "killed" : text;
    }

    /// Permissions do not bind root.
    static void becomeOrdinaryUser()
    {
        if (geteuid() == 0 && setuid(nobody) != 0)
            _exit(1);
    }

    static void limitFileSize(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

    static void setMode(const QString& path, mode_t mode)
    {
        QCOMPARE(chmod(QFile::encodeName(path), mode), 0);
    }

    static struct stat statusOf(const QString& path)
    {
        struct stat status {};
        stat(QFile::encodeName(path), &status);
        return status;
    }

private slots:
    void aFullDiskLeavesTheOldFile()
    {
        const ScratchSave save;
        const QString outcome = inChild([&] {
            limitFileSize(1000);
            return saveFile(*save.edited, save.path);
        });
        QVERIFY2(outcome.contains("Slot.sav: cannot write the file: File too large"), qPrintable(outcome));
        QCOMPARE(bytesIn(save.path), save.before);
        QCOMPARE(save.entries(), QStringList{"Slot.sav"});
        QVERIFY(backupStore().versionsOf(save.path).empty());
    }

    void noRoomForTheBackupRefusesTheSave()
    {
        const ScratchSave save;
        const QString outcome = inChild([&] {
            limitFileSize(1000);
            return replaceFile(save.path, asBytes("small enough"));
        });
        QVERIFY2(outcome.contains("no backup could be made"), qPrintable(outcome));
        QCOMPARE(bytesIn(save.path), save.before);
        QVERIFY(backupStore().versionsOf(save.path).empty());
    }

    void saysWhatIsReadOnly_data()
    {
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<int>("fileMode");
        QTest::addColumn<QString>("message");
        QTest::newRow("folder") << 0555 << 0666 << "the folder .* is read-only";
        QTest::newRow("file") << 0777 << 0444 << "the file is read-only";
    }

    void saysWhatIsReadOnly()
    {
        QFETCH(int, folderMode);
        QFETCH(int, fileMode);
        QFETCH(QString, message);
        const ScratchSave save;
        setMode(save.path, fileMode);
        setMode(save.folder.path(), folderMode);
        const QString outcome = inChild([&] {
            becomeOrdinaryUser();
            return saveFile(*save.edited, save.path);
        });
        setMode(save.folder.path(), 0700);
        QVERIFY2(outcome.contains(QRegularExpression(message)), qPrintable(outcome));
        QCOMPARE(bytesIn(save.path), save.before);
    }

    void aKilledProcessLeavesAWholeFile_data()
    {
        QTest::addColumn<int>("step");
        QTest::newRow("encoded") << int(SaveStep::Encoded);
        QTest::newRow("staged") << int(SaveStep::Staged);
        QTest::newRow("backed up") << int(SaveStep::BackedUp);
        QTest::newRow("replaced") << int(SaveStep::Replaced);
    }

    void aKilledProcessLeavesAWholeFile()
    {
        QFETCH(int, step);
        const ScratchSave save;
        setMode(save.path, 0640);
        const auto die = [&](SaveStep now) {
            if (int(now) == step)
                std::raise(SIGKILL);
        };
        QCOMPARE(inChild([&] { return saveFile(*save.edited, save.path, {.onStep = die}); }), "killed");
        QCOMPARE(bytesIn(save.path), step == int(SaveStep::Replaced) ? save.after : save.before);
        QCOMPARE(statusOf(save.path).st_mode & 0777, 0640U);

        const std::vector<Version> backups = backupStore().versionsOf(save.path);
        QVERIFY(step < int(SaveStep::BackedUp) || !backups.empty());
        for (const Version& backup : backups)
            QCOMPARE(bytesIn(backup.path), save.before);
        SW_VERIFY_OK(saveFile(*save.edited, save.path));
    }

    void aProcessKilledInTheMiddleOfAWriteLeavesTheOldFile()
    {
        const ScratchSave save;
        const QString outcome = inChild([&] {
            limitFileSize(1000);
            std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
            return saveFile(*save.edited, save.path);
        });
        QCOMPARE(outcome, "killed");
        QCOMPARE(bytesIn(save.path), save.before);
        QVERIFY(backupStore().versionsOf(save.path).empty());
    }

    void keepsModeAndOwner()
    {
        const ScratchSave save;
        const uid_t owner = geteuid() == 0 ? nobody : geteuid();
        QCOMPARE(chown(QFile::encodeName(save.path), owner, static_cast<gid_t>(-1)), 0);
        setMode(save.path, 0604);
        SW_VERIFY_OK(saveFile(*save.edited, save.path));
        QCOMPARE(statusOf(save.path).st_mode & 0777, 0604U);
        QCOMPARE(statusOf(save.path).st_uid, owner);
    }

    void writesThroughSymbolicLinks()
    {
        const ScratchSave save;
        const QTemporaryDir elsewhere;
        const QString link = elsewhere.filePath("Link.sav");
        QVERIFY(QFile::link(save.path, elsewhere.filePath("Middle")) && QFile::link("Middle", link));
        SW_VERIFY_OK(saveFile(*save.edited, link, {.expected = loadFile(link)->stamp}));
        QVERIFY(QFileInfo(link).isSymbolicLink());
        QCOMPARE(bytesIn(save.path), save.after);
        QCOMPARE(backupStore().versionsOf(save.path).size(), 1U);

        QVERIFY(QFile::remove(save.path));
        SW_VERIFY_OK(saveFile(*save.edited, link));
        QVERIFY(QFileInfo(link).isSymbolicLink());
        QCOMPARE(bytesIn(save.path), save.after);

        const QString loop = elsewhere.filePath("Loop");
        QVERIFY(QFile::link("Loop", loop));
        SW_VERIFY_REFUSED(saveFile(*save.edited, loop), "circle");
    }

    void aPipeIsWrittenToAndNotReplaced()
    {
        const ScratchSave save;
        const QString path = save.folder.filePath("pipe");
        QCOMPARE(mkfifo(QFile::encodeName(path), 0600), 0);
        auto reading = std::async(std::launch::async, [&] { return readFile(path); });
        SW_VERIFY_OK(saveFile(*save.edited, path));
        QVERIFY(sameBytes(reading.get()->view, viewOf(save.after)));
        QVERIFY(S_ISFIFO(statusOf(path).st_mode));
    }
#endif
};

SW_TEST(SaveFaultsTest)

} // namespace sw::test

#include "save_faults_test.moc"

#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QThread>
#include <thread>

namespace sw::test::wire {

class WindowsFilesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
#ifndef Q_OS_WIN
        QSKIP("these are Windows' rules for files");
#endif
    }

    void aFileThatIsHeldOpenIsAwaitedThenLeftAlone()
    {
        const CliFolder folder;
        folder.put("a.sav", gvas(intTag("Gold", 1)));
        QFile held(folder.path("a.sav"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const CliRun refused = folder.run({"set", "a.sav", "Gold=2", "--in-place"});
        SW_VERIFY_EXIT(refused, 2);
        QVERIFY2(refused.err.contains("another program has the file open"), qPrintable(refused.err));
        QCOMPARE(QDir(folder.path({})).entryList(QDir::Files), QStringList("a.sav"));

        const std::jthread scanner([&held] {
            QThread::msleep(700);
            held.close();
        });
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Gold=3", "--in-place"}), 0);
        QCOMPARE(folder.get("a.sav", "Gold"), "3");
    }

    void aReservedNameIsRefused()
    {
        const CliFolder folder;
        folder.put("a.sav", gvas(intTag("Gold", 1)));
        for (const char* name : {"aux.sav", "COM1.sav", "a.sav:hidden"})
            SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Gold=2", "-o", name}), 2);
    }

    void namesThatDifferInCaseAreOneFile()
    {
        const CliFolder folder;
        folder.put("Größe.sav", gvas(intTag("Gold", 1)));
        SW_VERIFY_EXIT(folder.run({"set", "Größe.sav", "Gold=2", "-o", "größe.SAV"}), 0);
        QCOMPARE(folder.run({"backups", "Größe.sav"}).lines().size(), 1);
        folder.put("one/Slot.sav", gvas(intTag("Gold", 1)));
        folder.put("two/SLOT.SAV", gvas(intTag("Gold", 1)));
        SW_VERIFY_EXIT(folder.run({"diff", "one", "two"}), 0);
    }
};

SW_TEST(WindowsFilesTest)

} // namespace sw::test::wire

#include "windows_files_test.moc"

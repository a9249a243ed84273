#include "tests/cli/support/cli.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace sw::test::wire {

/// Small files that ask for a great deal, opened under caps on memory and processor time.
class HostileFilesTest : public QObject {
    Q_OBJECT

    static CliRun openCapped(const Data& file, const QStringList& options = {})
    {
        const CliFolder folder;
        folder.put("hostile.sav", file);
        QProcess process;
        process.setEnvironment({"LC_ALL=C.UTF-8"});
        process.start("/bin/sh",
                      QStringList{"-c", R"(ulimit -d 200000 && ulimit -t 20 && exec "$0" "$@")",
                                  qEnvironmentVariable("SAVEWRIGHT_CLI"), "info", "--json",
                                  folder.path("hostile.sav")}
                          + options);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static Data zlibOfZeros(qsizetype size)
    {
        constexpr qsizetype qtLengthPrefix = 4;
        return qCompress(QByteArray(size, '\0')).mid(qtLengthPrefix).toStdString();
    }

    static Data chunkBomb(int mebibytes)
    {
        const Data packed = zlibOfZeros(1 << 20);
        const Data sizes = i64(static_cast<std::int64_t>(packed.size())) + i64(1 << 20);
        const Data chunk = hex("c1832a9e 00000000") + i64(1 << 20) + sizes + sizes + packed;
        Data file;
        for (int count = 0; count < mebibytes; ++count)
            file += chunk;
        return file;
    }

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("the caps need Linux");
#endif
    }

    void aBombIsRefusedBeforeItIsInflated()
    {
        const CliRun run = openCapped(chunkBomb(3000));
        SW_VERIFY_EXIT(run, 2);
        QVERIFY(run.err.contains("which is the limit"));
    }

    void aStreamOfUnknownSizeStopsAtTheLimit()
    {
        const CliRun run = openCapped("HEAD" + zlibOfZeros(220'000'000), {"--max-payload", "20000000"});
        SW_VERIFY_EXIT(run, 2);
        QVERIFY(run.err.contains("more than 20000000 bytes"));
    }

    void runningOutOfMemoryIsAnError()
    {
        const CliRun run = openCapped(chunkBomb(900));
        SW_VERIFY_EXIT(run, 2);
        QVERIFY(run.err.contains("not enough memory"));
    }

    void falseSizesAllocateNothing()
    {
        for (const Data& file :
             {i32(900'000'000) + i32(900'000'000) + "PlZ2" + storedZlib(storedZlib(gvas({}))),
              gvas(structArrayTag("A", "Vector", 2'000'000'000, f32(1))),
              gvas(mapTag("M", "Struct", "Struct", 2'000'000'000, Data(64, '\1')))})
            SW_VERIFY_EXIT(openCapped(file), 0);
    }

    void deepNestingIsRefused()
    {
        Data text;
        for (int level = 0; level < 100'000; ++level)
            text += i32(0) + u8(10);
        const CliRun run = openCapped(gvas(tag("T", "Text", text)));
        SW_VERIFY_EXIT(run, 2);
        QVERIFY(run.err.contains("levels deep"));
    }

    void manyMapsThatFitNoGuessStayNearLinear()
    {
        Data maps;
        for (int number = 0; number < 3000; ++number)
            maps += mapTag("M" + std::to_string(number), "Struct", "Struct", 9, Data(101, '\1'));
        SW_VERIFY_EXIT(openCapped(gvas(maps)), 0);
    }
};

SW_TEST(HostileFilesTest)

} // namespace sw::test::wire

#include "hostile_files_test.moc"

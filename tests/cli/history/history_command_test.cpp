#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test {

class HistoryCommandTest : public QObject {
    Q_OBJECT

    static CliRun history(const QStringList& arguments)
    {
        return runCli(QStringList{"history"} + arguments, projectFile("resources/samples"));
    }

private slots:
    void printsTheValueOfEachFileInTheOrderGiven()
    {
        const CliRun run =
            history({"ObjectRecords/[Name=Hero]/Data/Gold", "adventure-later.sav", "adventure.sav"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out, "adventure-later.sav\t1622\nadventure.sav\t1250\n");
    }

    void jsonHasNullForAbsentAndAnArrayForSeveral()
    {
        const CliRun run =
            history({"**/bLit", "torque.sav", "adventure.sav", "adventure-later.sav", "--json"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(QString(run.out).remove(' '),
                 "{\"file\":\"torque.sav\",\"value\":null}\n{\"file\":\"adventure.sav\",\"value\":true}\n"
                 "{\"file\":\"adventure-later.sav\",\"value\":[true,true]}\n");
    }

    void aPathThatIsNowhereSuggestsTheNearest()
    {
        const CliRun run = history({"PlayTim", "adventure.sav", "adventure-later.sav"});
        SW_VERIFY_EXIT(run, 1);
        QVERIFY2(run.err.contains("PlayTime"), qPrintable(run.err));
    }

    void anUnreadableFileFailsButTheRestArePrinted()
    {
        const CliRun run = history({"PlayTime", "gone.sav", "adventure.sav"});
        SW_VERIFY_EXIT(run, 2);
        QCOMPARE(run.out, "adventure.sav\t5421.5\n");
        QVERIFY(run.err.contains("gone.sav"));
    }
};

SW_TEST(HistoryCommandTest)

} // namespace sw::test

#include "history_command_test.moc"

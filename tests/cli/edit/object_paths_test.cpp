#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

class CliObjectPathsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliFolder> m_folder;

    CliRun run(const QString& line) const { return m_folder->run(line.split(u' ')); }

private slots:
    void init()
    {
        m_folder = std::make_unique<CliFolder>();
        m_folder->put("a.sav", asText(contentsOf(projectFile("resources/samples/adventure.sav")).view));
    }

    void everyCommandTakesThem()
    {
        SW_VERIFY_EXIT(run("put a.sav @object[Chest_2.Loot]/Data/Gold=777 -o b.sav"), 0);
        QCOMPARE(run("get b.sav ObjectRecords/27/Data/Gold").out, "777\n");
        QCOMPARE(run("history @object[Chest_2.Loot]/Data/Gold a.sav b.sav").out, "a.sav\t120\nb.sav\t777\n");
        QVERIFY(run("list b.sav @object[Chest_2.Loot]").out.contains("777"));
        QCOMPARE(run("table b.sav @class[BP_Chest]").lines().size(), 6);
        QVERIFY(run("diff a.sav b.sav").out.contains("@object[Chest_2.Loot]/Data/Gold"));
        SW_VERIFY_EXIT(run("set a.sav @object[Loot]/Data/Gold=1 -o c.sav"), 2);
        QVERIFY(!m_folder->has("c.sav"));
    }

    void historyFollowsARenumberedObjectBothWays()
    {
        for (const char* number : {"1", "2", "3"})
            SW_VERIFY_EXIT(
                run(QString("rename a.sav @object[Hero] Hero_C_214748000%1 -o %1.sav").arg(number)), 0);
        QCOMPARE(run("history @object[Hero_C_2147480002]/Data/Gold 1.sav 2.sav 3.sav").out,
                 "1.sav\t1250\n2.sav\t1250\n3.sav\t1250\n");
    }

    void putAddsWhatIsAbsent()
    {
        SW_VERIFY_EXIT(run("put a.sav @object[Hero]/Data/Luck=3 --type Int --in-place"), 0);
        SW_VERIFY_EXIT(run("put a.sav @object[Hero]/Data/Luck=4 --type Int --in-place"), 0);
        QCOMPARE(run("get a.sav @object[Hero]/Data/Luck").out, "4\n");
    }

    void aGlobHidesChanges()
    {
        SW_VERIFY_EXIT(run("set a.sav @object[Hero]/Data/Gold=1 -o b.sav"), 0);
        SW_VERIFY_EXIT(run("diff a.sav b.sav --ignore **/Gol*"), 0);
        SW_VERIFY_EXIT(run("diff a.sav b.sav --ignore **/Heal*"), 1);
    }
};

SW_TEST(CliObjectPathsTest)

#include "object_paths_test.moc"

#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

namespace sw::test {

class ObjectCommandsTest : public QObject {
    Q_OBJECT

    QString m_sample = projectFile("resources/samples/adventure.sav");

private slots:
    void objectsListsRecordsInFileOrder()
    {
        const CliRun run = runCli({"objects", m_sample, "--json"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.jsonLines().value(0),
                 QJsonObject({{"path", "ObjectRecords/0"},
                              {"name", "Hero"},
                              {"class", "/Game/Blueprints/BP_Player.BP_Player_C"},
                              {"outer", QJsonValue::Null}}));
        QCOMPARE(run.jsonLines().value(3)["outer"].toString(), "Equipment");
        QCOMPARE(runCli({"objects", m_sample}).lines().value(3),
                 "    Enchantment: Enchantment  # ObjectRecords/3");
    }

    void checkTellsErrorsFromUnreadableFiles()
    {
        const CliFolder folder;
        SW_VERIFY_EXIT(folder.run({"check", m_sample}), 0);
        SW_VERIFY_EXIT(folder.run({"set", m_sample, "ObjectRecords/1/OuterID=900", "-o", "bad.sav"}), 0);
        const CliRun run = folder.run({"check", "--json", m_sample, "bad.sav"});
        SW_VERIFY_EXIT(run, 1);
        QCOMPARE(run.lines().size(), 1);
        const QJsonObject problem = run.jsonLines().front();
        QCOMPARE(problem["file"].toString() + ' ' + problem["path"].toString() + ' '
                     + problem["severity"].toString(),
                 "bad.sav ObjectRecords/1/OuterID error");

        const CliRun partly = folder.run({"check", "missing.sav", "bad.sav"});
        SW_VERIFY_EXIT(partly, 2);
        QVERIFY(
            partly.out.startsWith("bad.sav: ObjectRecords/1/OuterID: error: the outer of Stats is missing"));
    }

    void findPrintsPaths()
    {
        const CliRun run = runCli({"find", m_sample, "goldring"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(runCli({"get", m_sample, run.lines().value(0)}).out, "GoldRing\n");
        QCOMPARE(runCli({"find", m_sample, "^BP_Boss", "--regex", "--in", "classes"}).out,
                 "ObjectRecords/4\n");
        SW_VERIFY_EXIT(runCli({"find", m_sample, "platinum"}), 1);
        SW_VERIFY_EXIT(runCli({"find", m_sample, "(", "--regex"}), 2);
        SW_VERIFY_EXIT(runCli({"find", m_sample, "x", "--in", "bytes"}), 2);
    }

    void tablePrintsCsvWithoutFormulas()
    {
        const CliFolder folder;
        const wire::Data first =
            wire::stringTag("Name", "=cmd(),x") + wire::intTag("Count", -2) + wire::none();
        const wire::Data second =
            wire::structTag("At", "IntPoint", wire::i32(3) + wire::i32(4)) + wire::none();
        folder.put("a.sav", wire::gvas(wire::structArrayTag("Items", "Item", 2, first + second)));
        const CliRun run = folder.run({"table", "a.sav", "Items"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out, "Name,Count,At/X,At/Y\n\"'=cmd(),x\",-2,,\n,,3,4\n");
        SW_VERIFY_EXIT(folder.run({"table", "a.sav", "Itmes"}), 1);
        SW_VERIFY_EXIT(folder.run({"table", "a.sav", "Items", "--where", "Cuont<1"}), 2);
        SW_VERIFY_EXIT(folder.run({"table", "a.sav", "Items/0/Count"}), 2);
    }

    void tableNamesScriptObjects()
    {
        const CliRun run = runCli({"table", projectFile("resources/samples/torque.sav"), "--class",
                                   "AIPlayer", "--column", "health"});
        QCOMPARE(run.out, "(name),health\nBoss,900\nBanditChief,90\n");
    }

    void tableChoosesFiltersAndSorts()
    {
        const CliRun run = runCli({"table", m_sample, "--class", "BP_Enemy", "--column", "Name", "--column",
                                   "Health", "--where", "Health>=100", "--sort", "Health", "--descending"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out, "Name,Data/Health\nEnemy_13,110\nEnemy_17,100\n");
    }
};

SW_TEST(ObjectCommandsTest)

} // namespace sw::test

#include "object_commands_test.moc"

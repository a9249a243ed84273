#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QJsonDocument>
#include <QThread>
#include <thread>

namespace sw::test::wire {

class UnattendedTest : public QObject {
    Q_OBJECT

    static Data withGold(int gold) { return gvas(intTag("Gold", gold)); }

private slots:
    void twoFoldersArePairedByName()
    {
        const CliFolder folder;
        for (const auto& [name, gold] : {std::pair{"a/Same.sav", 1},
                                         {"b/Same.sav", 1},
                                         {"a/Players/One.sav", 1},
                                         {"b/Players/One.sav", 2},
                                         {"a/Old.sav", 1},
                                         {"b/New.sav", 1}})
            folder.put(name, withGold(gold));
        const CliRun run = folder.run({"diff", "a", "b", "--summary", "--json"});
        SW_VERIFY_EXIT(run, 1);
        QStringList states;
        for (const QJsonObject& pair : run.jsonLines())
            states << pair["file"].toString() + ' ' + pair["change"].toString();
        states.sort();
        QCOMPARE(
            states,
            (QStringList{"New.sav added", "Old.sav removed", "Players/One.sav changed", "Same.sav equal"}));
        QVERIFY(folder.run({"diff", "a", "b"}).out.contains("Gold: 1 -> 2"));
        SW_VERIFY_EXIT(folder.run({"diff", "a", "a"}), 0);
    }

    void watchKeepsAndJudgesEachVersion()
    {
        const CliFolder folder;
        folder.put("rich.scenario", "expect Gold > 0\n");
        const QStringList watch{"watch", "Saves", "--once", "--scenario", "rich.scenario", "--json"};
        folder.put("Saves/Slot.sav", withGold(5));
        SW_VERIFY_EXIT(folder.run(watch), 0);
        folder.put("Saves/Slot.sav", withGold(0));
        const CliRun run = folder.run(watch);
        SW_VERIFY_EXIT(run, 1);
        const QJsonObject last = run.jsonLines().back();
        QCOMPARE(last["status"].toString(), "failed");
        QCOMPARE(last["line"].toInt(), 1);
        QCOMPARE(dataOf(contentsOf(last["copy"].toString()).view), withGold(0));
    }

    void watchReportsASaveThatIsWrittenWhileItRuns()
    {
        const CliFolder folder;
        folder.put("Saves/Slot.sav", withGold(5));
        folder.put("rich.scenario", "expect Gold > 0\n");
        const std::jthread game([&folder] {
            QThread::msleep(1500);
            folder.put("Saves/Slot.sav", withGold(-1));
        });
        const CliRun run = folder.run(
            {"watch", "Saves", "--for", "120", "--fail-fast", "--scenario", "rich.scenario", "--json"});
        SW_VERIFY_EXIT(run, 1);
        QCOMPARE(run.jsonLines().back()["status"].toString(), "failed");
    }

    void aSlotGetsItsOwnSaveBack()
    {
        const CliFolder folder;
        folder.put("Slot.sav", withGold(1));
        folder.put("bug.sav", withGold(2));
        folder.put("other.sav", withGold(3));
        SW_VERIFY_EXIT(folder.run({"slot", "restore", "Slot.sav"}), 2);
        SW_VERIFY_EXIT(folder.run({"slot", "put", "bug.sav", "Slot.sav"}), 0);
        SW_VERIFY_EXIT(folder.run({"slot", "put", "other.sav", "Slot.sav"}), 0);
        QCOMPARE(folder.read("Slot.sav"), withGold(3));
        SW_VERIFY_EXIT(folder.run({"slot", "restore", "Slot.sav"}), 0);
        QCOMPARE(folder.read("Slot.sav"), withGold(1));
    }

    void aBackupIsListedAndRestored()
    {
        const CliFolder folder;
        folder.put("a.sav", withGold(1));
        SW_VERIFY_EXIT(folder.run({"backups", "a.sav"}), 1);
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Gold=2", "--in-place"}), 0);
        QCOMPARE(folder.run({"backups", "a.sav", "--json"}).jsonLines().size(), 1);
        SW_VERIFY_EXIT(folder.run({"backups", "a.sav", "--restore", "1"}), 0);
        QCOMPARE(folder.read("a.sav"), withGold(1));
    }

    void aChosenHomeTakesTheBackups()
    {
        const CliFolder folder;
        const QByteArray usual = qgetenv("SAVEWRIGHT_HOME");
        qputenv("SAVEWRIGHT_HOME", "kept");
        folder.put("a.sav", withGold(1));
        folder.run({"set", "a.sav", "Gold=2", "--in-place"});
        const QString copy =
            folder.run({"backups", "a.sav", "--json"}).jsonLines().value(0)["copy"].toString();
        qputenv("SAVEWRIGHT_HOME", usual);
        QVERIFY2(QDir::fromNativeSeparators(copy).contains("/kept/data/"), qPrintable(copy));
    }

    void standardInputIsAFile()
    {
        const CliFolder folder;
        const Data awkward = gvas(intTag("Gold", 0x0a0d1a0a)); // Text mode would change these bytes.
        QCOMPARE(folder.run({"get", "-", "Gold"}, awkward).out, QString::number(0x0a0d1a0a) + '\n');
        folder.put("a.sav", withGold(1));
        SW_VERIFY_EXIT(folder.run({"apply", "-", "a.sav", "--in-place"}, "set Gold = 9\n"), 0);
        QCOMPARE(folder.read("a.sav"), withGold(9));
        SW_VERIFY_EXIT(folder.run({"diff", "-", "-"}, awkward), 2);
        SW_VERIFY_EXIT(folder.run({"set", "-", "Gold=1", "--in-place"}, awkward), 2);
    }

    void errorsAreJsonToo()
    {
        const CliFolder folder;
        folder.put("a.sav", withGold(1));
        for (const QStringList& words : {QStringList{"set", "a.sav", "Gold=lots", "-o", "b.sav"},
                                         {"info", "none.sav"},
                                         {"info", "--bogus"}}) {
            const CliRun run = folder.run(words + QStringList{"--json"});
            SW_VERIFY_EXIT(run, 2);
            QCOMPARE(QJsonDocument::fromJson(run.err.toUtf8().split('\n').front())["severity"].toString(),
                     "error");
        }
        QCOMPARE(folder.run({"get", "a.sav", "Gold", "--json"}).jsonLines().value(0)["value"].toInt(), 1);
        QCOMPARE(folder.run({"set", "a.sav", "Gold=2", "-o", "b.sav", "--json"})
                     .jsonLines()
                     .value(0)["output"]
                     .toString(),
                 "b.sav");
    }

    void thePythonExampleInTheManualRuns()
    {
        if (!hasPython())
            QSKIP("the example needs python3");
        const QString page = QString::fromStdString(dataOf(contentsOf(projectFile("docs/qa.md")).view));
        const CliFolder folder;
        folder.put("example.py", page.section("```python\n", 1).section("```", 0, 0).toStdString());
        folder.put("bug.sav", dataOf(contentsOf(projectFile("resources/samples/adventure.sav")).view));
        qputenv("PATH",
                QFileInfo(qEnvironmentVariable("SAVEWRIGHT_CLI")).path().toLocal8Bit()
                    + QDir::listSeparator().toLatin1() + qgetenv("PATH"));
        const CliRun run = runPython({"example.py"}, folder.path({}));
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out, "1250 -> 0\n");
        QCOMPARE(folder.get("poor.sav", "@object[Hero]/Data/Gold"), "0");
    }
};

SW_TEST(UnattendedTest)

} // namespace sw::test::wire

#include "unattended_test.moc"

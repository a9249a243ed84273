#include "tests/cli/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

namespace sw::test {
namespace {

wire::Data heroSave(int gold, float speed, const wire::Data& more = {})
{
    return wire::gvas(wire::intTag("Gold", gold) + wire::floatTag("Speed", speed) + more);
}

} // namespace

class DiffCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void exitsWithWhetherTheyDiffer()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(5, 2));
        const CliRun same = folder.run({"diff", "a.sav", "a.sav"});
        SW_VERIFY_EXIT(same, 0);
        QCOMPARE(same.out, "");
        const CliRun different = folder.run({"diff", "a.sav", "b.sav"});
        SW_VERIFY_EXIT(different, 1);
        QCOMPARE(different.out, "~ Gold: 1 -> 5 (+4)\n");
        const CliRun missing = folder.run({"diff", "a.sav", "gone.sav"});
        SW_VERIFY_EXIT(missing, 2);
        QVERIFY(missing.err.contains("gone.sav"));
    }

    void printsJsonLines()
    {
        const CliFolder folder;
        const auto list = [](int a, int b, int c) {
            return wire::arrayTag("N", "Int", 3, wire::i32(a) + wire::i32(b) + wire::i32(c));
        };
        folder.put("a.sav", heroSave(1, 2, wire::boolTag("bOld", true) + list(1, 2, 3)));
        folder.put(
            "b.sav",
            heroSave(1, 0.1F, list(2, 3, 1) + wire::tag("Big", "Int64", wire::i64(0x7FFF'FFFF'FFFF'FFFF))));
        QCOMPARE(
            folder.run({"diff", "a.sav", "b.sav", "--json"}).lines(),
            (QStringList{
                R"({"change": "changed", "path": "Speed", "before": 2, "after": 0.1})",
                R"({"change": "removed", "path": "bOld", "before": true, "after": null, "absent": "default"})",
                R"({"change": "moved", "path": "N/2", "before": 0, "after": 2})",
                R"({"change": "added", "path": "Big", "before": null, "after": "9223372036854775807", "absent": "default"})"}));
    }

    void takesNoiseRulesFromOptionsAndFiles()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(5, 2.25));
        folder.put("team.swnoise", "\xEF\xBB\xBFignore Gold\r\ntolerance 0.5\r\n");
        folder.put("bad.swnoise", "ignore Gold\nskip Speed\n");
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--ignore", "Gold"}), 1);
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--ignore", "Gold", "--tolerance", "0.25"}), 0);
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--noise", "team.swnoise"}), 0);
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--tolerance", "much"}), 2);
        QVERIFY(
            folder.run({"diff", "a.sav", "b.sav", "--noise", "bad.swnoise"}).err.contains("bad.swnoise:2"));
    }

    void textFromASaveStaysText()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(1, 2, wire::stringTag("<b>", "<script>x</script>\x1B[2J\n+ Fake: 1")));
        const CliRun text = folder.run({"diff", "a.sav", "b.sav"});
        QCOMPARE(text.lines().size(), 1);
        QVERIFY(!text.out.contains('\x1B'));
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--html", "report.html"}), 1);
        const QString page = QString::fromStdString(folder.read("report.html"));
        QVERIFY(page.contains("&lt;script&gt;x") && page.contains("&lt;b&gt;"));
        QVERIFY(!page.contains("<script") && !page.contains("<b>") && !page.contains("src=")
                && !page.contains("href="));
    }

    void aReportNeverReplacesASave()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(5, 2));
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--html", "b.sav"}), 2);
        QCOMPARE(folder.read("b.sav"), heroSave(5, 2));
    }

    void itsScenarioTurnsAIntoB()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(5, 2, wire::stringTag("Motto", "${x} # \"y\"")));
        folder.put("ab.scenario", folder.run({"diff", "a.sav", "b.sav", "--scenario"}).out.toStdString());
        SW_VERIFY_EXIT(folder.run({"apply", "ab.scenario", "a.sav", "-o", "c.sav"}), 0);
        QCOMPARE(folder.read("c.sav"), folder.read("b.sav"));
    }

    void mergesOrListsConflictsAndWritesNothing()
    {
        const CliFolder folder;
        folder.put("base.sav", heroSave(1, 2));
        folder.put("ours.sav", heroSave(5, 2));
        folder.put("theirs.sav", heroSave(1, 3));
        folder.put("rival.sav", heroSave(7, 3));
        SW_VERIFY_EXIT(folder.run({"merge", "base.sav", "ours.sav", "theirs.sav"}), 2);
        SW_VERIFY_EXIT(folder.run({"merge", "base.sav", "ours.sav", "theirs.sav", "-o", "out.sav"}), 0);
        QCOMPARE(folder.read("out.sav"), heroSave(5, 3));

        const CliRun clash = folder.run({"merge", "base.sav", "ours.sav", "rival.sav", "-o", "clash.sav"});
        SW_VERIFY_EXIT(clash, 1);
        QCOMPARE(clash.out, "Gold: both sides changed it (base 1, ours 5, theirs 7)\n");
        QVERIFY(!folder.has("clash.sav"));
        QCOMPARE(folder.run({"merge", "base.sav", "ours.sav", "rival.sav", "--in-place", "--json"}).out,
                 R"({"path": "Gold", "message": "both sides changed it", "base": 1, "ours": 5, "theirs": 7})"
                 "\n");

        SW_VERIFY_EXIT(
            folder.run({"merge", "base.sav", "ours.sav", "rival.sav", "--in-place", "--prefer", "theirs"}),
            0);
        QCOMPARE(folder.read("ours.sav"), heroSave(7, 3));
    }
};

SW_TEST(DiffCommandsTest)

} // namespace sw::test

#include "diff_commands_test.moc"

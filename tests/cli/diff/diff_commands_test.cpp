#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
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

    void aSummaryFoldsButStillDiffers()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2, wire::intTag("PlayTime", 5)));
        folder.put("b.sav", heroSave(1, 2.000001F, wire::intTag("PlayTime", 9)));
        const CliRun folded = folder.run({"diff", "a.sav", "b.sav", "--summary"});
        SW_VERIFY_EXIT(folded, 1);
        QCOMPARE(folded.out, "2 changed\n= Float jitter (1 change): Speed\n= Clocks (1 change): PlayTime\n");
        QVERIFY(folder.run({"diff", "a.sav", "b.sav", "--summary", "--json"})
                    .out.startsWith(R"({"topic": "jitter", "subject": "Float jitter", "extent": "1 change", )"
                                    R"("detail": "Speed", "changes": 1, "folded": true, "parts": [{)"));
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "a.sav", "--summary"}), 0);
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--summary", "--scenario"}), 2);
    }

    void referencesThatFollowedAreFoldedButWithinReach()
    {
        const CliFolder folder;
        for (const char* number : {"2147477729", "2147477704"}) {
            SW_VERIFY_EXIT(
                folder.run({"rename", projectFile("resources/samples/adventure.sav"), "@object[Chest_3]",
                            QString("BP_Chest_C_") + number, "-o", QString(number) + ".sav"}),
                0);
        }
        const auto diff = [&](const QStringList& options) {
            return folder.run(QStringList{"diff", "2147477729.sav", "2147477704.sav"} + options);
        };
        SW_VERIFY_EXIT(diff({}), 1);
        QCOMPARE(diff({}).lines().size(), 1);
        QVERIFY(diff({"--json"}).out.contains(R"("nuance": "renumbered")"));
        QVERIFY(diff({"--all"}).out.contains("[Name=QuestLog]/Data/Target"));
        QCOMPARE(diff({"--only", "**/Target"}).lines().size(), 1);
        const QStringList summary = diff({"--summary"}).lines();
        QCOMPARE(summary.size(), 2);
        QVERIFY2(summary.last().contains("1 BP_Chest_C, references that followed"),
                 qPrintable(summary.last()));
    }

    void onlyNarrowsEveryFormAndTheExitStatus()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2, wire::intTag("Same", 1)));
        folder.put("b.sav", heroSave(5, 3, wire::intTag("Same", 1)));
        QCOMPARE(folder.run({"diff", "a.sav", "b.sav", "--only", "Gold"}).out, "~ Gold: 1 -> 5 (+4)\n");
        QCOMPARE(folder.run({"diff", "a.sav", "b.sav", "--only", "Gold", "--only", "Speed"}).lines().size(),
                 2);
        for (const char* form : {"--json", "--summary", "--markdown", "--scenario", "--html=-"}) {
            const CliRun run = folder.run({"diff", "a.sav", "b.sav", "--only", "Gold", form});
            SW_VERIFY_EXIT(run, 1);
            QVERIFY2(run.out.contains("Gold") && !run.out.contains("Speed"), form);
        }
        SW_VERIFY_EXIT(folder.run({"diff", "a.sav", "b.sav", "--only", "Same"}), 0);
        const CliRun mistyped = folder.run({"diff", "a.sav", "b.sav", "--only", "Gould"});
        SW_VERIFY_EXIT(mistyped, 2);
        QVERIFY(mistyped.err.contains("Gold"));
    }

    void markdownHasTheSummaryAndTheChanges()
    {
        const CliFolder folder;
        folder.put("old/a.sav", heroSave(1, 2));
        folder.put("new/a.sav", heroSave(5, 2));
        const QString brief = "### `old/a.sav` → `new/a.sav`\n\n1 changed\n\n- `Gold`: `1 → 5`\n";
        QCOMPARE(folder.run({"diff", "old/a.sav", "new/a.sav", "--markdown", "--summary"}).out, brief);
        QCOMPARE(folder.run({"diff", "old/a.sav", "new/a.sav", "--markdown"}).out,
                 brief + "\n#### Changes\n\n```diff\n~ Gold: 1 -> 5 (+4)\n```\n");
    }

    void warnsOfARuleThatMatchesNothing()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(5, 2));
        folder.put("team.swnoise", "ignore Gold\nignore Speed\nignore Sped\n");
        const CliRun run = folder.run({"diff", "a.sav", "b.sav", "--noise", "team.swnoise"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.err.count("matches nothing"), 1);
        QVERIFY(run.err.contains("team.swnoise:3"));
        QVERIFY(folder.run({"merge", "a.sav", "a.sav", "b.sav", "-o", "c.sav", "--ignore", "Gould"})
                    .err.contains("\"ignore Gould\" matches nothing"));
    }

    void textFromASaveStaysText()
    {
        const CliFolder folder;
        folder.put("a.sav", heroSave(1, 2));
        folder.put("b.sav", heroSave(1, 2, wire::stringTag("<b>", "<script>x</script>\x1B[2J\n+ Fake: 1")));
        const CliRun text = folder.run({"diff", "a.sav", "b.sav"});
        QCOMPARE(text.lines().size(), 1);
        QVERIFY(!text.out.contains('\x1B'));
        const CliRun summary = folder.run({"diff", "a.sav", "b.sav", "--summary"});
        QCOMPARE(summary.lines().size(), 2);
        QVERIFY(!summary.out.contains('\x1B'));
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

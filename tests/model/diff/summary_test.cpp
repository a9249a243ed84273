#include "model/diff/byte_lines.h"
#include "model/diff/partial_scenario.h"
#include "model/diff/report.h"
#include "model/diff/summary_report.h"
#include "model/diff/unmatched_rules.h"
#include "tests/model/diff/diff_support.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <set>

namespace sw::test {
namespace {

QStringList summaryLinesOf(const Diff& diff, const SummaryOptions& options = {})
{
    return QString::fromStdString(summaryText(summarize(diff, allChanges(diff), options)))
        .split(u'\n', Qt::SkipEmptyParts);
}

DiffPtr diffOfProperties(const wire::Data& before, const wire::Data& after)
{
    return diffs::compared(diffs::opened(wire::gvas(before)), diffs::opened(wire::gvas(after)));
}

DiffPtr adventureDiff(const NoiseRules& noise = {})
{
    return diffs::compared(diffs::sample("adventure.sav"), diffs::sample("adventure-later.sav"), {noise});
}

QStringList selectedLines(const Diff& diff, const ChangeFilter& filter)
{
    return QString::fromStdString(textReport(diff, *selectChanges(diff, filter)))
        .split(u'\n', Qt::SkipEmptyParts);
}

/// Whether the lines hold exactly `changes`, and the parts of each line exactly its own.
bool holdExactly(const std::vector<SummaryLine>& lines, const ChangeSelection& changes)
{
    std::set<std::uint32_t> held;
    for (const SummaryLine& line : lines) {
        held.insert(line.changes.begin(), line.changes.end());
        if (!std::is_sorted(line.changes.begin(), line.changes.end())
            || (!line.parts.empty() && !holdExactly(line.parts, line.changes)))
            return false;
    }
    return ChangeSelection(held.begin(), held.end()) == changes;
}

bool dropsNothing(const Diff& diff)
{
    const ChangeSelection all = allChanges(diff);
    return std::ranges::all_of(
        std::array{SummaryGrouping::Story, SummaryGrouping::ByClass, SummaryGrouping::ByField},
        [&](SummaryGrouping grouping) { return holdExactly(summarize(diff, all, {grouping}).lines, all); });
}

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void countsObjectsByClassAndFieldsByObject()
    {
        const DiffPtr diff = adventureDiff();
        const QStringList lines = summaryLinesOf(*diff);
        QCOMPARE(
            lines.first(4),
            (QStringList{
                "27 changed, 5 added, 4 removed", "- Vanished (2 objects): 2 BP_Enemy_C (Enemy_8, Enemy_10)",
                "+ Appeared (2 objects): 2 BP_Pickup_C (Pickup_1, Pickup_2)",
                "> Moved or turned (3 objects): 2 BP_Enemy_C (Enemy_2, Enemy_6), 1 BP_Player_C (Hero)"}));
        QVERIFY(lines.contains("~ Health (2 objects): Hero 84.5 → 41; Enemy_6 90 → 12"));
        QVERIFY(lines.contains("~ Reputation (Hero): [Millers] 35 → 50; [Smugglers] -15 → -40"));
        QCOMPARE(lines.last(), "= Clocks (2 changes): SavedAt, PlayTime");
        QVERIFY(summaryLinesOf(*diff, {SummaryGrouping::ByClass})
                    .contains("~ BP_Enemy_C (4 objects): Vanished, Moved or turned, Health"));
        QVERIFY(dropsNothing(*diff));
    }

    void aComponentGoesWithItsActor()
    {
        const SnapshotPtr save = diffs::sample("adventure.sav");
        const DiffPtr diff = diffs::compared(save, diffs::edited(save, "remove ObjectRecords/[Name=Boss]"));
        QVERIFY(diff->root().counts.removed >= 2);
        QCOMPARE(summaryLinesOf(*diff)[1], "- Vanished (1 object): 1 BP_Boss_C (Boss)");
    }

    void theFieldsThatDoNotFitShareALine()
    {
        BySide<wire::Data> properties;
        for (int at = 0; at < 60; ++at) {
            properties.before += wire::intTag("N" + std::to_string(at), 1);
            properties.after += wire::intTag("N" + std::to_string(at), 2);
        }
        const DiffPtr diff = diffOfProperties(properties.before, properties.after);
        const QStringList lines = summaryLinesOf(*diff);
        QCOMPARE(lines.size(), 25);
        QVERIFY(lines.last().startsWith("~ 37 more fields (37 changes): N23, N24"));
        QVERIFY(dropsNothing(*diff));
    }

    void foldsOnlyWhatSaysNothing_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("line");
        const auto row = [](const char* name, const wire::Data& before, const wire::Data& after,
                            const char* line) {
            QTest::newRow(name) << QByteArray::fromStdString(before) << QByteArray::fromStdString(after)
                                << line;
        };
        const auto spot = [](float x, float z) {
            return wire::structTag("Spot", "Vector", wire::f32(x) + wire::f32(0) + wire::f32(z));
        };
        row("jitter", wire::floatTag("Yaw", 90), wire::floatTag("Yaw", 90.00001F),
            "= Float jitter (1 change): Yaw");
        row("a small number", wire::floatTag("Fog", 0.0001F), wire::floatTag("Fog", 0.00012F),
            "~ Fog: 0.0001 → 0.00012");
        row("a large number", wire::floatTag("Cash", 1e6F), wire::floatTag("Cash", 1000001),
            "~ Cash: 1000000 → 1000001");
        row("a vector's jitter", spot(5000, 1), spot(5000, 1.01F), "= Float jitter (1 change): Spot");
        row("a vector stays whole", spot(5000, 1), spot(6000, 1.000001F),
            "~ Spot: (5000, 0, 1) → (6000, 0, 1)");
        row("zero's sign", wire::floatTag("Yaw", 0), wire::floatTag("Yaw", -0.0F),
            "= Only spelled differently (1 change): Yaw");
        row("a clock", wire::intTag("mDaySeconds", 1), wire::intTag("mDaySeconds", 9),
            "= Clocks (1 change): mDaySeconds");
        row("in snake case", wire::intTag("play_time", 1), wire::intTag("play_time", 9),
            "= Clocks (1 change): play_time");
        row("a count", wire::intTag("TimesUsed", 1), wire::intTag("TimesUsed", 2), "~ TimesUsed: 1 → 2");
        row("a record", wire::intTag("BestTime", 9), wire::intTag("BestTime", 8), "~ BestTime: 9 → 8");
        row("an empty list", {}, wire::arrayTag("Keys", "Int", 0, {}),
            "= Empty new containers (1 change): Keys");
        row("a full list", {}, wire::arrayTag("Keys", "Int", 1, wire::i32(7)), "+ Keys: default → [7]");
        row("an item with an empty list", {},
            wire::structTag("Item", "Item",
                            wire::intTag("Id", 3) + wire::arrayTag("Mods", "Int", 0, {}) + wire::none()),
            "+ Item: default → {Id 3, []}");
        row("a new type", wire::intTag("Gold", 5), wire::stringTag("Gold", "five"),
            "    ~ Gold: Int 5 → Str \"five\"");
    }

    void foldsOnlyWhatSaysNothing()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, line);
        QCOMPARE(summaryLinesOf(*diffOfProperties(before.toStdString(), after.toStdString())).last(), line);
    }

    void tellsWhatThePlayerDid_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QStringList>("told");
        const QString base = "sfp-Release-Ported-U1-to-U1.1";
        QTest::newRow("slug") << base << base + "-Collected-Blue-Slug"
                              << QStringList{"^- Vanished.* 1 BP_Crystal_C",
                                             "^~ mInventoryStacks.*→ Desc_Crystal_C", "PowerSlugs",
                                             "^= Clocks", "^= Empty new containers"};
        QTest::newRow("nuts") << base << base + "-Collected-Nuts-and-Berry"
                              << QStringList{"^~ mInventoryStacks.*→ Desc_Nut_C.*→ Desc_Berry_C",
                                             "NumItems.*1 → 10"};
        QTest::newRow("unlock") << "sfp-Unlock-1.1"
                                << "sfp-Unlock-1.1-2"
                                << QStringList{"^\\+ mActorsBuiltCount.*Build_Beam_Cable_Cluster_C",
                                               "^= Clocks.*mTimeSinceStartStopProducing"};
    }

    void tellsWhatThePlayerDid()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QStringList, told);
        const auto open = [](const QString& name) {
            return diffs::openedFile(corpusFile("satisfactory/" + name + ".sav"));
        };
        const DiffPtr diff = diffs::compared(open(before), open(after));
        // The second is what the window has room for at 1280 by 720.
        for (const std::size_t mostLines : {SummaryOptions().mostLines, std::size_t{15}}) {
            const QStringList lines = summaryLinesOf(*diff, {.mostLines = mostLines});
            QVERIFY(lines.size() <= static_cast<qsizetype>(mostLines) + 1);
            for (const QString& pattern : told)
                QVERIFY2(!lines.filter(QRegularExpression(pattern)).isEmpty(),
                         qPrintable(pattern + '\n' + lines.join('\n')));
        }
        QVERIFY(dropsNothing(*diff));
    }

    void countsOnlyWhatWasAskedForInANewLevel()
    {
        SW_REQUIRE_CORPUS();
        const QString base = corpusFile("satisfactory/sfp-Release-Ported-U1-to-U1.1");
        const DiffPtr diff = diffs::compared(diffs::openedFile(base + ".sav"),
                                             diffs::openedFile(base + "-Collected-Blue-Slug.sav"));
        for (const ChangeFilter& filter :
             {ChangeFilter{{*Path::parse("@class[BP_BerryBush]")}}, ChangeFilter{.text = "BP_BerryBush"}}) {
            const Summary summary = summarize(*diff, *selectChanges(*diff, filter), {.filter = filter});
            QCOMPARE(summary.lines.size(), 1U);
            QCOMPARE(summary.lines.front().detail, "43 BP_BerryBush_C");
        }
    }

    void selectsByPathTextAndKind()
    {
        const DiffPtr diff = adventureDiff();
        const auto only = [&](const char* path) { return selectedLines(*diff, {{*Path::parse(path)}}); };
        QCOMPARE(only("**/Reputation").size(), 2);
        QCOMPARE(only("@class[BP_Enemy]").size(), 9);
        QCOMPARE(adventureDiff(*NoiseRules::parse("ignore @class[BP_Enemy]"))->changes().size(), 27U);
        QCOMPARE(only("SlotName"), QStringList());
        // What is only in one save, inside something that was removed whole.
        QVERIFY(only("ObjectRecords/[Name=Enemy_8]/Data/Health")
                    .join(u' ')
                    .startsWith("- ObjectRecords/[Name=Enemy_8]:"));
        SW_VERIFY_REFUSED(selectChanges(*diff, {{*Path::parse("PlayTim")}}), "PlayTime");
        QCOMPARE(selectedLines(*diff, {.text = "keepkey"}).size(), 2);
        QCOMPARE(selectedLines(*diff, {.text = "keepkey", .kinds = 0b0010}).size(), 1);
        QCOMPARE(selectedLines(*diff, {.text = "BP_Enemy"}).size(), 9);
    }

    void aScenarioMakesOnlyTheSelectedChanges()
    {
        const DiffPtr diff = adventureDiff();
        const ChangeFilter filter{{*Path::parse("**/Gold"), *Path::parse("ObjectRecords/[Name=Pickup_2]")}};
        const Result<WrittenScenario> scenario = toScenario(*diff, *selectChanges(*diff, filter));
        QVERIFY(scenario);
        const SnapshotPtr before = diff->snapshot(Side::Before);
        QCOMPARE(diffs::changesOf(before, diffs::edited(before, scenario->text)),
                 selectedLines(*diff, filter));
    }

    void markdownSetsTextFromASaveAsCode()
    {
        const DiffPtr diff = diffOfProperties({}, wire::stringTag("`*x*", "``` <b>\n# @all"));
        QCOMPARE(QString::fromStdString(markdownReport(*diff, {"a_1.sav", "<b>.sav"}, allChanges(*diff)))
                     .section(u'\n', 0, 8),
                 "### `a_1.sav` → `<b>.sav`\n\n1 added\n\n"
                 "- `` `*x* ``: ```` default → \"``` <b>\\n# @all\" ````\n\n#### Changes\n\n````diff");
    }

    void namesFoldersWhereTheFileNamesAreEqual()
    {
        const auto titles = [](const QString& a, const QString& b) {
            const BySide<QString> both = distinctTitles({a, b});
            return both.before + u'|' + both.after;
        };
        QCOMPARE(titles("/x/a.sav", "/y/b.sav"), "a.sav|b.sav");
        QCOMPARE(titles("/qa/run1/a.sav", "/qa/run2/a.sav"), "run1/a.sav|run2/a.sav");
        QCOMPARE(titles("/qa/Ann/Saved/Games/a.sav", "/qa/Bo/Saved/Games/a.sav"), "Ann/…/a.sav|Bo/…/a.sav");
        QCOMPARE(titles("/qa/a.sav", "/qa/a.sav"), "a.sav|a.sav");
    }

    void aNoiseFileKeepsItsComments()
    {
        const std::string file =
            "# Ours.\nversion 1\n\n# Physics drifts.\ntolerance 1e-3\n  IGNORE  @header\n# Clock\nignore A\n";
        NoiseRules rules = *NoiseRules::parse(file);
        QCOMPARE(rules.fileText(), file);
        rules.tolerance = 0.5;
        rules.ignored.pop_back();
        rules.addPairing({*Path::parse("L/[Name=\"a b\"]"), *Path::parse("L/2"), true});
        rules.addPairing({*Path::parse("L/2"), *Path::parse("L/3"), true});
        rules.addPairing({*Path::parse("L/3"), *Path::parse("L/2"), false});
        QCOMPARE(rules.fileText(),
                 "# Ours.\nversion 1\n\n# Physics drifts.\ntolerance 0.5\n  IGNORE  @header\n# Clock\n"
                 "pair L/[Name=\"a b\"] L/2\npart L/3 L/2\n");
        QCOMPARE(NoiseRules::parse(rules.fileText())->text(), rules.text());
        SW_VERIFY_REFUSED(NoiseRules::parse("pair A"), "two objects");
        SW_VERIFY_REFUSED(NoiseRules::parse("part A B C"), "two objects");
    }

    void aRuleThatMatchesNothingWarns()
    {
        const std::vector<Error> warnings = unmatchedRules(*adventureDiff(
            *NoiseRules::parse("ignore PlayTime\nignore SlotName\nignore **/[Name=Enemy_8]\n# x\nignore "
                               "SavedOn\npair PlayTime SlotName\n"
                               "pair ObjectRecords/[Name=Pickup_1] ObjectRecords/[Name=Enemy_8]")));
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(warnings[0].line, 5U);
        QVERIFY(warnings[0].text().find("SavedAt") != std::string::npos);
        QCOMPARE(warnings[1].line, 6U);
    }

    void listsTheLinesOfBytesThatDiffer()
    {
        const auto linesOf = [](const std::string& a, const std::string& b) {
            QStringList lines;
            for (const ByteLine& line : differingLines({asBytes(a), asBytes(b)})) {
                lines << QString::asprintf("%s%u+%u %s %u+%u", line.followsGap ? "... " : "",
                                           line.offset.before, line.length.before,
                                           line.differs ? "!=" : "==", line.offset.after, line.length.after);
            }
            return lines.join(u", ");
        };
        const std::string dots(100, '.');
        QCOMPARE(linesOf(dots, dots), "");
        QCOMPARE(linesOf(dots, std::string(dots).replace(50, 1, "x")),
                 "... 32+16 == 32+16, 48+16 != 48+16, 64+16 == 64+16");
        QCOMPARE(linesOf("ab" + dots, "aXYb" + dots), "0+1 != 0+3, 1+16 == 3+16");
        QCOMPARE(linesOf("", "abc"), "0+0 != 0+3");
    }
};

SW_TEST(SummaryTest)

} // namespace sw::test

#include "summary_test.moc"

#include "model/diff/to_scenario.h"
#include "model/diff/transfer.h"
#include "model/merge/merge.h"
#include "model/objects/check.h"
#include "serialization/layout/layout.h"
#include "tests/model/diff/diff_support.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::diffs {
namespace {

std::string scenarioBetween(const SnapshotPtr& before, const SnapshotPtr& after)
{
    return toScenario(*compared(before, after))->text;
}

SnapshotPtr layoutSave()
{
    using namespace wire;
    const auto layout =
        layout::Layout::parse("struct FItem { FString Name; int32 Count; };\n"
                              "struct FSave { int32 Gems; TArray<FItem> Items; TArray<float> Times;\n"
                              "               TSet<FString> Friends; bool bDone; };");
    return opened(i32(3) + i32(2) + str("Axe") + i32(1) + str("Rope") + i32(4) + i32(2) + f32(1.5) + f32(2)
                      + i32(2) + str("Ann") + str("Bo") + i32(1),
                  {.layout = *layout});
}

/// Copying and merging keep outers and parallel lists right, so they cannot reproduce broken ones.
bool isSound(const Snapshot& save)
{
    const Node parallel = save.root().child("TempObjects");
    const Node records = save.root().child("ObjectRecords");
    if (parallel && records && parallel.childCount() != records.childCount())
        return false;
    const std::vector<Problem> problems = check(save);
    return problems.empty() || problems.front().severity != Severity::Error;
}

SnapshotPtr saveNamed(const QString& name)
{
    if (name == u"layout")
        return layoutSave();
    if (name == u"namesakes")
        return indexedRecords({{"A", -2}, {"B", -2}, {"Bag", 0}, {"Bag", 1}, {"Coin", 2}, {"Coin", 3}});
    return name.contains(u'/') ? openedFile(corpusFile(name)) : sample(qPrintable(name));
}

} // namespace

/// The three ways to replay a diff: as a scenario, as a copy, and as a merge into its base.
class DiffReplayTest : public QObject {
    Q_OBJECT

private slots:
    void scenarioReadsWell()
    {
        const SnapshotPtr before = indexedRecords({{"Door"}, {"Hinge", 0}, {"Hero", -1, 5}, {"Bag", 2}});
        QCOMPARE(scenarioBetween(before, indexedRecords({{"Hero", -1, 50}, {"Bag", 0}})),
                 "remove ObjectRecords/[Name=Door]\n"
                 "set ObjectRecords/[Name=Hero]/Data/Funds = 50\n");
        QCOMPARE(scenarioBetween(before, before), "");
    }

    void scenarioMovesARepeatedField()
    {
        QCOMPARE(scenarioBetween(opened("new A(x) {\n a = 1;\n N = 1;\n N = 2;\n};\n"),
                                 opened("new A(x) {\n N = 2;\n a = 1;\n N = 1;\n};\n")),
                 "move x/N[1] to 1\n");
    }

    void scenarioAlsoFitsALaterSave()
    {
        const std::string scenario =
            scenarioBetween(indexedRecords({{"A"}, {"B"}, {"Bag", 1}}),
                            indexedRecords({{"New"}, {"A"}, {"B", -1, 7}, {"Bag", 2}}));
        const SnapshotPtr later = edited(indexedRecords({{"X"}, {"Y"}, {"A"}, {"B"}, {"Bag", 3}}), scenario);
        QCOMPARE(outersOf(later), (QStringList{"New", "X", "Y", "A", "B", "B/Bag"}));
        QCOMPARE(valuesAt(later, "ObjectRecords/[Name=B]/Data/Funds"), "7");
    }

    void scenarioNamesWhatItCannotDo()
    {
        const SnapshotPtr before = opened(wire::gvas(wire::intTag("Lives", 1)));
        const Result<WrittenScenario> written =
            toScenario(*compared(before, opened(wire::gvas(wire::intTag("Lives", 2), 1009))));
        QVERIFY(!written->unreached.empty());
        QVERIFY(written->unreached.front().path.starts_with("@header/"));
        QVERIFY(written->text.find("# @header/") != std::string::npos);
        QCOMPARE(valuesAt(edited(before, written->text), "Lives"), "2");
    }

    void replaysRandomEdits_data()
    {
        QTest::addColumn<int>("seeds");
        for (const char* name :
             {"adventure.sav", "actors.sav", "torque.sav", "layout", "namesakes", "made/000-actors-ue5.4.sav",
              "made/001-object-records.sav", "gvas/localcc-Slot1.sav",
              "gvas/otus-EnhancedInputUserSettings.sav", "gvas/abiotic-WorldSave_H_Garden.sav",
              "gvas/localcc-Profile_0.sav", "palworld/pst-Player1.sav",
              "satisfactory/sfp-U1-1-Single-Container-2.sbp", "torque/t3d-Empty_Terrain.mis",
              "torque/tge151-prefs.cs", "torque/t2d-guiToolbox.gui"})
            QTest::newRow(name) << 25;
        QTest::newRow("satisfactory/sfp-pep-modtest-1.sav") << 1;
    }

    void replaysRandomEdits()
    {
        QFETCH(int, seeds);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        if (name.contains(u'/'))
            SW_REQUIRE_CORPUS();
        const SnapshotPtr a = saveNamed(name);
        for (int seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed) {
            std::mt19937 random(seed);
            const SnapshotPtr current = randomlyEdited(a, random, 1 + seed % 12);
            const SnapshotPtr b = reopened(current);
            if (b->save().info.format != a->save().info.format)
                continue; // A script that lost its last statement.
            const auto expectB = [&](const char* way, const SnapshotPtr& result,
                                     const DiffOptions& options = {}) {
                QVERIFY2(compared(result, b, options)->empty(),
                         qPrintable(QStringLiteral("%1, seed %2: %3")
                                        .arg(way)
                                        .arg(seed)
                                        .arg(changesOf(result, b).join(u'\n'))));
            };
            expectB("scenario", edited(a, scenarioBetween(a, b)));
            expectB("edits", edited(a, editsAsScenario(a, current)->text), {.exactOrder = true});

            if (!isSound(*b))
                continue;
            const DiffPtr diff = compared(a, b);
            Editor editor(a);
            SW_VERIFY_OK(copyChanges(editor, *diff, diff->root(), Side::Before));
            expectB("copy", reopened(editor.finish()));

            const Result<Merged> merged = (*Merge::plan(a, a, b))->apply({});
            SW_VERIFY_OK(merged);
            expectB("merge", reopened(merged->snapshot));
        }
    }

    void replaysRealPairs_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::newRow("unlock") << "satisfactory/sfp-Unlock-1.1.sav"
                                << "satisfactory/sfp-Unlock-1.1-2.sav";
        QTest::newRow("level meta") << "palworld/pst-LevelMeta.sav"
                                    << "palworld/pst-unicode-LevelMeta.sav";
        QTest::newRow("terrain") << "torque/t3d-Empty_Terrain.mis"
                                 << "torque/t3d-Empty_Terrain-typed.mis";
        QTest::newRow("slug") << "satisfactory/sfp-Release-Ported-U1-to-U1.1.sav"
                              << "satisfactory/sfp-Release-Ported-U1-to-U1.1-Collected-Blue-Slug.sav";
    }

    void replaysRealPairs()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, a);
        QFETCH(QString, b);
        const BySide<SnapshotPtr> saves{saveNamed(a), saveNamed(b)};
        QVERIFY(!compared(saves.before, saves.after)->empty());
        for (const Side from : bothSides) {
            const SnapshotPtr& to = saves[opposite(from)];
            QCOMPARE(changesOf(edited(saves[from], scenarioBetween(saves[from], to)), to), QStringList());
        }
    }
};

SW_TEST(DiffReplayTest)

} // namespace sw::test::diffs

#include "diff_replay_test.moc"

#include "model/diff/to_scenario.h"
#include "model/history/replay.h"
#include "model/scenario/scenario.h"
#include "tests/model/diff/diff_support.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::diffs {
namespace {

const std::string chestEdit = "set ObjectRecords/[Name=Loot][2]/Data/Gold = 777";

/// What `diff --scenario` prints for the save that these lines make.
std::string recordingOf(const SnapshotPtr& save, const std::string& lines)
{
    return toScenario(*compared(save, edited(save, lines)))->text;
}

Status runOn(Editor& editor, const std::string& scenario)
{
    const std::optional<StepFailure> failure = runSteps(editor, *Scenario::parse(scenario)->steps());
    return failure ? Status(failure->error) : Status();
}

Status runOn(const SnapshotPtr& save, const std::string& scenario)
{
    Editor editor(save);
    return runOn(editor, scenario);
}

/// As in the window: the result shares its node ids with `save`.
SnapshotPtr withUnsaved(const SnapshotPtr& save, const std::string& lines)
{
    Editor editor(save);
    return runOn(editor, lines) ? editor.finish() : nullptr;
}

/// `Bag`, a list of stacks that have no identity.
SnapshotPtr bagOf(const std::vector<std::string>& items)
{
    using namespace wire;
    Data stacks;
    for (const std::string& item : items)
        stacks += stringTag("Item", item) + intTag("Count", 1) + none();
    return opened(gvas(structArrayTag("Bag", "Stack", static_cast<int>(items.size()), stacks)));
}

SnapshotPtr portedSave(const QString& ending)
{
    return openedFile(corpusFile("satisfactory/sfp-Release-Ported-U1-to-U1.1" + ending + ".sav"));
}

} // namespace

/// A recorded scenario edits the same things in another save, or fails.
class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void editsTheSameChestWhenAnEarlierOneIsGone()
    {
        const SnapshotPtr first = sample("adventure.sav");
        const SnapshotPtr later = edited(first, "remove ObjectRecords/[Name=Chest_1]");
        const SnapshotPtr unsaved = withUnsaved(first, chestEdit);
        const SnapshotPtr wanted = edited(later, "set ObjectRecords/[Name=Loot][1]/Data/Gold = 777");

        const std::string fromDiff = recordingOf(first, chestEdit);
        QCOMPARE(fromDiff, "set @object[Chest_2.Loot]/Data/Gold = 777\n");
        QCOMPARE(changesOf(edited(later, fromDiff), wanted), QStringList());

        const std::string savedEdits = editsAsScenario(first, unsaved)->text;
        QCOMPARE(changesOf(edited(later, savedEdits), wanted), QStringList());

        Editor replay(later);
        SW_VERIFY_OK(replayEdits(replay, savedEdits));
        QCOMPARE(changesOf(replay.finish(), wanted), QStringList());
    }

    void namesTheOuterOfAComponentThatIsUniqueByChance()
    {
        const std::string scenario =
            recordingOf(indexedRecords({{"A"}, {"B"}, {"Bag", 1}}), "set ObjectRecords/2/Data/Funds = 7");
        const SnapshotPtr later = edited(indexedRecords({{"A"}, {"B"}, {"Bag", 0}, {"Bag", 1}}), scenario);
        QCOMPARE(valuesAt(later, "ObjectRecords/[Name=Bag]/Data/Funds"), "0,7");
    }

    void putsAPropertyThatTheNextSaveMayHave()
    {
        const std::string scenario =
            recordingOf(opened(wire::gvas(wire::intTag("A", 1))), "add B = 2 --type Int");
        QCOMPARE(scenario, "put B = 2 --type Int\n");
        QCOMPARE(valuesAt(edited(opened(wire::gvas(wire::intTag("B", 9))), scenario), "B"), "2");
    }

    void outlastsARunTimeNumberButEditsOneObjectOnly()
    {
        const std::string scenario = recordingOf(indexedRecords({{"Pawn_C_2147480001"}, {"Bag", 0}}),
                                                 "set ObjectRecords/1/Data/Funds = 7");
        QCOMPARE(scenario,
                 "expect count @object[Pawn_C_*.Bag] <= 1\n"
                 "set @object[Pawn_C_*.Bag]/Data/Funds = 7\n");
        const SnapshotPtr renumbered = indexedRecords({{"X"}, {"Pawn_C_2147480555"}, {"Bag", 1}});
        QCOMPARE(valuesAt(edited(renumbered, scenario), "ObjectRecords/2/Data/Funds"), "7");

        const SnapshotPtr two =
            indexedRecords({{"Pawn_C_2147480001"}, {"Bag", 0}, {"Pawn_C_2147480002"}, {"Bag", 2}});
        SW_VERIFY_REFUSED(runOn(two, scenario), "found 2");
        QCOMPARE(recordingOf(two, "set ObjectRecords/3/Data/Funds = 7"),
                 "set @object[Pawn_C_2147480002.Bag]/Data/Funds = 7\n");
        const std::string survivor =
            recordingOf(two, "set ObjectRecords/3/Data/Funds = 7\nremove ObjectRecords/0");
        QVERIFY2(survivor.find('*') == std::string::npos, survivor.c_str());
    }

    void recordsANewRunTimeNumberAsARename()
    {
        const SnapshotPtr before = indexedRecords({{"Pawn_C_2147480001"}, {"Bag", 0}});
        const SnapshotPtr after = indexedRecords({{"Pawn_C_2147480002"}, {"Bag", 0}});
        QCOMPARE(toScenario(*compared(before, after))->text,
                 "expect count @object[Pawn_C_*] <= 1\nrename @object[Pawn_C_*] = \"Pawn_C_2147480002\"\n");
    }

    void guardsAPosition()
    {
        const SnapshotPtr bag = bagOf({"Axe", "Rope", "Ore", "Ore", ""});
        const std::string rope = recordingOf(bag, "set Bag/1/Count = 5");
        QCOMPARE(rope, "expect Bag/1/Item == \"Rope\"\nset Bag/1/Count = 5\n");
        SW_VERIFY_OK(runOn(bagOf({"Saw", "Rope"}), rope));
        SW_VERIFY_REFUSED(runOn(bagOf({"Rope", "Axe", "Ore", "Ore", ""}), rope), "found \"Axe\"");

        const std::string ore = recordingOf(bag, "set Bag/2/Count = 5");
        SW_VERIFY_REFUSED(runOn(bagOf({"Rope", "Ore", "Ore", ""}), ore), "found 4");
        const std::string empty = recordingOf(bag, "set Bag/4/Count = 5");
        QCOMPARE(empty, "expect count Bag/* == 5\nset Bag/4/Count = 5\n");
        SW_VERIFY_REFUSED(runOn(bagOf({"Rope", "Axe"}), recordingOf(bag, "remove Bag/0")), "found \"Rope\"");
    }

    void guardsAnOuterThatIsGivenByItsRow()
    {
        const SnapshotPtr before = indexedRecords({{"A"}, {"B"}});
        const std::string scenario =
            toScenario(*compared(before, indexedRecords({{"A"}, {"B"}, {"Bag", 1}})))->text;
        QCOMPARE(outersOf(edited(before, scenario)), (QStringList{"A", "B", "B/Bag"}));
        SW_VERIFY_REFUSED(runOn(indexedRecords({{"B"}, {"A"}}), scenario), "found \"A\"");
    }

    void replayLeavesOutAValueWhoseElementIsInDoubt()
    {
        const SnapshotPtr bag = bagOf({"Axe", "Rope", "Ore"});
        const SnapshotPtr later = bagOf({"Axe", "Ore", "Rope"});
        Editor replay(later);
        SW_VERIFY_OK(replayEdits(replay, recordingOf(bag, "set Bag/0/Count = 5\nset Bag/1/Count = 6")));
        QCOMPARE(replay.warnings().size(), 1U);
        QCOMPARE(valuesAt(replay.finish(), "Bag/*/Count"), "5,1,1");

        Editor refused(later);
        SW_VERIFY_REFUSED(replayEdits(refused, recordingOf(bag, "remove Bag/1")), "Bag/1 is no longer");
    }

    void fillsThePlayersInventoryInBothTwins()
    {
        SW_REQUIRE_CORPUS();
        const std::string stacks = "@object[Char_Player_C_*.inventory]/Data/mInventoryStacks/";
        const std::string wire = "/Game/FactoryGame/Resource/Parts/Wire/Desc_Wire.Desc_Wire_C";
        const std::string scenario =
            recordingOf(portedSave(""),
                        "set " + stacks + "40/Item/ItemClass/PathName = " + wire + "\nset " + stacks
                            + "40/NumItems = 50\nset " + stacks + "2/NumItems = 150");
        for (const char* twin : {"-Collected-Blue-Slug", "-Collected-Nuts-and-Berry"}) {
            const SnapshotPtr before = portedSave(twin);
            const SnapshotPtr after = edited(before, scenario);
            QCOMPARE(changesOf(before, after).size(), 3);
            const std::string expect = "expect " + stacks;
            SW_VERIFY_OK(runOn(after, (expect + "[Item/ItemClass=").append(wire) + "][NumItems=50] exists"));
            SW_VERIFY_OK(runOn(after, expect + "2/NumItems == 150"));
        }
    }

    void theSlugPairsScenarioLeavesNoReferenceBehind()
    {
        SW_REQUIRE_CORPUS();
        const SnapshotPtr before = portedSave("");
        Editor editor(before);
        SW_VERIFY_OK(runOn(editor, toScenario(*compared(before, portedSave("-Collected-Blue-Slug")))->text));
        for (const Error& warning : editor.warnings())
            QVERIFY2(warning.text().find("nowhere") == std::string::npos, warning.text().c_str());
    }
};

SW_TEST(RecordingTest)

} // namespace sw::test::diffs

#include "recording_test.moc"

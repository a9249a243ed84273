#include "model/diff/transfer.h"
#include "tests/model/diff/diff_support.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::diffs {
namespace {

SnapshotPtr withNumbers(const std::vector<int>& numbers)
{
    wire::Data elements;
    for (const int number : numbers)
        elements += wire::i32(number);
    return opened(wire::gvas(wire::arrayTag("N", "Int", static_cast<int>(numbers.size()), elements)));
}

/// An empty name leaves a record without identity.
SnapshotPtr withActors(const std::vector<std::tuple<std::string, int, int>>& actors)
{
    wire::Data elements;
    for (const auto& [name, health, level] : actors) {
        elements += (name.empty() ? wire::Data() : wire::stringTag("Name", name))
            + wire::intTag("Health", health) + wire::intTag("Level", level) + wire::none();
    }
    return opened(wire::gvas(wire::structArrayTag("A", "Actor", static_cast<int>(actors.size()), elements)));
}

SnapshotPtr withPurse(const wire::Data& pairs, int count)
{
    return opened(wire::gvas(wire::mapTag("Purse", "Str", "Int", count, pairs)));
}

NoiseRules rulesOf(std::string_view text)
{
    return *NoiseRules::parse(text);
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void oneInsertedActorIsOneChange()
    {
        QCOMPARE(changesOf(withActors({{"a", 1, 1}, {"b", 2, 1}}),
                           withActors({{"new", 9, 3}, {"a", 1, 1}, {"b", 2, 1}})),
                 QStringList{R"(+ A/[Name=new]: {Name: "new", Health: 9, Level: 3})"});
    }

    void followsAnActorThatMovedAndChanged()
    {
        QCOMPARE(changesOf(withActors({{"a", 1, 1}, {"b", 2, 1}, {"c", 3, 1}}),
                           withActors({{"b", 2, 1}, {"c", 3, 1}, {"a", 5, 1}})),
                 (QStringList{"> A/[Name=a]: position 0 -> position 2", "~ A/[Name=a]/Health: 1 -> 5 (+4)"}));
    }

    void tellsARenameFromAReplacement()
    {
        const SnapshotPtr before = withActors({{"a", 1, 1}, {"b", 2, 1}});
        QCOMPARE(changesOf(before, withActors({{"a", 1, 1}, {"z", 2, 1}})),
                 QStringList{R"(~ A/[Name=z]/Name: "b" -> "z")"});
        const ChangeCounts counts = compared(before, withActors({{"a", 1, 1}, {"z", 7, 1}}))->root().counts;
        QCOMPARE((std::array{counts.changed, counts.added, counts.removed}), (std::array{0U, 1U, 1U}));
    }

    void pairsNamelessRecordsByLikeness()
    {
        QCOMPARE(changesOf(withActors({{"", 10, 1}, {"", 20, 2}}),
                           withActors({{"", 99, 9}, {"", 11, 1}, {"", 21, 2}})),
                 (QStringList{"+ A/0: {Health: 99, Level: 9}", "~ A/1/Health: 10 -> 11 (+1)",
                              "~ A/2/Health: 20 -> 21 (+1)"}));
    }

    void alignsPlainValues()
    {
        QCOMPARE(changesOf(withNumbers({1, 2, 3, 4}), withNumbers({0, 1, 2, 3})),
                 (QStringList{"+ N/0: 0", "- N/3: 4"}));
        QCOMPARE(changesOf(withNumbers({1, 2, 3, 4}), withNumbers({2, 3, 4, 1})),
                 QStringList{"> N/3: position 0 -> position 3"});
        QCOMPARE(changesOf(withNumbers({0, 1, 0, 0, 0}), withNumbers({0, 0, 0, 1, 0})),
                 (QStringList{"~ N/1: 1 -> 0 (-1)", "~ N/3: 0 -> 1 (+1)"}));
    }

    void findsTwoChangesInALongList()
    {
        std::vector<int> numbers(200'000);
        for (std::size_t at = 0; at < numbers.size(); ++at)
            numbers[at] = static_cast<int>(at % 7);
        const SnapshotPtr before = withNumbers(numbers);
        numbers.insert(numbers.begin() + 10, -1);
        numbers[199'005] = -2;
        QCOMPARE(changesOf(before, withNumbers(numbers)),
                 (QStringList{"+ N/10: -1", "~ N/199005: 1 -> -2 (-3)"}));
    }

    void orderOfMapsAndPropertiesIsNoChange()
    {
        const wire::Data gold = wire::str("Gold") + wire::i32(5);
        const wire::Data iron = wire::str("Iron") + wire::i32(7);
        QCOMPARE(changesOf(withPurse(gold + iron, 2), withPurse(iron + gold, 2)), QStringList());
        QCOMPARE(compared(withPurse(gold + iron, 2), withPurse(iron + gold, 2), {.exactOrder = true})
                     ->root()
                     .counts.moved,
                 1U);
        const wire::Data a = wire::intTag("A", 1);
        const wire::Data b = wire::intTag("B", 2);
        QCOMPARE(changesOf(opened(wire::gvas(a + b)), opened(wire::gvas(b + a))), QStringList());
    }

    void orderOfARepeatedFieldIsAChange()
    {
        QCOMPARE(changesOf(opened("new A(x) {\n f = 1;\n f = 2;\n};\n"),
                           opened("new A(x) {\n f = 2;\n f = 1;\n};\n"))
                     .size(),
                 1);
    }

    void absentIsDefaultAndNotZero()
    {
        QCOMPARE(changesOf(opened(wire::gvas(wire::intTag("Old", 3))),
                           opened(wire::gvas(wire::intTag("Lives", 0)))),
                 (QStringList{"- Old: 3 -> default", "+ Lives: default -> 0"}));
    }

    void comparesEngineVersionsByValue()
    {
        using namespace wire;
        const SnapshotPtr old =
            opened(gvas(intTag("Lives", 3) + structTag("At", "Vector", f32(0.1F) + f32(2) + f32(3))));
        const Data vector =
            typeNode("StructProperty", {typeNode("Vector", {typeNode("/Script/CoreUObject")})});
        const SnapshotPtr recent = opened(gvas(tag54("Lives", typeNode("Int64Property"), i64(3))
                                                   + tag54("At", vector, f64(0.1) + f64(2) + f64(3.5), 8),
                                               1012));
        QCOMPARE(changesOf(old, recent, rulesOf("ignore @header")), QStringList{"~ At/Z: 3 -> 3.5 (+0.5)"});
        QVERIFY(changesOf(old, recent).size() > 1);
    }

    void theSameBytesOfAnotherTypeAreAnotherValue()
    {
        using namespace wire;
        QCOMPARE(changesOf(withNumbers({7, -1}), opened(gvas(arrayTag("N", "UInt32", 2, i32(7) + i32(-1))))),
                 QStringList{"~ N/1: -1 -> 4294967295 (+4294967296)"});
    }

    void aScriptFieldIsNotItsFirstElement()
    {
        const QStringList changes =
            changesOf(opened("new A(B) { x = 1; };"), opened("new A(B) { x[0] = 1; };"));
        QCOMPARE(changes, (QStringList{R"(- B/x: "1" -> default)", R"(+ B/x: default -> "1")"}));
    }

    void reportsOpaqueBytesTypesAndRemovalLists()
    {
        using namespace wire;
        QCOMPARE(changesOf(opened(gvas(tag("X", "Mystery", hex("0102")))),
                           opened(gvas(tag("X", "Mystery", hex("0103"))))),
                 QStringList{"~ X: <0102> -> <0103> (from byte 1)"});
        QCOMPARE(changesOf(opened(gvas(intTag("X", 1))), opened(gvas(stringTag("X", "1")))),
                 QStringList{R"(~ X: 1 (Int) -> "1" (Str))"});
        const auto withSet = [](const Data& removals) {
            return opened(gvas(tag("S", "Set", removals + i32(1) + i32(4), str("IntProperty"))));
        };
        const QStringList changes = changesOf(withSet(i32(0)), withSet(i32(1) + i32(9)));
        QCOMPARE(changes.size(), 1);
        QVERIFY2(changes[0].startsWith("~ S: removal list"), qPrintable(changes[0]));
    }

    void renumberedOutersAreNoNoise()
    {
        const SnapshotPtr before = indexedRecords({{"A", -2}, {"B", -2}, {"Bag", 0}, {"Bag", 1}});
        const SnapshotPtr after =
            indexedRecords({{"New", -2}, {"A", -3}, {"B", -3}, {"Bag", 1}, {"Bag", 2}}, {"World", "Game"});
        const QStringList changes = changesOf(before, after);
        QCOMPARE(changes.size(), 2);
        QVERIFY(changes[0].startsWith("+ ObjectRecords/[Name=New]:"));
        QVERIFY(changes[1].startsWith("+ PersistentOuters/0:"));
    }

    void theSameNumberForAnotherOuterIsAChange()
    {
        const QStringList changes = changesOf(indexedRecords({{"A"}, {"B"}, {"Bag", 1}}),
                                              indexedRecords({{"New"}, {"A"}, {"B"}, {"Bag", 1}}));
        QCOMPARE(changes.size(), 2);
        QCOMPARE(changes[1], "~ ObjectRecords/[Name=Bag]/OuterID: 1 -> 1");
    }

    void followsARenamedScriptGroup()
    {
        QCOMPARE(
            changesOf(opened("new SimGroup(Old) {\n on = 1;\n new Sun(sun) { hot = 1; };\n};\n"),
                      opened("new SimGroup(Fresh) {\n ON = 1;\n new Sun(sun) { hot = 3; };\n};\n")),
            (QStringList{R"(~ Fresh: named "Old" -> named "Fresh")", R"(~ Fresh/sun/hot: "1" -> "3" (+2))"}));
    }

    void leavesOutNoise()
    {
        const auto save = [](float x, int clock) {
            return opened(wire::gvas(wire::floatTag("X", x) + wire::intTag("Clock", clock)));
        };
        QCOMPARE(changesOf(save(1, 5), save(1.25, 6), rulesOf("tolerance 0.25")),
                 QStringList{"~ Clock: 5 -> 6 (+1)"});
        QCOMPARE(changesOf(save(1, 5), save(1.5, 6), rulesOf("tolerance 0.25\nignore **/clock")),
                 QStringList{"~ X: 1 -> 1.5 (+0.5)"});
        QCOMPARE(changesOf(withNumbers({1, 2, 3, 4}), withNumbers({2, 3, 4, 1}), rulesOf("ignore-moves")),
                 QStringList());
        QCOMPARE(changesOf(opened("$at = \"1 2 3\";\n"), opened("$at = \"1 2.01 3\";\n"),
                           rulesOf("tolerance 0.1")),
                 QStringList());
    }

    void readsAndWritesNoiseRules()
    {
        QCOMPARE(rulesOf("# ours\r\n\tIGNORE  A/*/b \r\nignore A/*/b\nTolerance\t1e-3\nignore-moves").text(),
                 "version 1\ntolerance 0.001\nignore-moves\nignore A/*/b\n");
        SW_VERIFY_REFUSED(NoiseRules::parse("version 2"), "version");
        SW_VERIFY_REFUSED(NoiseRules::parse("tolerance 0,5"), "decimal comma");
        SW_VERIFY_REFUSED(NoiseRules::parse("tolerance -1"), "from 0 up");
        QCOMPARE(NoiseRules::parse("\nskip A").error().line, 2U);
    }

    void findsCounterpartsInsideRuns()
    {
        const DiffPtr diff = compared(withActors({{"a", 1, 1}, {"b", 2, 1}, {"c", 3, 1}}),
                                      withActors({{"b", 2, 1}, {"c", 3, 1}}));
        const Node list = diff->snapshot(Side::Before)->root().child("A");
        QVERIFY(!diff->counterpart(Side::Before, list.child(0U).child("Health")));
        QCOMPARE(pathOf(diff->counterpart(Side::Before, list.child(2U).child("Health"))), "A/1/Health");
    }

    void copiesOneChangeAndKeepsOutersRight()
    {
        const DiffPtr diff = compared(indexedRecords({{"A"}, {"B"}, {"Bag", 1}}),
                                      indexedRecords({{"Other"}, {"A"}, {"Pet", 1}, {"B"}, {"Bag", 3}}));
        Editor editor(diff->snapshot(Side::Before));
        SW_VERIFY_OK(copyChanges(editor, *diff, *diff->changes().at(1).pairing, Side::Before));
        const SnapshotPtr result = reopened(editor.finish());
        QCOMPARE(outersOf(result), (QStringList{"A", "A/Pet", "B", "B/Bag"}));
        QCOMPARE(result->root().child("TempObjects").childCount(), 4U);
    }

    void refusesToCopyAChildWithoutItsOuter()
    {
        const DiffPtr diff = compared(indexedRecords({{"A"}}), indexedRecords({{"A"}, {"B"}, {"Bag", 1}}));
        Editor editor(diff->snapshot(Side::Before));
        SW_VERIFY_REFUSED(copyChanges(editor, *diff, *diff->changes().at(1).pairing, Side::Before),
                          "copy that first");
    }

    void stopsWhenCancelled()
    {
        Progress progress;
        progress.cancel();
        SW_VERIFY_REFUSED(Diff::compare(withNumbers({1}), withNumbers({2}), {.progress = &progress}),
                          "cancelled");
    }
};

SW_TEST(DiffTest)

} // namespace sw::test::diffs

#include "diff_test.moc"

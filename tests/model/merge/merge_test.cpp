#include "model/merge/merge.h"
#include "tests/model/diff/diff_support.h"
#include "tests/support/suite.h"

namespace sw::test::diffs {
namespace {

QStringList conflictPaths(const Merge& merge)
{
    QStringList paths;
    for (const Conflict& conflict : merge.conflicts())
        paths << QString::fromStdString(conflict.path);
    return paths;
}

SnapshotPtr settledAs(const Merge& merge, const std::vector<Choice>& choices = {})
{
    const Result<Merged> merged = merge.apply(choices);
    if (!merged || !merged->problems.empty())
        qFatal("%s", (merged ? merged->problems.front() : merged.error()).text().c_str());
    return reopened(merged->snapshot);
}

SnapshotPtr withStats(int gold, int lives, const wire::Data& more = {})
{
    return opened(wire::gvas(wire::intTag("Gold", gold) + wire::intTag("Lives", lives) + more));
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheChangesOfBothSides()
    {
        const MergePtr merge =
            *Merge::plan(withStats(1, 1), withStats(2, 1), withStats(1, 3, wire::intTag("Keys", 4)));
        QCOMPARE(conflictPaths(*merge), QStringList());
        QCOMPARE(changesOf(settledAs(*merge), withStats(2, 3, wire::intTag("Keys", 4))), QStringList());
    }

    void theSameChangeOnBothSidesIsMadeOnce()
    {
        const SnapshotPtr both = withStats(2, 1, wire::intTag("Keys", 4));
        const MergePtr merge = *Merge::plan(withStats(1, 1), both, reopened(both));
        QCOMPARE(conflictPaths(*merge), QStringList());
        QCOMPARE(changesOf(settledAs(*merge), both), QStringList());
    }

    void settlesEachConflictByItself()
    {
        const MergePtr merge = *Merge::plan(withStats(1, 1), withStats(2, 2, wire::intTag("Keys", 2)),
                                            withStats(3, 3, wire::intTag("Keys", 3)));
        QCOMPARE(conflictPaths(*merge), (QStringList{"Gold", "Lives", "Keys"}));
        QCOMPARE(changesOf(settledAs(*merge, {Choice::Theirs, Choice::Ours, Choice::Theirs}),
                           withStats(3, 2, wire::intTag("Keys", 3))),
                 QStringList());
    }

    void noiseStaysOurs()
    {
        const MergePtr merge = *Merge::plan(withStats(1, 1), withStats(2, 1), withStats(3, 3),
                                            *NoiseRules::parse("ignore Gold"));
        QCOMPARE(changesOf(settledAs(*merge), withStats(2, 3)), QStringList());
    }

    void keepsWhatBothAppended()
    {
        const SnapshotPtr base =
            opened(wire::gvas(wire::arrayTag("N", "Int", 3, wire::i32(1) + wire::i32(2) + wire::i32(3))));
        const MergePtr merge = *Merge::plan(base, edited(base, "remove N/0\nappend N 8"),
                                            edited(base, "set N/1 = 20\nappend N 9"));
        QCOMPARE(valuesAt(settledAs(*merge), "N/*"), "20,3,8,9");
    }

    void renumbersOutersWhenBothAddAndRemove()
    {
        const MergePtr merge = *Merge::plan(
            indexedRecords({{"Gone"}, {"A", -2}, {"B", -2}, {"Bag", 2}}),
            indexedRecords({{"A", -2}, {"B", -2}, {"Bag", 1}, {"Mine", -3}, {"Bag", 3}}, {"Game", "Sky"}),
            indexedRecords({{"Yours", -3}, {"Gone"}, {"A", -2}, {"B", -2}, {"Bag", 3, 9}, {"Bag", 0}},
                           {"Game", "Sea"}));
        QCOMPARE(conflictPaths(*merge), QStringList());
        const SnapshotPtr merged = settledAs(*merge);
        QCOMPARE(
            outersOf(merged),
            (QStringList{"Sea/Yours", "Game/A", "Game/B", "B/Bag", "Sky/Mine", "Mine/Bag", "Yours/Bag"}));
        QCOMPARE(valuesAt(merged, "ObjectRecords/*/Data/Funds"), "0,0,0,9,0,0,0");
        QCOMPARE(merged->root().child("TempObjects").childCount(), 7U);
    }

    void followsANewOuterThroughOurRenumbering()
    {
        const MergePtr merge = *Merge::plan(indexedRecords({{"A"}, {"B"}, {"Bag", 1}}),
                                            indexedRecords({{"New"}, {"A"}, {"B"}, {"Bag", 2}}),
                                            indexedRecords({{"A"}, {"B"}, {"Bag", 0}}));
        QCOMPARE(outersOf(settledAs(*merge)), (QStringList{"New", "A", "B", "A/Bag"}));
    }

    void removingAnOuterConflictsWithWorkUnderIt_data()
    {
        QTest::addColumn<bool>("weRemove");
        QTest::newRow("ours removed") << true;
        QTest::newRow("theirs removed") << false;
    }

    void removingAnOuterConflictsWithWorkUnderIt()
    {
        QFETCH(bool, weRemove);
        const SnapshotPtr removed = indexedRecords({{"A"}});
        const SnapshotPtr grown = indexedRecords({{"A"}, {"B"}, {"Bag", 1}, {"Coin", 2}});
        const MergePtr merge = *Merge::plan(indexedRecords({{"A"}, {"B"}, {"Bag", 1}}),
                                            weRemove ? removed : grown, weRemove ? grown : removed);
        QCOMPARE(conflictPaths(*merge), QStringList{"ObjectRecords/[Name=B]"});
        QCOMPARE(outersOf(settledAs(*merge, {weRemove ? Choice::Ours : Choice::Theirs})), outersOf(removed));
        QCOMPARE(outersOf(settledAs(*merge, {weRemove ? Choice::Theirs : Choice::Ours})), outersOf(grown));
    }

    void mergesScriptAndKeepsOurComments()
    {
        const MergePtr merge =
            *Merge::plan(opened("new Sun(sun) {\n   a = \"1\";\n   b = \"1\";\n};\n"),
                         opened("new Sun(sun) {\n   a = \"2\"; // mine\n   b = \"1\";\n};\n"),
                         opened("new Sun(sun) {\n   a = \"1\";\n   b = \"3\";\n   c = \"4\";\n};\n"));
        QCOMPARE(wire::dataOf(settledAs(*merge)->save().file.view),
                 "new Sun(sun) {\n   a = \"2\"; // mine\n   b = \"3\";\n   c = \"4\";\n};\n");
    }

    void reportsErrorsThatOnlyTheResultHas()
    {
        const SnapshotPtr base = indexedRecords({{"A", -1, 1}, {"B", -1, 2}});
        const MergePtr merge = *Merge::plan(base, indexedRecords({{"Z", -1, 1}, {"B", -1, 2}}),
                                            indexedRecords({{"A", -1, 1}, {"Z", -1, 2}}));
        const Result<Merged> merged = merge->apply({});
        SW_VERIFY_OK(merged);
        QVERIFY(!merged->problems.empty());
    }

    void randomMergesCanAlwaysBeSettled_data()
    {
        QTest::addColumn<int>("seeds");
        for (const char* name : {"adventure.sav", "actors.sav", "torque.sav"})
            QTest::newRow(name) << 40;
    }

    void randomMergesCanAlwaysBeSettled()
    {
        QFETCH(int, seeds);
        const SnapshotPtr base = sample(QTest::currentDataTag());
        for (int seed = 0; seed < seeds; ++seed) {
            std::mt19937 random(seed);
            const SnapshotPtr ours = reopened(randomlyEdited(base, random, 8));
            const SnapshotPtr theirs = reopened(randomlyEdited(base, random, 8));
            const MergePtr merge = *Merge::plan(base, ours, theirs);
            std::vector<Choice> choices;
            while (choices.size() < merge->conflicts().size())
                choices.push_back(random() % 2 == 0 ? Choice::Ours : Choice::Theirs);
            const Result<Merged> merged = merge->apply(choices);
            SW_VERIFY_OK(merged);
            QVERIFY(compared(merged->snapshot, reopened(merged->snapshot))->empty());

            const MergePtr alike = *Merge::plan(base, ours, reopened(ours));
            QCOMPARE(conflictPaths(*alike), QStringList());
            QCOMPARE(changesOf(settledAs(*alike), ours), QStringList());
        }
    }
};

SW_TEST(MergeTest)

} // namespace sw::test::diffs

#include "merge_test.moc"

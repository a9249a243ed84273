#include "model/graph/object_graph.h"
#include "model/merge/merge.h"
#include "tests/model/diff/diff_support.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace sw::test::diffs {
namespace {

struct Stack {
    std::string item = "None";
    int count = 0;

    bool operator==(const Stack&) const = default;
};
using Stacks = std::vector<Stack>;

/// With `ItemName` the elements have an identity, which empty slots share.
SnapshotPtr inventory(const Stacks& stacks, const char* itemField = "Item")
{
    using namespace wire;
    Data elements;
    for (const Stack& stack : stacks)
        elements += stringTag(itemField, stack.item, "Name") + intTag("Count", stack.count) + none();
    return opened(gvas(structArrayTag("Slots", "Slot", static_cast<int>(stacks.size()), elements)));
}

std::string contentsOfSlots(const SnapshotPtr& save)
{
    return valuesAt(save, "Slots/*/*");
}

SnapshotPtr resultOf(const Merge& merge, Choice choice)
{
    const Result<Merged> merged = merge.apply(std::vector(merge.conflicts().size(), choice));
    if (!merged || !merged->problems.empty())
        qFatal("%s", (merged ? merged->problems.front() : merged.error()).text().c_str());
    return reopened(merged->snapshot);
}

} // namespace

class SlotMergeTest : public QObject {
    Q_OBJECT

private slots:
    void slotsStayWhereTheyAre()
    {
        const MergePtr merge =
            *Merge::plan(inventory({{"Wood", 2}, {}, {}}), inventory({{"Wood", 2}, {"Ore", 1}, {}}),
                         inventory({{}, {}, {"Gem", 3}}));
        QVERIFY(merge->conflicts().empty());
        QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Open)), "None,0,Ore,1,Gem,3");
    }

    void aGrownInventoryKeepsItsSlots()
    {
        const MergePtr merge =
            *Merge::plan(inventory({{"Wood", 2}, {}, {}}), inventory({{"Wood", 2}, {"Ore", 1}, {}, {}}),
                         inventory({{"Wood", 2}, {}, {"Gem", 3}}));
        QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Open)), "Wood,2,Ore,1,Gem,3,None,0");
    }

    void theirCountNeverGoesWithOurItem()
    {
        const MergePtr merge =
            *Merge::plan(inventory({{"Nut", 1}}), inventory({{"Slug", 1}}), inventory({{"Nut", 10}}));
        QCOMPARE(merge->conflicts().size(), 1U);
        QCOMPARE(merge->conflicts().front().path, "Slots/0");
        QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Ours)), "Slug,1");
        QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Theirs)), "Nut,10");
        QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Both)), "Slug,1,Nut,10");
    }

    void aQueueIsFollowedAsItShifts()
    {
        const MergePtr merge = *Merge::plan(inventory({{"A", 1}, {"B", 1}, {"C", 1}}, "Name"),
                                            inventory({{"B", 1}, {"C", 1}, {"D", 4}}, "Name"),
                                            inventory({{"A", 1}, {"B", 7}, {"C", 1}}, "Name"));
        QVERIFY(merge->conflicts().empty());
        QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Open)), "B,7,C,1,D,4");
    }

    void eachSlotEndsUpAsOneSideHadIt_data()
    {
        QTest::addColumn<QString>("itemField");
        QTest::newRow("no identity") << "Item";
        QTest::newRow("an identity that repeats") << "ItemName";
    }

    void eachSlotEndsUpAsOneSideHadIt()
    {
        QFETCH(QString, itemField);
        const std::string field = itemField.toStdString();
        for (int seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const auto anyStack = [&random] {
                return random() % 3 == 0 ? Stack()
                                         : Stack{std::string(1, static_cast<char>('A' + random() % 3)),
                                                 1 + static_cast<int>(random() % 3)};
            };
            Stacks base(6);
            std::generate(base.begin() + 2, base.end(), anyStack);
            std::shuffle(base.begin(), base.end(), random);
            std::array<Stacks, 2> sides{base, base};
            for (int edit = 0; edit < 5; ++edit)
                sides[edit % 2][random() % base.size()] = anyStack();
            Stacks expected = sides[0];
            std::size_t contested = 0;
            for (std::size_t slot = 0; slot < base.size(); ++slot) {
                if (sides[0][slot] == base[slot])
                    expected[slot] = sides[1][slot];
                else if (sides[1][slot] != base[slot] && sides[1][slot] != sides[0][slot])
                    ++contested;
            }
            const MergePtr merge =
                *Merge::plan(inventory(base, field.c_str()), inventory(sides[0], field.c_str()),
                             inventory(sides[1], field.c_str()));
            QCOMPARE(merge->conflicts().size(), contested);
            QCOMPARE(contentsOfSlots(resultOf(*merge, Choice::Ours)), contentsOfSlots(inventory(expected)));
        }
    }

    void keepsBothObjectsOfOneName()
    {
        const MergePtr merge =
            *Merge::plan(indexedRecords({{"A"}}), indexedRecords({{"A"}, {"Cart", -1, 1}, {"Bag", 1, 2}}),
                         indexedRecords({{"A"}, {"Cart", -1, 3}, {"Bag", 1, 4}}));
        QCOMPARE(merge->conflicts().size(), 1U);
        const SnapshotPtr both = resultOf(*merge, Choice::Both);
        QCOMPARE(outersOf(both), (QStringList{"A", "Cart", "Cart/Bag", "Cart_1", "Cart_1/Bag"}));
        QCOMPARE(valuesAt(both, "ObjectRecords/*/Data/Funds"), "0,1,2,3,4");
        QCOMPARE(valuesAt(resultOf(*merge, Choice::Theirs), "ObjectRecords/*/Data/Funds"), "0,3,4");
    }

    void withNothingOfOursItIsTheirs_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"adventure.sav", "actors.sav", "torque.sav"})
            QTest::newRow(name) << name;
    }

    void withNothingOfOursItIsTheirs()
    {
        const SnapshotPtr base = sample(QTest::currentDataTag());
        // A rule that matches nothing makes the merge carry each change over, where it would take their file.
        const NoiseRules idle = *NoiseRules::parse("ignore NoSuchName");
        for (int seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            const SnapshotPtr theirs = reopened(randomlyEdited(base, random, 8));
            QCOMPARE(
                wire::dataOf(resultOf(**Merge::plan(base, base, theirs), Choice::Open)->save().file.view),
                wire::dataOf(theirs->save().file.view));
            QCOMPARE(changesOf(resultOf(**Merge::plan(base, base, theirs, idle), Choice::Open), theirs),
                     QStringList());
        }
    }

    void carriesOverWhatNoUserCouldType()
    {
        const NoiseRules idle = *NoiseRules::parse("ignore NoSuchName");
        const auto carried = [&idle](const wire::Data& base, const wire::Data& theirs) {
            const MergePtr merge = *Merge::plan(opened(base), opened(base), opened(theirs), idle);
            QCOMPARE(wire::dataOf(resultOf(*merge, Choice::Open)->save().file.view), theirs);
        };
        carried("new SimGroup(G) { new Sky(Day) { a = \"1\"; }; };",
                "new SimGroup(G) { new Sky() { a = \"1\"; }; };");
        const auto belt = [](const char* contents) {
            return wire::gvas(wire::structTag("Belt", "Belt",
                                              wire::intTag("Speed", 1) + wire::none() + wire::hex(contents)));
        };
        carried(belt("0102"), belt("03040506"));

        const SnapshotPtr base = sample("adventure.sav");
        const SnapshotPtr shuffled = edited(base,
                                            "remove ObjectRecords/0\nset ObjectRecords/4/Name = Loot\n"
                                            "move --object ObjectRecords/7 to 6\nduplicate ObjectRecords/3");
        QCOMPARE(changesOf(resultOf(**Merge::plan(base, base, shuffled, idle), Choice::Open), shuffled),
                 QStringList());
    }

    void realTwinsKeepOneGameStateAndWholeSlots()
    {
        SW_REQUIRE_CORPUS();
        const auto twin = [](const QString& ending) {
            return openedFile(corpusFile("satisfactory/sfp-Release-Ported-U1-to-U1.1" + ending + ".sav"));
        };
        const SnapshotPtr slug = twin("-Collected-Blue-Slug");
        const MergePtr merge = *Merge::plan(twin({}), slug, twin("-Collected-Nuts-and-Berry"));
        QCOMPARE(std::count_if(merge->conflicts().begin(), merge->conflicts().end(),
                               [](const Conflict& conflict) {
                                   return conflict.path.find("/mInventoryStacks/") != std::string::npos;
                               }),
                 1);
        const SnapshotPtr merged = resultOf(*merge, Choice::Ours);
        const std::string slot =
            "**/[PathName=Persistent_Level:PersistentLevel.Char_Player_C_2147476652.inventory]/Data/"
            "mInventoryStacks/0/";
        QCOMPARE(valuesAt(merged, slot + "NumItems"), "1");
        QVERIFY(valuesAt(merged, slot + "Item/ItemClass/PathName").ends_with("Desc_Crystal_C"));
        QCOMPARE(outersOf(merged).filter(QRegularExpression("/BP_GameState_C_\\d+$")).size(), 1);
    }

    void namesWhyTwoSavesCannotBeMerged()
    {
        const SnapshotPtr base = inventory({{"Wood", 2}});
        SW_VERIFY_REFUSED(Merge::plan(base, base, sample("torque.sav")), "different formats");
        const wire::Data whole = wire::dataOf(base->save().file.view);
        SW_VERIFY_REFUSED(Merge::plan(base, base, opened(whole.substr(0, whole.size() - 30))),
                          "theirs is damaged");
    }
};

SW_TEST(SlotMergeTest)

} // namespace sw::test::diffs

#include "slot_merge_test.moc"

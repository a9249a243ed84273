#include "model/diff/report.h"
#include "model/diff/to_scenario.h"
#include "model/diff/transfer.h"
#include "model/document/snapshot_pairs.h"
#include "model/graph/object_path.h"
#include "tests/model/diff/diff_support.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::diffs {
namespace {

struct Thing {
    std::string name; ///< `Hero`, or `Hero.Bag` for a component.
    float x = 0;
    wire::Data properties{};
};
using Zone = std::pair<std::string, std::vector<Thing>>;

/// Levels that each list their objects, which state their paths. The class is the name's first three letters.
SnapshotPtr zones(const std::vector<Zone>& levels, const wire::Data& others = {})
{
    using namespace wire;
    Data all;
    for (const auto& [zone, things] : levels) {
        Data records;
        for (const auto& [name, x, properties] : things) {
            const std::size_t dot = name.rfind('.');
            records += stringTag("Path", (worlds::level + '.').append(name))
                + stringTag("Class", "/Script/Game." + name.substr(dot + 1, 3), "Object")
                + (dot == std::string::npos ? worlds::transformTag(x, 0, 0) : Data())
                + blobTag("Data", properties + intTag("Version", 1)) + none();
        }
        all += stringTag("Name", zone)
            + structArrayTag("Things", "Record", static_cast<int>(things.size()), records) + none();
    }
    return opened(gvas(structArrayTag("Zones", "Zone", static_cast<int>(levels.size()), all) + others));
}

SnapshotPtr oneZone(const std::vector<Thing>& things, const wire::Data& others = {})
{
    return zones({{"Vale", things}}, others);
}

/// For each change, its sign, the object that it lies in, the node's name, and its nuance.
QStringList storyOf(const Diff& diff)
{
    const QStringList nuances{"", " renumbered", " followed", " same", " type"};
    QStringList lines;
    for (const Change& change : diff.changes()) {
        const Side side = Diff::sideOf(*change.pairing);
        const Node node = diff.node(*change.pairing, side);
        const ObjectGraph& graph = diff.snapshot(side)->objects();
        const ObjectIndex holder = graph.objectHolding(node);
        const std::string name(holder == noObject ? "" : graph.object(holder).name);
        lines << QString::fromStdString(signOf(change.kind) + name
                                        + (node.name().empty() ? "" : '/' + node.name()))
                + nuances[static_cast<int>(change.nuance())];
    }
    return lines;
}

QString toldBetween(const SnapshotPtr& before, const SnapshotPtr& after, const NoiseRules& noise = {})
{
    return storyOf(*compared(before, after, {noise})).join(", ");
}

SnapshotPtr afterCopying(const Diff& diff, const Pairing& pairing, Side to)
{
    Editor editor(diff.snapshot(to));
    if (const Status copied = copyChanges(editor, diff, pairing, to); !copied)
        qFatal("%s", copied.error().text().c_str());
    return reopened(editor.finish());
}

SnapshotPtr afterCopying(const Diff& diff, const QString& change, Side to)
{
    return afterCopying(diff, *diff.changes().at(storyOf(diff).indexOf(change)).pairing, to);
}

const std::string oldState = "State_C_2147477729";
const std::string newState = "State_C_2147477704";

SnapshotPtr withState(const std::string& state, int round, const wire::Data& heroExtra = {})
{
    return oneZone({{state, 0, wire::intTag("Round", round)},
                    {state + ".Clock"},
                    {"Hero", 5, worlds::pointerTag("Game", state) + heroExtra}},
                   worlds::pointerArrayTag("Watched", {state + ".Clock", "Hero"}));
}

QStringList actorsOnlyOn(const Diff& diff, Side side)
{
    QStringList names;
    for (const SavedObject& object : diff.snapshot(side)->objects().objects()) {
        if (object.kind == ObjectKind::Actor
            && !diff.counterpart(side, diff.snapshot(side)->node(object.record)))
            names << QString::fromStdString(std::string(object.name));
    }
    names.sort();
    return names;
}

SnapshotPtr satisfactory(const char* name)
{
    return openedFile(corpusFile(QStringLiteral("satisfactory/sfp-%1.sav").arg(name)));
}

} // namespace

class ObjectPairingTest : public QObject {
    Q_OBJECT

private slots:
    void knowsRunTimeNumbers()
    {
        QCOMPARE(object_path::runTimeStem("Hog_C_2147473519"), "Hog_C_");
        for (const char* name :
             {"Chest_2", "Rock_UAID_40B076_2146593592", "Hog_C_9147473519", "2147473519", ""})
            QVERIFY2(object_path::runTimeStem(name).empty(), name);
    }

    void aRenumberedObjectIsOneAndWhatFollowedItIsMarked()
    {
        QCOMPARE(toldBetween(withState(oldState, 1), withState(newState, 2)),
                 "~State_C_2147477704/Path renumbered, ~State_C_2147477704/Round, ~Clock/Path followed, "
                 "~Hero/Game followed, ~ followed");
    }

    void aReferenceToAnotherObjectIsAChange()
    {
        const auto aimingAt = [](const char* target) {
            return oneZone({{"Ann", 1}, {"Bob", 2}, {"Hero", 3, worlds::pointerTag("Foe", target)}});
        };
        QCOMPARE(toldBetween(aimingAt("Ann"), aimingAt("Bob")), "~Hero/Foe");
    }

    void severalOfAKindPairOnlyByTheirPlaces()
    {
        QCOMPARE(toldBetween(
                     oneZone({{"Hog_C_2147470001", 10}, {"Hog_C_2147470002", 20}}),
                     oneZone({{"Hog_C_2147460007", 33}, {"Hog_C_2147460008", 20, wire::intTag("Rage", 1)}})),
                 "-Hog_C_2147470001, +Hog_C_2147460007, ~Hog_C_2147460008/Path renumbered, "
                 "+Hog_C_2147460008/Rage");
    }

    void numbersOfTheLevelAreNoRunTimeNumbers()
    {
        QCOMPARE(toldBetween(oneZone({{"Chest_1", 1}, {"Chest_1.Loot"}}),
                             oneZone({{"Chest_2", 2}, {"Chest_2.Loot"}})),
                 "-Chest_1, -Loot, +Chest_2, +Loot");
    }

    void namesakesGoByTheirOuters()
    {
        const auto before = indexedRecords({{"One", -2, 1}, {"Loot", 0, 7}, {"Two", -2, 2}, {"Loot", 2, 7}});
        const auto after = indexedRecords({{"Two", -2, 2}, {"Loot", 0, 7}});
        const ObjectPairs pairs = pairObjects(*before, *after);
        QCOMPARE(pairs.partnerOf(Side::After, 1), 3U);
        QCOMPARE(pairs.partnerOf(Side::Before, 1), noObject);
    }

    void anActorIsNeverAComponent()
    {
        const auto withLamp = [](bool isActor) {
            return worlds::open(
                worlds::indexedWorld({{"Hero", -1, true}, {"Lamp", isActor ? -1 : 0, isActor}}));
        };
        QCOMPARE(toldBetween(withLamp(true), withLamp(false)), "-Lamp, +Lamp");
    }

    void anObjectInAnotherLevelHasMoved()
    {
        const auto before =
            zones({{"Vale", {{"Tree", 1}, {"Hero", 2, wire::intTag("Gold", 1)}, {"Hero.Bag"}}}});
        const auto after =
            zones({{"Vale", {{"Tree", 1}}},
                   {"Cave", {{"Bat", 9}, {"Hero", 3, wire::intTag("Gold", 2)}, {"Hero.Bag"}}}});
        const DiffPtr diff = compared(before, after);
        QCOMPARE(storyOf(*diff).join(", "), "+, >Hero, ~Hero/X, ~Hero/Gold, >Bag");
        QCOMPARE(toldBetween(after, before), ">Hero, ~Hero/X, ~Hero/Gold, >Bag, -");
        const BySide<Node> gold{worlds::nodeAt(before->root(), "**/Gold"),
                                worlds::nodeAt(after->root(), "**/Gold")};
        for (const Side side : bothSides) {
            QVERIFY(diff->counterpart(side, gold[side]) == gold[opposite(side)]);
            QCOMPARE(toldBetween(afterCopying(*diff, diff->root(), side), diff->snapshot(opposite(side))),
                     "");
        }
        QVERIFY(toScenario(*diff)->unreached.empty());

        // Whichever row takes it there, it arrives once, with its bag and its own gold.
        for (const char* row : {"+", ">Bag"}) {
            const SnapshotPtr moved = afterCopying(*diff, row, Side::Before);
            QCOMPARE(worlds::valuesAt(*moved, "Zones/0/Things/*/Path"), "Tree");
            QCOMPARE(worlds::valuesAt(*moved, "Zones/1/Things/*/Path"), "Bat Hero Hero.Bag");
            QCOMPARE(valuesAt(moved, "**/Gold"), row[0] == '+' ? "2" : "1");
        }
    }

    void levelsKeepTheirOwnNamesakes()
    {
        QCOMPARE(toldBetween(zones({{"A", {{"Door", 1}}}, {"B", {{"Door", 2}}}, {"C", {{"Rock", 3}}}}),
                             zones({{"A", {{"Door", 1}}}, {"B", {}}, {"C", {{"Rock", 3}, {"Door", 4}}}})),
                 "-Door, +Door");
    }

    void theUsersWordWins()
    {
        const auto rule = [](const char* first, const char* second, bool same) {
            return NoiseRules{.pairings = {{*Path::parse(first), *Path::parse(second), same}}};
        };
        const auto one = oneZone({{"Chest_1", 1}, {"Chest_1.Loot"}});
        const auto other = oneZone({{"Rock", 7}, {"Chest_2", 2}, {"Chest_2.Loot"}});
        const NoiseRules paired = rule("@object[Chest_1]", "@object[Chest_2]", true);
        QCOMPARE(toldBetween(one, other, paired), "+Rock, ~Chest_2/Path, ~Chest_2/X, ~Loot/Path followed");
        QCOMPARE(toldBetween(other, one, paired), "-Rock, ~Chest_1/Path, ~Chest_1/X, ~Loot/Path followed");
        QCOMPARE(toldBetween(one, reopened(one), rule("@object[Chest_1]", "@object[Chest_1]", false)),
                 "-Chest_1, -Loot, +Chest_1, +Loot");
    }

    void aCopiedReferenceTakesTheTargetsName()
    {
        const DiffPtr diff = compared(
            withState(oldState, 1), withState(newState, 2, worlds::pointerTag("Timer", newState + ".Clock")));
        const SnapshotPtr copied = afterCopying(*diff, "+Hero/Timer", Side::Before);
        QCOMPARE(worlds::valuesAt(*copied, "**/Timer"), oldState + ".Clock");
    }

    void aCopiedNumberTakesItsReferencesAlong()
    {
        const DiffPtr diff = compared(
            withState(oldState, 1, worlds::pointerTag("Timer", oldState + ".Clock")), withState(newState, 2));
        const SnapshotPtr copied = afterCopying(*diff, "~State_C_2147477704/Path renumbered", Side::Before);
        QCOMPARE(toldBetween(copied, diff->snapshot(Side::After)), "~State_C_2147477704/Round, -Hero/Timer");
        QCOMPARE(worlds::valuesAt(*copied, "**/Timer"), newState + ".Clock");
    }

    void anotherTypeIsAChangeButAnotherWidthIsNot()
    {
        using namespace wire;
        const auto before = opened(gvas(intTag("Gold", 1250) + stringTag("Who", "Ann") + intTag("Wide", 5)
                                        + floatTag("Exact", 0.5) + arrayTag("All", "Str", 1, str("a"))));
        const auto after = opened(gvas(floatTag("Gold", 1250) + stringTag("Who", "Ann", "Name")
                                       + tag("Wide", "Int64", i64(5)) + tag("Exact", "Double", f64(0.5))
                                       + arrayTag("All", "Name", 1, str("a"))));
        const DiffPtr diff = compared(before, after);
        QCOMPARE(storyOf(*diff).join(", "), "~/Gold type, ~/Who type, ~/All");
        QCOMPARE(toldBetween(afterCopying(*diff, diff->root(), Side::Before), after), "");
    }

    void anotherSpellingIsNoChangeOfValue()
    {
        using namespace wire;
        QCOMPARE(toldBetween(opened(gvas(floatTag("Z", 0.0F))), opened(gvas(floatTag("Z", -0.0F)))),
                 "~/Z same");
        QCOMPARE(
            toldBetween(opened("new A(x) { s = \"0.5 1\"; code = \"007\"; t = \"0.5 1\"; };"),
                        opened("new A(x) { s = \"0.500000 1.000000\"; code = \"7\"; t = \"0.5 1.5\"; };")),
            "~x/s same, ~x/code, ~x/t");
        const QStringList moves =
            storyOf(*compared(oneZone({{"Ann", 1}, {"Bob", 2}, {"Cat", 3}, {"Dan", 4}, {"Eve", 5}}),
                              oneZone({{"Dan", 4}, {"Eve", 5}, {"Cat", 3}, {"Ann", 1}, {"Bob", 2}})));
        QVERIFY(moves.contains(">Cat same"));
        QCOMPARE(moves.filter("same").size(), 1);
    }

    void realTwinsDifferOnlyInWhatHappened_data()
    {
        QTest::addColumn<QString>("twin");
        QTest::addColumn<QStringList>("gone");
        QTest::newRow("slug") << "Blue-Slug"
                              << QStringList{"BP_Crystal1_0", "Char_NonFlyingBird_C_2147474949",
                                             "Char_NonFlyingBird_C_2147474952",
                                             "Char_NonFlyingBird_C_2147474955"};
        QTest::newRow("nuts") << "Nuts-and-Berry"
                              << QStringList{
                                     "Char_NonFlyingBird_C_2147474949", "Char_NonFlyingBird_C_2147474952",
                                     "Char_NonFlyingBird_C_2147474955", "Char_NonFlyingBird_C_2147475036",
                                     "Char_SpaceGiraffe_C_2147475032",  "Char_SpaceGiraffe_C_2147475379"};
    }

    void realTwinsDifferOnlyInWhatHappened()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, twin);
        QFETCH(QStringList, gone);
        const DiffPtr diff =
            compared(satisfactory("Release-Ported-U1-to-U1.1"),
                     satisfactory(qPrintable("Release-Ported-U1-to-U1.1-Collected-" + twin)));
        const QStringList story = storyOf(*diff);
        QCOMPARE(actorsOnlyOn(*diff, Side::Before), gone);
        QCOMPARE(story.filter("renumbered").size(), 2);
        QVERIFY(story.filter("followed").size() >= 18);
        QCOMPARE(toldBetween(afterCopying(*diff, diff->root(), Side::Before), diff->snapshot(Side::After)),
                 "");
    }

    void realSavesOfOneSessionPairInFull()
    {
        SW_REQUIRE_CORPUS();
        const BySide<SnapshotPtr> saves{satisfactory("Unlock-1.1"), satisfactory("Unlock-1.1-2")};
        const ObjectPairs pairs = pairObjects(*saves.before, *saves.after);
        for (ObjectIndex object = 0; object < saves.before->objects().savedCount(); ++object)
            QVERIFY(pairs.partnerOf(Side::Before, object) != noObject);
    }

    void noRealActorIsBothRemovedAndAdded()
    {
        SW_REQUIRE_CORPUS();
        const DiffPtr diff = compared(satisfactory("FreshStart001"), satisfactory("FreshStart002"));
        const QStringList removed = actorsOnlyOn(*diff, Side::Before);
        const QStringList added = actorsOnlyOn(*diff, Side::After);
        QVERIFY(!removed.isEmpty() && !added.isEmpty());
        for (const QString& name : removed)
            QVERIFY2(!added.contains(name), qPrintable(name));
    }
};

SW_TEST(ObjectPairingTest)

} // namespace sw::test::diffs

#include "object_pairing_test.moc"

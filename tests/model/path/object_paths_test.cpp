#include "model/document/snapshot_paths.h"
#include "model/graph/name_index.h"
#include "model/graph/profile.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test {
namespace {

const char* const nestedScript = R"(new SimGroup(Mission) {
   new SimGroup() { new Item(Key) { worth = 1; }; };
   new SimGroup(Cellar) { new Item(Key2) { worth = 2; }; new Trigger(Trap) { worth = 3; }; };
};
$pref::Sound = 4; $pref::Music = 5; $other = 6;
)";

wire::Data chestWorld()
{
    using namespace wire;
    const auto gold = [](int amount) { return intTag("Gold", amount); };
    const std::string chest = "/Game/Props/BP_Chest.BP_Chest_C";
    return worlds::indexedWorld({{"Chest_1", -1, true, gold(1), chest},
                                 {"Loot", 0, false, gold(10)},
                                 {"Chest_2", -1, true, gold(2), chest},
                                 {"Loot", 2, false, gold(20)},
                                 {"Gem", 3, false, gold(21)},
                                 {"Odd*", -1, true, gold(3)},
                                 {"Odd*Ball", -1, true, gold(4)},
                                 {"a.b c", -1, true, gold(5)}});
}

wire::Data starrySave()
{
    using namespace wire;
    return gvas(intTag("a*b", 1) + intTag("axb", 2) + intTag("Max Health", 3) + intTag("Max Mana", 4));
}

wire::Data saveCalled(const QString& name)
{
    if (name == u"chests")
        return chestWorld();
    if (name == u"starry")
        return starrySave();
    return name == u"script" ? nestedScript : heroSave();
}

} // namespace

class ObjectPathsTest : public QObject {
    Q_OBJECT

private slots:
    void selects_data()
    {
        QTest::addColumn<QString>("save");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* save, const char* path, const char* found) {
            QTest::newRow(path) << save << found;
        };
        row("chests", "@object[Chest_2.Loot]/Data/Gold", "20");
        row("chests", "@object[ chest_2 . LOOT ]/Data/Gold", "20");
        row("chests", "@object[Loot]/Data/Gold", "10 20");
        row("chests", "@object[Loot][1]/Data/Gold", "20");
        row("chests", "@object[Gem]/Data/Gold", "21");
        row("chests", "@object[Chest_*.Loot.Gem]/Data/Gold", "21");
        row("chests", "@object[*_1.*]/Data/Gold", "10");
        row("chests", "@object[Odd*]/Data/Gold", "3");
        row("chests", "@object[Od*]/Data/Gold", "3 4");
        row("chests", "@object[\"a.b c\"]/Data/Gold", "5");
        row("chests", "@object[\"a.\"*]/Data/Gold", "5");
        row("chests", "@class[BP_Chest]/Data/Gold", "1 2");
        row("chests", "@class[bp_chest_c]/Data/Gold", "1 2");
        row("chests", "@class[/Game/Props/BP_Chest.BP_Chest_C]/Data/Gold", "1 2");
        row("chests", "@class[/Game/Props/BP_Chest]/Data/Gold", "1 2");
        row("chests", "@class[BP_*][Data/Gold=2]/Name", "Chest_2");
        row("chests", "ObjectRecords/[Name~=chest_*]/Data/Gold", "1 2");
        row("chests", "ObjectRecords/[Name ~= *o*t][1]/Data/Gold", "20");
        row("chests", "ObjectRecords/[Name=Odd*]/Data/Gold", "3");
        row("script", "@object[Mission.Key]/worth", "1");
        row("script", "@object[Cellar.*]/worth", "2 3");
        row("script", "@class[Item]/worth", "1 2");
        row("script", "Mission/Cellar/@class[Item]/worth", "2");
        row("script", "Mission/Cellar/Trap/@class", "Trigger");
        row("script", "Mission/Cellar/Trap/@class[0]", "Trigger");
        row("script", "$pref::*", "4 5");
        row("hero", "@struct[Vector]/Y", "2");
        row("hero", "@struct[/Script/CoreUObject.Vector]/Z", "3");
        row("hero", "Cred*", "100");
        row("hero", "Sl*[2]", "12");
        row("hero", "**/*ealt*", "10 20 30");
        row("hero", "Tags/[.~=B*]", "Blue");
        row("starry", "a*b", "1");
        row("starry", "a*", "1 2");
        row("starry", "\"Max \"*", "3 4");
    }

    void selects()
    {
        QFETCH(QString, save);
        QFETCH(QString, found);
        const SnapshotPtr snapshot = worlds::open(saveCalled(save));
        const Result<Path> typed = Path::parse(QTest::currentDataTag());
        SW_VERIFY_OK(typed);
        // As a scenario spells it and reads it back.
        const std::string spelled = typed->text();
        std::string_view rest = spelled;
        const Result<Path> path = Path::parsePrefix(rest);
        SW_VERIFY_OK(path);
        QVERIFY(rest.empty());

        const Result<std::vector<Node>> matches = select(*snapshot, *path);
        SW_VERIFY_OK(matches);
        QStringList values;
        for (const Node& match : *matches) {
            values.append(QString::fromStdString(match.text()));
            QVERIFY(covers(*snapshot, *path, match));
        }
        QCOMPARE(values.join(u' '), found);
    }

    void coversOnlyWhatLiesInAMatch()
    {
        const SnapshotPtr save = worlds::open(chestWorld());
        const Node gold = worlds::nodeAt(save->root(), "ObjectRecords/3/Data/Gold");
        for (const char* pattern :
             {"@object[Chest_2.Loot]", "@class[Thing]/Data", "**/Go*", "@struct[ObjectRecord]"})
            QVERIFY2(covers(*save, *Path::parse(pattern), gold), pattern);
        for (const char* pattern : {"@object[Chest_1.Loot]", "@object[Chest_2]", "@object[Loot][0]",
                                    "@class[BP_Chest]", "**/Go*x", "@struct[Vector]", "*/[Name~=C*]"})
            QVERIFY2(!covers(*save, *Path::parse(pattern), gold), pattern);
        const SnapshotPtr starry = worlds::open(starrySave());
        QVERIFY(!covers(*starry, *Path::parse("a*b"), starry->root().child("axb")));
    }

    void saysWhyNothingMatches()
    {
        const SnapshotPtr save = worlds::open(chestWorld());
        const auto selected = [&save](const char* path) { return select(*save, *Path::parse(path)); };
        SW_VERIFY_REFUSED(selected("@object[Chest_2.Lot]"), "did you mean @object[Chest_2.Loot]?");
        SW_VERIFY_REFUSED(selected("@object[Chest_1.Gem]"), "there is no @object[Chest_1.Gem]");
        SW_VERIFY_REFUSED(selected("@class[BP_Chets]"), "did you mean @class[BP_Chest_C]?");
        SW_VERIFY_REFUSED(selected("@class[/Game/Other/BP_Chest]"), "there is no @class");
        SW_VERIFY_REFUSED(selected("@struct[ObjectRecrd]"), "did you mean @struct[ObjectRecord]?");
        SW_VERIFY_REFUSED(selected("ObjectRecords/[Name=Chest_*]"), "no element matches");
        SW_VERIFY_REFUSED(selected("\"Object*\""), "there is no");
        SW_VERIFY_REFUSED(select(save->root(), *Path::parse("@object[Gem]")), "objects are not known");
        SW_VERIFY_REFUSED(Path::parse("A/@object[B]"), "can only begin a path");
        SW_VERIFY_REFUSED(Path::parse("@object[A.]"), "expected a name");
        SW_VERIFY_REFUSED(Path::parse("@class[A"), "closing ]");
        SW_VERIFY_REFUSED(Profile::parse(R"({"version": 1, "records": [{"at": "@class[A]"}]})"),
                          "cannot use @object");
    }

    void namesAnObjectOnlyInPlaceOfARepeatNumber()
    {
        const SnapshotPtr save = worlds::open(chestWorld());
        const auto spelled = [&save](const char* path) {
            return identityPathOf(*save, worlds::nodeAt(save->root(), path));
        };
        QCOMPARE(spelled("ObjectRecords/3/Data/Gold"), "@object[Chest_2.Loot]/Data/Gold");
        QCOMPARE(spelled("ObjectRecords/2/Data/Gold"), "ObjectRecords/[Name=Chest_2]/Data/Gold");
        QCOMPARE(spelled("ObjectRecords/4"), "ObjectRecords/[Name=Gem]");
        QCOMPARE(pathOf(worlds::open(starrySave())->root().child("a*b")), "a*b");
    }

    void editsOneObjectUnlessAStarAsksForMore()
    {
        EditedSave save(chestWorld());
        SW_VERIFY_REFUSED(save.run("set @object[Loot]/Data/Gold = 7"),
                          "fits 2 objects, such as @object[Chest_1.Loot] and @object[Chest_2.Loot]");
        SW_VERIFY_REFUSED(save.run("remove @object[Odd*Ball]\ntry remove @object[Loot]"), "fits 2 objects");
        SW_VERIFY_OK(save.run("expect count @object[Loot] == 2\nset @object[*.Loot]/Data/Gold += 1"));
        QCOMPARE(save.get("ObjectRecords/[Name=Loot]/Data/Gold"), "11|21");
    }

    void namesFollowTheEdits()
    {
        EditedSave save(chestWorld());
        SW_VERIFY_OK(save.run(R"(put @object[Gem]/Data/Shine = 1 --type Int
            rename @object[Chest_2] Crate
            expect @object[Chest_2.Loot] absent
            duplicate @object[Crate] --name Box
            expect count @object[Gem] == 2
            set @object[Box.Loot]/Name = Sack
            expect @object[Box.Sack.Gem]/Data/Shine == 1
            set @object[Sack.Gem]/OuterID = 0
            expect @object[Chest_1.Gem] exists
            remove @object[Crate]
            expect count @object[Gem] == 1
            remove @object[Sack]/Name
            expect @object[Sack] absent)"));

        EditedSave script(nestedScript);
        SW_VERIFY_OK(script.run(R"(put @object[Trap]/armed = 1
            duplicate @object[Trap] --name Snare
            expect @object[Cellar.Snare]/armed == 1
            set @object[Snare]/@class = Item
            expect count @class[Item] == 3
            remove @object[Cellar]
            expect @object[Snare] absent)"));
    }

    /// Finding the objects again for each line would make a long scenario quadratic.
    void editsToPropertiesKeepTheIndexOfNames()
    {
        EditedSave save(chestWorld());
        const ObjectLookup* before = &save.editor().pathContext().objects();
        const auto keptAlive = save.editor().objects();
        SW_VERIFY_OK(save.run(R"x(put @object[Gem]/Data/Marks = 1 --type Int
            add @object[Gem]/Data/List --type Array(Int)
            append @object[Gem]/Data/List 4
            remove @object[Chest_1]/Data/Gold)x"));
        QCOMPARE(&save.editor().pathContext().objects(), before);
    }
};

SW_TEST(ObjectPathsTest)

} // namespace sw::test

#include "object_paths_test.moc"

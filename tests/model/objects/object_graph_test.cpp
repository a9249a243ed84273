#include "model/graph/object_graph.h"

#include "model/graph/profile.h"
#include "model/objects/absent.h"
#include "model/objects/check.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace sw::test::worlds {

class ObjectGraphTest : public QObject {
    Q_OBJECT

    static QByteArray json(QByteArray singleQuoted) { return singleQuoted.replace('\'', '"'); }

    static wire::Data crates()
    {
        const auto crate = [](const char* tag, const char* inside) {
            return wire::stringTag("Tag", tag) + wire::stringTag("Kind", "Crate")
                + wire::stringTag("Inside", inside) + wire::none();
        };
        return wire::gvas(
            wire::structArrayTag("Cargo", "Thing", 2, crate("Big", "") + crate("Small", "Big")));
    }

private slots:
    void readsEachKindOfOuterIndex()
    {
        // Vega's OuterID is 3 and means nothing; Colony's is absent and means 0.
        const SnapshotPtr world = open(galaxy());
        QCOMPARE(hierarchyOf(*world), "Vega(Colony) Rigel [GameState_0](League(Foundry(Alloys)))");
        const ObjectGraph& graph = world->objects();
        QCOMPARE(graph.savedCount(), 6U);
        QVERIFY(graph.object(0).kind == ObjectKind::Actor && graph.object(1).kind == ObjectKind::Object);
        QCOMPARE(std::string(graph.object(2).objectPath), level + ".GameState_0.League.Foundry");
        QCOMPARE(graph.rowOf(3), 1U);
    }

    void tellsWhatLinksLeadTo()
    {
        const SnapshotPtr world = open(galaxy());
        const ObjectGraph& graph = world->objects();
        const auto at = [&](const char* path) { return nodeAt(world->root(), path); };
        QCOMPARE(graph.targetOf(at("ObjectRecords/2/Data/Site")), 5U);
        QCOMPARE(graph.targetOf(at("ObjectRecords/1/Data/Research")), 4U);
        QCOMPARE(graph.targetOf(at("ObjectRecords/0/Class")), noObject);
        QVERIFY(graph.indexLink(at("ObjectRecords/4/OuterID")) == 2U);
        QVERIFY(graph.indexLink(at("ObjectRecords/1/OuterID")) == 6U);
        QVERIFY(!graph.indexLink(at("ObjectRecords/0/OuterID")));
        QVERIFY(graph.dependsOn(at("ObjectRecords/1/Name")) && graph.dependsOn(at("PersistentOuters/0")));
        QVERIFY(!graph.dependsOn(at("ObjectRecords/0/Data/Gold")));
    }

    void findsRecordsUnderOtherNamesAtAnyDepth()
    {
        const wire::Data part = wire::stringTag("ComponentName", "Lamp", "Name")
            + wire::blobTag("ObjectBytes", {}) + wire::none();
        const wire::Data door = wire::blobTag("ByteData", wire::intTag("Hits", 2))
            + wire::structArrayTag("Parts", "Part", 1, part) + wire::none();
        const wire::Data doors = wire::mapTag("Doors", "Name", "Struct", 1, wire::str("Gate") + door);
        QCOMPARE(hierarchyOf(*open(wire::gvas(wire::structTag("World", "World", doors + wire::none())))),
                 "Gate(Lamp)");
    }

    void showsAnObjectThatIsNamedByAGuidByItsNicknameOrClass()
    {
        const auto pet = [](const char* guid, const char* nickname) {
            return wire::stringTag("Name", guid) + wire::stringTag("Class", "/Script/Game.Sheep", "Object")
                + wire::blobTag("Data", wire::stringTag("NickName", nickname)) + wire::none();
        };
        const SnapshotPtr farm = open(wire::gvas(wire::structArrayTag(
            "Pets", "Pet", 3,
            pet("0123456789ABCDEF0123456789ABCDEF", "Dolly") + pet("FEDCBA9876543210FEDCBA9876543210", "None")
                + pet("Ram_1", "Rambo"))));
        QCOMPARE(readableName(farm->objects().object(0)), "Dolly 012345");
        QCOMPARE(readableName(farm->objects().object(1)), "Sheep FEDCBA");
        QCOMPARE(readableName(farm->objects().object(2)), "Ram_1");

        Editor editor(farm);
        SW_VERIFY_OK(editor.set(nodeAt(farm->root(), "Pets/1/Data/NickName").id(), std::string("Shaun")));
        QCOMPARE(readableName(editor.objects()->object(1)), "Shaun FEDCBA");
    }

    void takesNoInventoryForObjects()
    {
        const wire::Data item = wire::stringTag("Name", "Sword")
            + wire::stringTag("ItemClass", "/Game/Sword", "Object") + wire::none();
        QCOMPARE(hierarchyOf(*open(wire::gvas(wire::structArrayTag("Items", "Item", 1, item)))), "");
    }

    void resolvesANameInTheNearestWorld()
    {
        const wire::Data actor = wire::stringTag("ActorName", "Door", "Name")
            + wire::blobTag("ActorData", pointerTag("Me", "Door")) + transformTag(0, 0, 0) + wire::none();
        const wire::Data world = wire::structArrayTag("Actors", "Actor", 1, actor) + wire::none();
        const SnapshotPtr two =
            open(wire::gvas(wire::structArrayTag("Checkpoints", "Checkpoint", 2, world + world)));
        QCOMPARE(two->objects().targetOf(nodeAt(two->root(), "Checkpoints/1/Actors/0/ActorData/Me")), 1U);
        QCOMPARE(errorsOf(*two), QStringList());
    }

    void survivesAVeryLongChainOfOuters()
    {
        std::vector<IndexedRecord> records;
        records.reserve(20'000);
        for (int row = 0; row < 20'000; ++row)
            records.push_back({"Link", row - 1});
        const SnapshotPtr chain = open(indexedWorld(records));
        const ObjectIndex first = 0;
        QCOMPARE(chain->objects().withDescendants({&first, 1}).size(), 20'000U);
        QCOMPARE(errorsOf(*chain), QStringList());
    }

    void offersWhatOthersOfTheClassHave()
    {
        const SnapshotPtr world = open(galaxy());
        QStringList names;
        for (const Node& absent :
             absentProperties(nodeAt(world->root(), "ObjectRecords/3/Data"), world->objects()))
            names << QString::fromStdString(absent.name());
        QCOMPARE(names, QStringList({"Ruler", "Gold"}));
    }

    void followsAProfileWhereGuessingFails()
    {
        QCOMPARE(hierarchyOf(*open(crates())), "");
        const QTemporaryDir folder;
        putFile(folder.filePath("game.json"),
                asBytes("\xEF\xBB\xBF"
                        + json("{'version': 1, 'records': [{'at': 'Cargo', 'name': 'Tag', 'class': 'Kind', "
                               "'outerName': 'Inside'}]}")
                              .toStdString()));
        const auto profiles = loadProfiles(folder.path());
        SW_VERIFY_OK(profiles);
        const SnapshotPtr world = open(crates(), *profiles);
        QCOMPARE(hierarchyOf(*world), "Big(Small)");
        QCOMPARE(std::string(world->objects().object(1).className), "Crate");
    }

    void warnsOfAMisspeltProfileField()
    {
        const Result<Profile> profile =
            Profile::parse(json("{'version': 1, 'records': [{'at': 'Cargo', 'name': 'Tga'}]}"));
        const auto profiles =
            std::make_shared<const Profiles>(std::vector{std::make_shared<const Profile>(*profile)});
        const std::vector<Problem> problems = check(*open(crates(), profiles));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].what.text(),
                 "Cargo: the profile names the field Tga, which none of these records has");
    }

    void refusesABadProfile()
    {
        SW_VERIFY_REFUSED(Profile::parse(json("{'version': 2, 'records': []}")), "version 2");
        SW_VERIFY_REFUSED(Profile::parse("[]"), "\"version\": 1");
        SW_VERIFY_REFUSED(Profile::parse(json("{'version': 1, 'records': [{'at': 'A', 'nmae': 'B'}]}")),
                          "records/0: a profile has no setting \"nmae\"");
        SW_VERIFY_REFUSED(Profile::parse(json("{'version': 1, 'records': [{'name': 'B'}]}")), "needs \"at\"");
        SW_VERIFY_REFUSED(Profile::parse(json("{'version': 1, 'records': [{'at': 'A/['}]}")),
                          "is not a path");
        SW_VERIFY_REFUSED(Profile::parse(json("{'version': 1, 'guess': 'no', 'records': []}")),
                          "true or false");
        QCOMPARE(Profile::parse("{\n\"version\": 1,\n oops}").error().line, 3U);
        SW_VERIFY_REFUSED(loadProfiles("no-such-profile.json"), "no-such-profile.json");
        QCOMPARE(Profiles::builtIn().all().size(), 6U);
    }

    void showsTheHierarchiesOfTheArticles()
    {
        SW_REQUIRE_CORPUS();
        QCOMPARE(hierarchyOf(*openFile(corpusFile("made/000-actors-ue4.sav"))), "Cart_0 Gate_1 Gate_2");
        QCOMPARE(hierarchyOf(*openFile(corpusFile("made/000-actors-ue5.4.sav"))), "Cart_0 Gate_1 Gate_2");
        QCOMPARE(hierarchyOf(*openFile(corpusFile("made/001-object-records.sav"))),
                 "Vega(Colony) [GameState_0](League(Foundry(Alloys)))");
    }

    void countsTheObjectsOfRealSaves_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("count");
        QTest::newRow("a large factory") << "satisfactory/sfp-Dunarr-027.sav" << 37'986;
        QTest::newRow("outers as paths") << "gvas/movemusic-LearnFrom.mmc" << 24;
        QTest::newRow("nothing but bytes") << "gvas/readyornot-CommanderSlot000.sav" << 6;
        QTest::newRow("keyed by path") << "gvas/abiotic-WorldSave_H_Cabin.sav" << 3;
        QTest::newRow("linked by number") << "gvas/archviz-AllPlaced.sav" << 62;
        QTest::newRow("nested maps") << "other/sagvas-tlc.sav" << 3533;
        QTest::newRow("keyed by GUID") << "palworld/pst-Level.sav" << 595;
    }

    void countsTheObjectsOfRealSaves()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, file);
        QFETCH(int, count);
        QCOMPARE(static_cast<int>(openFile(corpusFile(file))->objects().savedCount()), count);
    }
};

SW_TEST(ObjectGraphTest)

} // namespace sw::test::worlds

#include "object_graph_test.moc"

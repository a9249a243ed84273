#include "model/project/file_facts.h"
#include "model/project/save_schema.h"
#include "model/project/schema_file.h"
#include "serialization/asset/config.h"
#include "serialization/path/path.h"
#include "serialization/schema/defaults.h"
#include "tests/support/brief_value.h"
#include "tests/support/spelled_project.h"
#include "tests/support/suite.h"

namespace sw::test {

class SchemaTest : public QObject {
    Q_OBJECT

    static schema::SchemaPtr schemaOf(const std::string& lists, schema::Facts more = {})
    {
        schema::Facts facts = engineFacts();
        facts.add(*parseSchemaFile("{\"savewrightSchema\": 1, " + lists + '}', {schema::Source::Blueprint}));
        facts.add(std::move(more));
        return std::make_shared<const schema::Schema>(std::move(facts));
    }

    static SnapshotPtr opened(const wire::Data& properties, schema::SchemaPtr known = nullptr)
    {
        OpenOptions options;
        options.schema = std::move(known);
        return Snapshot::of(*openSave(wire::slice(wire::gvas(properties)), options));
    }

    static Node at(const SnapshotPtr& save, std::string_view path)
    {
        return select(save->root(), *Path::parse(path))->at(0);
    }

    /// The class that wire::gvas() names, with these members.
    static std::string saveType(const std::string& members)
    {
        const std::string name(schema::shortNameOf(opened({})->save().info.saveClass));
        return "{\"kind\": \"class\", \"name\": \"" + name + "\", \"complete\": true, \"members\": ["
            + members + "]}";
    }

    static std::string defaultText(const schema::Schema& known, std::string_view type,
                                   std::string_view member)
    {
        const schema::Type& owner = *known.findType(type);
        return briefly(defaultOf(known, owner, *known.findMember(owner, member).member));
    }

private slots:
    void aSubclassOverridesPartsOfInheritedDefaults();
    void cyclesEnd();
    void onlyWhatWasReadWholeCanBeMissing();
    void configGivesTagsAndRedirects();
    void mappingsReadPlainOrCompressed();
    void aNodeFindsItsMemberThroughContainersAndRecords();
    void savesTeachWhatNoProjectDeclares();
};

// Qt's moc misreads raw strings.
#ifndef Q_MOC_RUN

void SchemaTest::aSubclassOverridesPartsOfInheritedDefaults()
{
    const auto known = schemaOf(R"j("types": [
        {"name": "Stats", "complete": true, "members": [{"name": "Hp", "type": "Int", "default": 10},
            {"name": "Mana", "type": "Float", "default": "1.5"}, {"name": "Luck", "type": "Int"},
            {"name": "Cache", "type": "Int", "default": {}, "transient": true}]},
        {"kind": "class", "name": "Base", "members": [{"name": "Stats", "type": "Struct(Stats)", "default": {"Hp": 20}},
            {"name": "At", "type": "Struct(Transform)", "default": {}}, {"name": "Seed", "type": "Int"},
            {"name": "Tint", "type": "Struct(Color)", "default": [1, 2, 3]},
            {"name": "Bag", "type": "Map(Name,Int)", "default": [["a", 1]]},
            {"name": "Brush", "type": "Struct(Unseen)", "default": {}}]},
        {"kind": "class", "name": "Boss", "base": "Base", "overrides": {"Stats": {"Mana": 3}, "Seed": 4, "Bag": [["b", 2]]}},
        {"kind": "class", "name": "Odd", "base": "Boss", "unreadConstructor": true}])j");
    QCOMPARE(defaultText(*known, "Base", "Stats"), "{Hp=20,Mana=1.5}");
    QCOMPARE(defaultText(*known, "Boss", "stats"), "{Hp=20,Mana=3}");
    QCOMPARE(defaultText(*known, "Base", "Seed"), "?");
    QCOMPARE(defaultText(*known, "Boss", "Seed"), "4");
    QCOMPARE(defaultText(*known, "Odd", "Seed"), "?");
    QCOMPARE(defaultText(*known, "Base", "Brush"), "?");
    QCOMPARE(defaultText(*known, "Base", "Tint"), "{R=1,G=2,B=3,A=255}");
    QCOMPARE(defaultText(*known, "Base", "Bag"), "{{key=a,value=1}}");
    QCOMPARE(defaultText(*known, "Boss", "Bag"), "?");
    QCOMPARE(defaultText(*known, "Base", "At"),
             "{Rotation={X=0,Y=0,Z=0,W=1},Translation={X=0,Y=0,Z=0},Scale3D={X=1,Y=1,Z=1}}");
}

void SchemaTest::cyclesEnd()
{
    const auto known = schemaOf(R"j("types": [
        {"name": "Loop", "base": "Back", "members": [{"name": "Self", "type": "Struct(Loop)", "default": {}}]},
        {"name": "Back", "base": "Loop"}],
        "redirects": [{"from": "A", "to": "B"}, {"from": "B", "to": "A"}])j");
    QVERIFY(known->findType("A") == nullptr);
    QVERIFY(!known->isComplete(*known->findType("Loop")));
    QVERIFY(defaultText(*known, "Loop", "Self").starts_with("{Self={"));
}

void SchemaTest::onlyWhatWasReadWholeCanBeMissing()
{
    const auto known = schemaOf(R"("roots": ["/Game"], "assets": [{"path": "/Game/Map.Map", "class": "World"},
        {"path": "/Game/Icon.Icon", "class": "/Script/Engine.Texture2D"}, {"path": "/Game/Lfs.Lfs"}], "types": [
        {"kind": "class", "name": "Door_C", "package": "/Game/A/Door", "base": "/Script/Engine.Actor", "complete": true},
        {"kind": "class", "name": "Door_C", "package": "/Game/B/Door", "base": "/Script/Engine.SaveGame", "complete": true},
        {"kind": "class", "name": "Far_C", "package": "/Game/Far", "base": "/Script/Other.Unseen", "complete": true}])");
    using schema::Presence;
    QCOMPARE(known->presenceOf("/Game/Gone.Gone"), Presence::Missing);
    QCOMPARE(known->presenceOf("/GameFeature/Gone.Gone"), Presence::Unknown);
    QCOMPARE(known->presenceOf("/Game/Lfs.Lfs_C"), Presence::Unknown);
    QCOMPARE(known->presenceOf("/Game/UEDPIE_0_Map.Map:PersistentLevel.Door_3"), Presence::Present);
    QVERIFY(known->findType("Door_C") == nullptr);
    QVERIFY(known->findType("/Game/C/Door.Door_C") == nullptr);
    QVERIFY(!known->isComplete(*known->findType("/Game/A/Door.Door_C")));
    QVERIFY(known->isComplete(*known->findType("/game/b/door.door_c")));
    QVERIFY(known->derivesFrom("/Game/B/Door.Door_C", "Actor") == false);
    QVERIFY(!known->derivesFrom("Far_C", "Actor").has_value());
    QCOMPARE(known->assetsOf("/Script/Engine.Texture").size(), 1U);
}

void SchemaTest::configGivesTagsAndRedirects()
{
    std::vector<Error> skipped;
    const schema::Facts config =
        asset::readConfig("+GameplayTagList=(Tag=\"Open\n" + std::string(spelled::config), skipped);
    QVERIFY(skipped.size() == 1 && skipped[0].line == 1);
    const auto known = schemaOf(R"("types": [{"kind": "class", "name": "Hero", "package": "/Script/Game"},
        {"kind": "class", "name": "BP_Save_C", "package": "/Game/BP_Save", "members": [{"name": "Lives", "type": "Int"}]},
        {"kind": "enum", "name": "E_Key", "entries": [{"name": "E_Key::NewEnumerator1"}]}],
        "assets": [{"path": "/Game/DT_Tags.DT_Tags", "tags": ["Item.Sword"]}, {"path": "/Game/Unlisted.Unlisted", "tags": ["No"]}])",
                                config);
    QCOMPARE(known->redirected("/Script/TP_Blank.TP_Pawn"), "/Script/Game.Hero");
    QCOMPARE(known->redirected("/Old/BP_Save.BP_Save_C"), "/Game/BP_Save.BP_Save_C");
    QCOMPARE(known->presenceOf("/Script/Game.Ghost"), schema::Presence::Missing);
    const schema::FoundMember hearts = known->findMember(*known->findType("BP_Save_C"), "Hearts");
    QVERIFY(hearts && hearts->name == "Lives" && hearts.match == schema::FoundMember::Match::Redirect);
    QVERIFY(!known->findMember(*known->findType("Hero"), "Hearts"));
    QVERIFY(known->findEntry(*known->findType("E_Key"), "E_Key::Azure") != nullptr);
    QCOMPARE(known->redirectedTag("State.Hot"), "State.Burning");
    QCOMPARE(known->facts().tags.size(), 2U);
    QCOMPARE(known->findTag("State.Burning")->comment, "It \"hurts\", a lot");
    QVERIFY(known->findTag("item") != nullptr && known->findTag("Item.Sw") == nullptr);
}

void SchemaTest::mappingsReadPlainOrCompressed()
{
    using namespace wire;
    const Data body = spelled::mappingsBody();
    const auto size = static_cast<std::int64_t>(body.size());
    // Each holds the body as one stored block.
    const Data zstandard =
        hex("28B52FFD 20") + u8(static_cast<int>(size)) + i32(size << 3 | 1).substr(0, 3) + body;
    const Data brotli = i32((size - 1) << 4 | 1 << 20).substr(0, 3) + body + u8(3);
    for (const Data& file :
         {spelled::mappings(), spelled::mappings(2, brotli), spelled::mappings(3, zstandard)}) {
        const auto facts = readMappingsFile(asBytes(file));
        SW_VERIFY_OK(facts);
        QCOMPARE(facts->types.at(0).entries.at(1).name, "EMode::Hard");
        QVERIFY(facts->types[0].entries[1].value == 5);
        const schema::Type& hero = facts->types.at(2);
        QCOMPARE(hero.kind, schema::TypeKind::Class);
        QCOMPARE(hero.members.at(0).type.text(), "Map(Name,Enum(EMode))");
        QVERIFY(hero.members.at(1).arraySize == 2 && schema::isUnknown(hero.members[1].defaultValue));
    }
    SW_VERIFY_REFUSED(readMappingsFile(asBytes(spelled::mappings(1))), "Oodle");
    SW_VERIFY_REFUSED(readMappingsFile(asBytes(spelled::mappings(3))), "damaged");
    SW_VERIFY_REFUSED(readMappingsFile(asBytes(spelled::mappings().replace(2, 1, u8(9)))), "version 9");
}

void SchemaTest::aNodeFindsItsMemberThroughContainersAndRecords()
{
    using namespace wire;
    const auto known = schemaOf("\"types\": [" + saveType(R"j(
        {"name": "Best", "type": "Struct(Item)", "default": {"Count_2_0123456789ABCDEF0123456789ABCDEF": 9}},
        {"name": "Bag", "type": "Map(Object,Struct(Item))", "allowedKeyClass": "Texture"})j")
                                + R"(,
        {"name": "Item", "complete": true, "members": [{"name": "Count_2_0123456789ABCDEF0123456789ABCDEF",
            "type": "Int", "default": 7, "guid": "0123456789ABCDEF0123456789ABCDEF"}]},
        {"kind": "class", "name": "Door", "package": "/Script/Game", "members": [{"name": "Open", "type": "Bool", "default": true}]}])");
    const Data item = intTag("Amount_1_0123456789ABCDEF0123456789ABCDEF", 1) + none();
    const Data record = stringTag("Name", "Door_1", "Name")
        + stringTag("Class", "/Script/Game.Door", "Object") + blobTag("Data", boolTag("Open", false))
        + none();
    const SnapshotPtr save =
        opened(structTag("Best", "Item", item) + mapTag("Bag", "Object", "Struct", 1, str("None") + item)
                   + structArrayTag("Records", "Record", 1, record),
               known);
    const schema::Binder binder = binderFor(*save).value();

    const schema::Binding renamed = binder.bind(at(save, "Bag/0/value/Amount"));
    QVERIFY(renamed.owner == known->findType("Item")
            && renamed.member.match == schema::FoundMember::Match::Guid);
    QCOMPARE(briefly(binder.defaultOf(at(save, "Bag/0/value/Amount"))), "7");
    QCOMPARE(briefly(binder.defaultOf(at(save, "Best/Amount"))), "9");
    QCOMPARE(std::string(binder.bind(at(save, "Bag/0/key")).allowedClass()), "Texture");
    QCOMPARE(briefly(binder.defaultOf(at(save, "Records/0/Data/Open"))), "true");
    const schema::Binding stray = binder.bind(at(save, "Records"));
    QVERIFY(stray.owner != nullptr && !stray.member);
}

void SchemaTest::savesTeachWhatNoProjectDeclares()
{
    using namespace wire;
    const SnapshotPtr empty =
        opened(mapTag("Bag", "Name", "Struct", 0, {}) + arrayTag("Keys", "Enum", 0, {}));
    const SnapshotPtr full =
        opened(mapTag("Bag", "Name", "Struct", 1, str("a") + intTag("Count", 1) + none())
               + arrayTag("Keys", "Enum", 2, str("EKey::Red") + str("EKey::Blue"))
               + structTag("Mood", "GameplayTag", stringTag("TagName", "Mood.Glad", "Name") + none()));
    schema::Facts learned = learnFromSave(*empty, "empty.sav");
    learned.add(learnFromSave(*full, "full.sav"));

    const auto known = schemaOf("\"types\": []", learned);
    const schema::Binder binder(*known, classesOf(*empty));
    const schema::Type* element = known->findType(binder.bind(at(empty, "Bag")).declared->parameter(1));
    QVERIFY(element != nullptr && !known->isComplete(*element));
    QCOMPARE(element->members.at(0).name + ' ' + element->members[0].origin.file, "Count full.sav");
    QCOMPARE(binder.bind(at(empty, "Keys")).declared->text(), "Array(Enum(EKey))");
    QCOMPARE(known->findType("EKey")->entries.size(), 2U);
    QVERIFY(known->findTag("Mood.Glad")->origin.isLearned());
    QCOMPARE(briefly(binder.defaultOf(at(empty, "Keys"))), "?");

    // An old save must not bring back what the project has removed.
    const auto declared = schemaOf("\"types\": [" + saveType("") + ']', learned);
    QVERIFY(!schema::Binder(*declared, classesOf(*empty)).bind(at(empty, "Keys")).member);
}

#endif

SW_TEST(SchemaTest)

} // namespace sw::test

#include "schema_test.moc"

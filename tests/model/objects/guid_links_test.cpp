#include "model/graph/object_graph.h"
#include "model/graph/profile.h"
#include "model/verbs/verbs.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::worlds {
namespace {

wire::Data guidBytes(int number)
{
    return wire::i32(0) + wire::i32(0) + wire::i32(0) + wire::i32(number);
}

wire::Data guidTag(std::string_view name, int number)
{
    return wire::structTag(name, "Guid", guidBytes(number));
}

/// A cart with a wheel, a horse that pulls it, and lists that are no objects. Both stalls have the id 8.
SnapshotPtr farm(const char* profile = nullptr)
{
    using namespace wire;
    const Data bytes = indexedWorld(
        {{"Cart", -1, true,
          guidTag("UniqueId", 1) + guidTag("Spare", 2) + guidTag("Load", 5) + guidTag("Stall", 8)},
         {"Wheel", 0, false,
          guidTag("Guid", 2) + guidTag("MountedOn", 1)
              + tag("Secret", "Array", counted("raw" + guidBytes(1)), str("ByteProperty"))},
         {"Horse", -1, true,
          guidTag("Pulls", 1) + guidTag("Nobody", 0)
              + structArrayTag("Knows", "Guid", 2, guidBytes(9) + guidBytes(2))}},
        structArrayTag("Crates", "Crate", 1, guidTag("Id", 5) + none())
            + structArrayTag("Tools", "Tool", 1, guidTag("InstanceId", 6) + guidTag("Self", 6) + none())
            + structArrayTag("Stalls", "Stall", 1, guidTag("Id", 8) + none())
            + structArrayTag("OldStalls", "Stall", 1, guidTag("Id", 8) + none()));
    if (profile == nullptr)
        return open(bytes);
    return open(bytes,
                std::make_shared<const Profiles>(
                    std::vector{std::make_shared<const Profile>(*Profile::parse(profile))}));
}

std::string followed(const Snapshot& save, std::string_view path)
{
    const NodeId target = save.objects().guidTargetOf(nodeAt(save.root(), path));
    return target == noNode ? "nothing" : PathSpeller().pathOf(save.node(target));
}

std::string referrersOf(const Snapshot& save, std::string_view path)
{
    std::string paths;
    for (const NodeId link : referencesTo(save, std::array{nodeAt(save.root(), path).id()}, false))
        paths += (paths.empty() ? "" : " ") + PathSpeller().pathOf(save.node(link));
    return paths;
}

} // namespace

class GuidLinksTest : public QObject {
    Q_OBJECT

private slots:
    void leadToTheOneOwner()
    {
        const SnapshotPtr save = farm();
        QCOMPARE(followed(*save, "**/Pulls"), "ObjectRecords/0");
        QCOMPARE(followed(*save, "**/Knows/1"), "ObjectRecords/1");
        QCOMPARE(followed(*save, "**/Load"), "Crates/0");
        for (const char* path : {"**/Stall", "**/Nobody", "**/Knows/0", "**/UniqueId"})
            QCOMPARE(followed(*save, path), "nothing");
        QCOMPARE(referrersOf(*save, "ObjectRecords/0"),
                 "ObjectRecords/1/Data/MountedOn ObjectRecords/2/Data/Pulls");
        QCOMPARE(referrersOf(*save, "Crates/0"), "ObjectRecords/0/Data/Load");
    }

    void followAnEditedGuid()
    {
        const SnapshotPtr save = farm();
        QCOMPARE(followed(*save, "**/Load"), "Crates/0");
        Editor editor(save);
        SW_VERIFY_OK(editor.set(nodeAt(editor.root(), "Crates/0/Id").id(), std::string(32, 'A')));
        QCOMPARE(followed(*editor.finish(), "**/Load"), "nothing");
    }

    void aProfileSettlesWhatIsAmbiguous()
    {
        QCOMPARE(
            followed(
                *farm(
                    R"({"version": 1, "links": [{"from": "ObjectRecords/0/Data/Stall", "to": "Stalls/0/Id"}]})"),
                "**/Stall"),
            "Stalls/0");
        QCOMPARE(followed(*farm(R"({"version": 1, "links": [{"to": "OldStalls/0/Id"}]})"), "**/Stall"),
                 "OldStalls/0");
        SW_VERIFY_REFUSED(Profile::parse(R"({"version": 1, "links": [{"from": "A"}]})"),
                          "the path of the GUIDs");
    }

    void aDuplicateHasItsOwnAndItsLinksFollow()
    {
        Editor editor(farm());
        SW_VERIFY_OK(verbs::duplicate(editor, nodeAt(editor.root(), "ObjectRecords/0").id(), std::nullopt));
        QCOMPARE(editor.warnings().size(), 1U);
        QCOMPARE(editor.warnings().front().path, "ObjectRecords/4/Data/Secret");
        const SnapshotPtr save = reopened(editor);
        QCOMPARE(followed(*save, "ObjectRecords/3/Data/Spare"), "ObjectRecords/4");
        QCOMPARE(followed(*save, "ObjectRecords/4/Data/MountedOn"), "ObjectRecords/3");
        QCOMPARE(followed(*save, "ObjectRecords/3/Data/Load"), "Crates/0");
        QCOMPARE(followed(*save, "**/Pulls"), "ObjectRecords/0");
    }

    void aDuplicatedElementKeepsAnIdThatMayNameItsKind()
    {
        Editor editor(farm());
        for (const char* path : {"Crates/0", "Tools/0", "Tools/0"})
            SW_VERIFY_OK(verbs::duplicate(editor, nodeAt(editor.root(), path).id(), std::nullopt));
        const SnapshotPtr save = reopened(editor);
        QCOMPARE(valuesAt(*save, "Crates/1/Id"), valuesAt(*save, "Crates/0/Id"));
        for (const std::string tool : {"Tools/0", "Tools/1", "Tools/2"})
            QCOMPARE(followed(*save, tool + "/Self"), tool);
    }

    void linksToWhatIsRemovedCanBeCleared()
    {
        Editor editor(farm());
        SW_VERIFY_OK(removeObjects(editor, std::array{nodeAt(editor.root(), "ObjectRecords/0").id()},
                                   Dangling::Clear));
        QCOMPARE(valuesAt(*reopened(editor), "**/Pulls"), std::string(32, '0'));
    }

    void tiePalworldsCharactersToTheirContainers()
    {
        SW_REQUIRE_CORPUS();
        const SnapshotPtr save = openFile(corpusFile("palworld/pst-Level.sav"));
        const std::string pal = "worldSaveData/CharacterSaveParameterMap/1/value/RawData/SaveParameter/";
        QCOMPARE(followed(*save, pal + "OwnerPlayerUId"), "worldSaveData/CharacterSaveParameterMap/0");
        const std::string container = followed(*save, pal + "SlotID/ContainerId/ID");
        QVERIFY2(container.starts_with("worldSaveData/CharacterContainerSaveData/"), container.c_str());
        QCOMPARE(referrersOf(*save, container), pal + "SlotID/ContainerId/ID");

        // A map object's spawner links to it.
        const Node link =
            select(save->root(), *Path::parse("**/ItemMap/*/value/MapObjectInstanceId"))->front();
        const NodeId record = save->objects().guidTargetOf(link);
        Editor editor(save);
        SW_VERIFY_OK(renameObject(editor, record, std::string(32, 'B')));
        QCOMPARE(editor.node(link.id()).text(), std::string(32, 'B'));
    }
};

SW_TEST(GuidLinksTest)

} // namespace sw::test::worlds

#include "guid_links_test.moc"

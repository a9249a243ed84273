#include "model/objects/object_edits.h"

#include "model/graph/object_graph.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test::worlds {

class ObjectEditsTest : public QObject {
    Q_OBJECT

    SnapshotPtr m_galaxy = open(galaxy());

    NodeId named(const char* name) const { return recordNamed(*m_galaxy, name); }

    static SnapshotPtr pathWorld()
    {
        const auto record = [](const char* name, const std::string& outer, const wire::Data& properties) {
            return wire::stringTag("Name", name, "Name")
                + wire::stringTag("Class", "/Script/Game.Thing", "Object")
                + wire::stringTag("Outer", level + outer, "Object")
                + wire::blobTag("PropertyData", properties) + wire::none();
        };
        const wire::Data users = wire::tag("Users", "Set",
                                           wire::i32(0) + wire::i32(2) + wire::str(level + ".Desk.Drawer")
                                               + wire::str(level + ".Desk.Drawer.Pen"),
                                           wire::str("ObjectProperty"));
        return open(wire::gvas(wire::structArrayTag("Records", "Record", 4,
                                                    record("Desk", "", {}) + record("Drawer", ".Desk", {})
                                                        + record("Pen", ".Desk.Drawer", {})
                                                        + record("Shelf", "", users))));
    }

private slots:
    void removingTakesChildrenAndRenumbers()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(removeObjects(editor, std::vector{named("Vega")}, Dangling::Keep));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(hierarchyOf(*after), "Rigel [GameState_0](League(Foundry(Alloys)))");
        QCOMPARE(valuesAt(*after, "ObjectRecords/*/OuterID"), "-2 0 1");
        QCOMPARE(valuesAt(*after, "TempObjects/*"),
                 "GameState_0.League GameState_0.League.Foundry Rigel GameState_0.League.Foundry.Alloys");
        QCOMPARE(valuesAt(*after, "**/Capital"), "Vega");
        QCOMPARE(editor.warnings().size(), 2U);
        QCOMPARE(danglingAfterRemoval(*m_galaxy, std::vector{named("Vega")}).size(), 2U);
    }

    void removingCanClearReferences()
    {
        Editor all(m_galaxy);
        SW_VERIFY_OK(removeObjects(all, std::vector{named("Vega")}, Dangling::Clear));
        QCOMPARE(valuesAt(*reopened(all), "**/Capital") + valuesAt(*reopened(all), "**/Site"), "NoneNone");

        Editor some(m_galaxy);
        SW_VERIFY_OK(removeObjects(some, std::vector{named("Vega"), named("Alloys")}, Dangling::ClearErrors));
        QCOMPARE(valuesAt(*reopened(some), "**/Capital") + valuesAt(*reopened(some), "**/Research"),
                 "VegaNone");
        QCOMPARE(errorsOf(*reopened(some)), QStringList());
    }

    void clearingTakesReferencesOutOfASet()
    {
        const SnapshotPtr world = pathWorld();
        Editor editor(world);
        SW_VERIFY_OK(removeObjects(editor, std::vector{recordNamed(*world, "Drawer")}, Dangling::Clear));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(nodeAt(after->root(), "**/Users").childCount(), 0U);
    }

    void duplicatingPointsTheCopyAtItself()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(duplicateObject(editor, named("League"), std::nullopt));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(hierarchyOf(*after),
                 "Vega(Colony) Rigel [GameState_0](League(Foundry(Alloys)) League_1(Foundry(Alloys)))");
        QCOMPARE(valuesAt(*after, "ObjectRecords/*/OuterID"), "3 -2 1 2 -2 6 7");
        QCOMPARE(valuesAt(*after, "**/Owner"), "GameState_0.League GameState_0.League_1");
        QCOMPARE(valuesAt(*after, "**/Capital"), "Vega Vega");
        QCOMPARE(valuesAt(*after, "TempObjects/8"), "GameState_0.League_1.Foundry.Alloys");
    }

    void duplicatingWritesAnOuterThatWasTheDefault()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(duplicateObject(editor, named("Vega"), "Sirius"));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(valuesAt(*after, "ObjectRecords/7/OuterID"), "6");
        QVERIFY(hierarchyOf(*after).starts_with("Vega(Colony) Rigel Sirius(Colony)"));
    }

    void renamingRewritesReferencesToDescendants()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(renameObject(editor, named("Vega"), "Altair"));
        SW_VERIFY_OK(renameObject(editor, named("Foundry"), "Forge"));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(valuesAt(*after, "**/Site"), "Altair.Colony");
        QCOMPARE(valuesAt(*after, "**/Research"), "GameState_0.League.Forge.Alloys");
        QCOMPARE(valuesAt(*after, "TempObjects/0"), "Altair");
    }

    void renamingLeavesLongerNamesAlone()
    {
        const SnapshotPtr world = open(indexedWorld(
            {{"Door_1", -1, true, pointerTag("A", "Door_10") + pointerTag("B", "door_1.Hinge")}}));
        Editor editor(world);
        SW_VERIFY_OK(renameObject(editor, recordNamed(*world, "Door_1"), "Gate"));
        QCOMPARE(valuesAt(*reopened(editor), "ObjectRecords/0/Data/*"), "Door_10 Gate.Hinge");
    }

    void movingKeepsOutersFirst()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(moveObject(editor, named("League"), named("Colony")));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(valuesAt(*after, "ObjectRecords/*/Name"), "Vega Rigel Colony League Foundry Alloys");
        QCOMPARE(hierarchyOf(*after), "Vega(Colony(League(Foundry(Alloys)))) Rigel [GameState_0]");
        QCOMPARE(valuesAt(*after, "**/Ruler"), "Vega.Colony.League");
        QCOMPARE(valuesAt(*after, "TempObjects/4"), "Vega.Colony.League.Foundry");
        QCOMPARE(errorsOf(*after), QStringList());
    }

    void movesToAnOuterOfTheLevel()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(moveObject(editor, named("Colony"), named("GameState_0")));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(valuesAt(*after, "ObjectRecords/5/OuterID"), "-2");
        QCOMPARE(valuesAt(*after, "**/Site"), "GameState_0.Colony");
    }

    void editsOutersThatArePaths()
    {
        const SnapshotPtr world = pathWorld();
        Editor editor(world);
        SW_VERIFY_OK(moveObject(editor, recordNamed(*world, "Drawer"), recordNamed(*world, "Shelf")));
        SW_VERIFY_OK(duplicateObject(editor, recordNamed(*world, "Drawer"), std::nullopt));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(hierarchyOf(*after), "[PersistentLevel](Desk Shelf(Drawer(Pen) Drawer_1(Pen)))");
        QCOMPARE(valuesAt(*after, "Records/*/Name"), "Desk Shelf Drawer Pen Drawer_1 Pen");
        QCOMPARE(valuesAt(*after, "**/Users/*"), "Shelf.Drawer Shelf.Drawer.Pen");
    }

    void reorderingAndInsertingRenumber()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(reorderObject(editor, named("Rigel"), 0));
        const Node list = nodeAt(m_galaxy->root(), "ObjectRecords");
        SW_VERIFY_OK(insertObject(editor, list.id(), 0, valueOf(m_galaxy->node(named("Rigel")))));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(hierarchyOf(*after), "Rigel_1 Rigel Vega(Colony) [GameState_0](League(Foundry(Alloys)))");
        QCOMPARE(valuesAt(*after, "TempObjects/1"), "Rigel");
    }

    void retargetsWithTheLevelOfOtherReferences()
    {
        Editor editor(m_galaxy);
        SW_VERIFY_OK(retarget(editor, nodeAt(m_galaxy->root(), "**/Capital").id(), named("Rigel")));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(nodeAt(after->root(), "**/Capital").text(), level + ".Rigel");
        QCOMPARE(referencesTo(*m_galaxy, std::vector{named("Vega")}, false).size(), 2U);
        QCOMPARE(referencesTo(*m_galaxy, std::vector{named("Vega")}, true).size(), 4U);
    }

    void refusesWhatCannotStaySound()
    {
        const auto fresh = [this] { return std::make_unique<Editor>(m_galaxy); };
        SW_VERIFY_REFUSED(renameObject(*fresh(), named("Vega"), "rigel"), "already an object named");
        SW_VERIFY_REFUSED(renameObject(*fresh(), named("Vega"), "A.B"), "name cannot");
        SW_VERIFY_REFUSED(duplicateObject(*fresh(), named("Vega"), "Vega"), "already an object named");
        SW_VERIFY_REFUSED(moveObject(*fresh(), named("League"), named("Alloys")), "under itself");
        SW_VERIFY_REFUSED(moveObject(*fresh(), named("Vega"), named("League")),
                          "an actor belongs to its level");
        SW_VERIFY_REFUSED(reorderObject(*fresh(), named("Alloys"), 0), "before its children");
        SW_VERIFY_REFUSED(renameObject(*fresh(), named("GameState_0"), "X"), "not saved here");
    }

    void warnsOfReferencesInUndecodedBytes()
    {
        const wire::Data path = wire::str(level + ".Vega");
        const SnapshotPtr world = open(indexedWorld(
            {{"Vega", -1, true}}, wire::arrayTag("Raw", "Byte", static_cast<int>(path.size()), path)));
        Editor editor(world);
        SW_VERIFY_OK(renameObject(editor, recordNamed(*world, "Vega"), "Altair"));
        QCOMPARE(editor.warnings().size(), 1U);
        QCOMPARE(editor.warnings()[0].path, "Raw");
    }

    void aCopyIsNotPartOfTheLevel()
    {
        SW_REQUIRE_CORPUS();
        const SnapshotPtr world = openFile(corpusFile("satisfactory/sfp-Release-001.sav"));
        const NodeId placed =
            select(world->root(), *Path::parse("PersistentLevel/Objects/[PlacedInLevel=true]"))->front().id();
        Editor editor(world);
        const Result<NodeId> copy = duplicateObject(editor, placed, std::nullopt);
        SW_VERIFY_OK(copy);
        QCOMPARE(editor.node(*copy).child("PlacedInLevel").text(), "false");
        SW_VERIFY_OK(removeObjects(editor, std::vector{placed}, Dangling::Clear));
        QVERIFY(editor.warnings().back().text().find("is part of the level") != std::string::npos);
    }

    void keepsAnActorsListOfComponentsInStep()
    {
        SW_REQUIRE_CORPUS();
        const SnapshotPtr world = openFile(corpusFile("satisfactory/sfp-U1-1-Single-Container.sbp"));
        const ObjectGraph& graph = world->objects();
        const auto component =
            std::find_if(graph.objects().begin(), graph.objects().end(),
                         [](const SavedObject& object) { return object.kind == ObjectKind::Component; });
        const std::string list =
            pathOf(world->node(graph.object(component->outer).record)) + "/Data/Components";
        const std::uint32_t before = nodeAt(world->root(), list).childCount();

        Editor adding(world);
        SW_VERIFY_OK(duplicateObject(adding, component->record, "Spare"));
        const Node grown = adding.node(nodeAt(world->root(), list).id());
        QCOMPARE(grown.childCount(), before + 1);
        QCOMPARE(grown.child(before).primaryLeaf().text(),
                 std::string(graph.object(component->outer).objectPath) + ".Spare");
        QCOMPARE(errorsOf(*reopened(adding)), QStringList());

        Editor removing(world);
        SW_VERIFY_OK(removeObjects(removing, std::vector{component->record}, Dangling::Clear));
        QCOMPARE(removing.node(grown.id()).childCount(), before - 1);
        QCOMPARE(errorsOf(*reopened(removing)), QStringList());
    }
};

SW_TEST(ObjectEditsTest)

} // namespace sw::test::worlds

#include "object_edits_test.moc"

#include "model/graph/object_graph.h"
#include "model/graph/profile.h"
#include "model/objects/check.h"
#include "model/verbs/clip.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

class ClipTest : public QObject {
    Q_OBJECT

    static Result<NodeId> carry(EditedSave& from, NodeId copied, EditedSave& to, const char* target)
    {
        const Result<Clip> clip = Clip::fromJson(Clip::of(*from.editor().finish(), {&copied, 1}).toJson());
        SW_TRY(clip);
        return pasteClip(to.editor(), to.id(target), *clip);
    }

private slots:
    void narrowsDoublesForAnOlderEngine()
    {
        EditedSave newer(heroSave(true));
        EditedSave older;
        SW_VERIFY_OK(newer.run("set Home = 0.5 0.123456789012 8"));
        SW_VERIFY_OK(carry(newer, newer.id("Home"), older, "Home"));
        QCOMPARE(EditedSave(older.bytes()).get("Home"), "X=0.5,Y=0.12345679,Z=8");
        QCOMPARE(older.bytes().size(), heroSave().size());
        QCOMPARE(older.editor().warnings().size(), 1U);
    }

    void writesTheTagsOfANewerEngine()
    {
        using namespace wire;
        EditedSave older;
        EditedSave newer(gvas({}, 1012));
        SW_VERIFY_OK(carry(older, older.id("Scores"), newer, ""));
        const Data type = typeNode("ArrayProperty", {typeNode("IntProperty")});
        QCOMPARE(newer.bytes(), gvas(tag54("Scores", type, i32(3) + i32(5) + i32(6) + i32(7)), 1012));
    }

    void choosesThePlaceByWhatWasCopied()
    {
        EditedSave from;
        EditedSave to;
        SW_VERIFY_OK(carry(from, from.id("Scores/2"), to, "Scores/0"));
        QCOMPARE(to.get("Scores/*"), "5|7|6|7");
        SW_VERIFY_OK(carry(from, from.id("Party/0/Level"), to, "Party/1"));
        QCOMPARE(to.get("Party/*/Level"), "2|2");
        SW_VERIFY_OK(carry(from, from.id("Credits"), to, "Speed"));
        QCOMPARE(to.at("Speed").value(), Scalar(100.0F));
        SW_VERIFY_REFUSED(carry(from, from.id("Title"), to, "Credits"), "whole number");
        SW_VERIFY_REFUSED(carry(from, from.id("Bank/0"), to, "Bank"), "duplicate key");
    }

    void anObjectBringsItsChildren_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("outers by index") << "made/001-object-records.sav";
        QTest::newRow("outers by path") << "satisfactory/sfp-Unlock-1.1.sav";
    }

    void anObjectBringsItsChildren()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, file);
        EditedSave save(fileBytes(corpusFile(file)));
        const auto before = save.editor().objects();
        ObjectIndex parent = 0;
        while (parent < before->savedCount() && before->children(parent).empty())
            ++parent;
        QVERIFY(parent < before->savedCount());
        const std::size_t family = before->withDescendants({&parent, 1}).size();

        const Result<NodeId> pasted = carry(save, before->object(parent).record, save, "");
        SW_VERIFY_OK(pasted);
        const auto after = save.editor().objects();
        const ObjectIndex copy = after->objectOfRecord(*pasted);
        QCOMPARE(after->savedCount(), before->savedCount() + family);
        QCOMPARE(after->withDescendants({&copy, 1}).size(), family);
        const std::vector<Problem> problems = check(*EditedSave(save.bytes()).editor().finish());
        for (const Problem& problem : problems)
            QVERIFY2(problem.severity != Severity::Error, problem.what.text().c_str());
    }

    void referencesFollowARenamedObjectAndTextDoesNot()
    {
        using namespace worlds;
        EditedSave save(indexedWorld(
            {{"Vega", -1, true, pointerTag("Site", "Vega.Colony")},
             {"Colony", 0, false, pointerTag("Sun", "Vega") + wire::stringTag("Motto", "Vega")}}));
        SW_VERIFY_OK(carry(save, save.id("ObjectRecords/0"), save, ""));
        const SnapshotPtr after = reopened(save.editor());
        QCOMPARE(hierarchyOf(*after), "Vega(Colony) Vega_1(Colony) [GameState_0]");
        QCOMPARE(valuesAt(*after, "**/Site"), "Vega.Colony Vega_1.Colony");
        QCOMPARE(valuesAt(*after, "**/Sun"), "Vega Vega_1");
        QCOMPARE(valuesAt(*after, "**/Motto"), "Vega Vega");
    }

    void aNewNameIsNotTakenForALaterObject()
    {
        using namespace worlds;
        EditedSave from(indexedWorld({{"Door_1", -1, true},
                                      {"Door_2", -1, true, pointerTag("Twin", "Door_1")},
                                      {"Hinge", 0, false, pointerTag("Of", "Door_1")}}));
        EditedSave to(indexedWorld({{"Door_1", -1, true}}));
        const std::vector doors{from.id("ObjectRecords/0"), from.id("ObjectRecords/1")};
        SW_VERIFY_OK(pasteClip(to.editor(), to.id("ObjectRecords"), Clip::of(from.editor().base(), doors)));
        const SnapshotPtr after = reopened(to.editor());
        QCOMPARE(hierarchyOf(*after), "Door_1 Door_2(Hinge) Door_3 [GameState_0]");
        QCOMPARE(valuesAt(*after, "**/Twin") + ' ' + valuesAt(*after, "**/Of"), "Door_2 Door_2");
    }

    void aChildFollowsAnOuterThatIsNamedByANumber()
    {
        using namespace wire;
        const auto record = [](int id, int outer) {
            return intTag("Id", id) + intTag("Parent", outer)
                + stringTag("Class", "/Script/Game.Wall", "Object") + blobTag("Data", intTag("Height", 3))
                + none();
        };
        const Result<Profile> profile = Profile::parse(
            R"({"version": 1, "records": [{"at": "Walls", "name": "Id", "outerName": "Parent"}]})");
        const SnapshotPtr world = worlds::open(
            gvas(structArrayTag("Walls", "Wall", 2, record(5, -1) + record(9, 5))),
            std::make_shared<const Profiles>(std::vector{std::make_shared<const Profile>(*profile)}));
        const NodeId wall = worlds::recordNamed(*world, "5");
        Editor editor(world);
        SW_VERIFY_OK(pasteClip(editor, wall, *Clip::fromJson(Clip::of(*world, {&wall, 1}).toJson())));
        QCOMPARE(worlds::hierarchyOf(*worlds::reopened(editor)), "5(9) 6(9)");
    }

    void refusesANewerClip()
    {
        SW_VERIFY_REFUSED(Clip::fromJson(R"({"savewright": 2, "items": []})"), "newer");
    }
};

SW_TEST(ClipTest)
#include "clip_test.moc"

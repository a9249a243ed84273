#include "model/graph/object_graph.h"
#include "model/graph/torque_statements.h"
#include "model/objects/check.h"
#include "model/objects/placement.h"
#include "model/verbs/verbs.h"
#include "serialization/path/path.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

using namespace sw;
using namespace sw::test;

namespace {

/// An editor on a script, which saves through the verifying writer.
struct ScriptEdit {
    explicit ScriptEdit(const std::string& text)
        : opened(Snapshot::of(*openSave(wire::slice(text))))
        , editor(opened)
    {
    }

    NodeId at(const char* path) const { return selectOne(editor.root(), *Path::parse(path))->id(); }

    std::string saved() const
    {
        const Result<Slice> written = writeSave(opened->save(), editor.tree());
        return written ? wire::dataOf(written->view) : written.error().text();
    }

    SnapshotPtr opened;
    Editor editor;
};

std::string torqueFixture(const QString& name)
{
    return wire::dataOf(contentsOf(projectFile("tests/fixtures/torque/" + name)).view);
}

} // namespace

class TorqueObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void groupsAreOutersAndNamesAreLinks()
    {
        const ScriptEdit script(torqueFixture("quest.sav"));
        const ObjectGraph& graph = script.opened->objects();
        QCOMPARE(graph.savedCount(), 6U);
        const ObjectIndex pier = graph.objectOfRecord(script.at("GameStateGroup/Markers/Pier2"));
        QCOMPARE(graph.object(pier).className, "SpawnSphere");
        QCOMPARE(graph.object(graph.object(pier).outer).name, "Markers");
        QCOMPARE(graph.targetOf(script.editor.node(script.at("**/owner"))), pier);
        QCOMPARE(graph.targetOf(script.editor.node(script.at("**/Character"))), noObject);
        QVERIFY(placementOf(script.editor.node(graph.object(pier).transform))->location
                == (Triple{12.5, -40, 3}));
    }

    void renamingUpdatesReferencesAndTellsOfTheRest()
    {
        const std::string text = "new A(Door);\nnew B(:door) { to = \"DOOR\"; note = \"a door\"; };\n"
                                 "door.open(Door);\nfunction f() { Door.shut(); }\n";
        ScriptEdit script(text);
        SW_VERIFY_OK(verbs::rename(script.editor, script.at("Door"), "Gate"));
        QCOMPARE(script.saved(),
                 "new A(Gate);\nnew B(:Gate) { to = \"Gate\"; note = \"a door\"; };\n"
                 "Gate.open(Gate);\nfunction f() { Door.shut(); }\n");
        QStringList told;
        for (const Error& warning : script.editor.warnings())
            told << QString::fromStdString(warning.text());
        QCOMPARE(told.filter("this named Door, and now names Gate").size(), 4);
        QCOMPARE(told.filter("this script mentions Door").size(), 1);
        QCOMPARE(told.size(), 5);

        ScriptEdit alone(text);
        SW_VERIFY_OK(renameObject(alone.editor, alone.at("Door"), "Gate", false));
        QCOMPARE(alone.saved(), "new A(Gate);" + text.substr(12));
    }

    void aFieldThatOnlySpellsTheNameIsLeft()
    {
        const std::string sign = "new B(Sign) { text = \"key\"; dataBlock = \"Key\"; };";
        ScriptEdit item("new Item(Key);" + sign);
        SW_VERIFY_OK(verbs::rename(item.editor, item.at("Key"), "Lockpick"));
        QCOMPARE(item.saved(), "new Item(Lockpick);" + sign);
        QCOMPARE(item.editor.warnings().size(), 2U);
        QCOMPARE(item.editor.warnings().front().text(),
                 "Sign/text: this only spells Key, and was left as it is");

        ScriptEdit datablock("datablock ItemData(Key) {};" + sign);
        SW_VERIFY_OK(verbs::rename(datablock.editor, datablock.at("Key"), "Lockpick"));
        QCOMPARE(
            datablock.saved(),
            "datablock ItemData(Lockpick) {};new B(Sign) { text = \"key\"; dataBlock = \"Lockpick\"; };");
    }

    void aNumberThatWouldLoseDigitsIsQuoted_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<bool>("staysBare");
        for (const char* typed : {"1234567", "-999999", "863.75", "0.000125", "1e6"})
            QTest::newRow(typed) << typed << true;
        for (const char* typed : {"86399.75", "-1234567", "-1000000", "2500000.0", "0.1234567"})
            QTest::newRow(typed) << typed << false;
    }

    void aNumberThatWouldLoseDigitsIsQuoted()
    {
        QFETCH(QString, typed);
        QFETCH(bool, staysBare);
        ScriptEdit script("new A(One) { gold = 5; };");
        SW_VERIFY_OK(verbs::set(script.editor, script.at("One/gold"), typed.toStdString()));
        QCOMPARE(script.saved(),
                 "new A(One) { gold = " + (staysBare ? typed : u'"' + typed + u'"').toStdString() + "; };");
    }

    void refusesTheNameOfAClassUnlessForced()
    {
        const std::string text = "new Crate(One);new Lantern(Two);";
        for (const char* name : {"Crate", "lantern", "SimGroup"}) {
            ScriptEdit script(text);
            SW_VERIFY_REFUSED(verbs::rename(script.editor, script.at("One"), name), "name of a class");
            QCOMPARE(script.saved(), text);
            SW_VERIFY_REFUSED(verbs::duplicate(script.editor, script.at("One"), name), "name of a class");
        }
        ScriptEdit forced(text);
        forced.editor.setForced(true);
        SW_VERIFY_OK(verbs::rename(forced.editor, forced.at("One"), "Crate"));
        QCOMPARE(forced.editor.warnings().size(), 1U);
        QCOMPARE(check(*forced.editor.finish()).size(), 1U);
    }

    void refusesWhatTheEngineWouldNotParse()
    {
        const std::string text = "datablock ItemData(Lamp) {};new SimGroup(State) {};";
        ScriptEdit script(text);
        const auto add = [&script](const char* name, const char* type) {
            return verbs::add(script.editor, script.at("State"), name, std::nullopt, *TypeName::parse(type));
        };
        SW_VERIFY_REFUSED(add("Sword", "Datablock(ItemData)"), "cannot be declared inside an object");
        SW_VERIFY_REFUSED(add("Crate", "Object(Crate)"), "name of a class");
        SW_VERIFY_REFUSED(moveObject(script.editor, script.at("Lamp"), script.at("State")),
                          "inside an object");
        QCOMPARE(script.saved(), text);
    }

    void checkFindsTheSameFaults_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("isError");
        const auto row = [](const char* text, const char* message, bool isError) {
            QTest::newRow(message) << text << message << isError;
        };
        row("new A(One) { datablock B(Two) {}; };", "inside an object", true);
        row("datablock B() { a = 1; };", "needs a name", true);
        row("datablock B(Two, 1) {};", "no arguments", true);
        row("datablock B(Two) { new A(); };", "cannot hold objects", true);
        row("new A(One) { new A(); late = 1; };", "cannot follow an object", true);
        row("new A(One) { gold = 86399.75; };", "loses digits", false);
        row("new Sky(Sky) {};", "name of a class", false);
        row("new A(One : Two) {}; new A(Two) {};", "further down", false);
    }

    void checkFindsTheSameFaults()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        QFETCH(bool, isError);
        const std::vector<Problem> problems = check(*ScriptEdit(text.toStdString()).opened);
        QCOMPARE(problems.size(), 1U);
        QVERIFY2(QString::fromStdString(problems[0].what.text()).contains(message),
                 problems[0].what.text().c_str());
        QCOMPARE(problems[0].severity == Severity::Error, isError);
    }

    void refusesANameThatIsTaken()
    {
        ScriptEdit script("new A(One);new A(Two);");
        SW_VERIFY_REFUSED(verbs::rename(script.editor, script.at("One"), "TWO"), "already");
        SW_VERIFY_REFUSED(verbs::duplicate(script.editor, script.at("One"), "one"), "already");
        SW_VERIFY_OK(verbs::rename(script.editor, script.at("One"), "ONE"));
    }

    void aCopyGetsItsOwnNames()
    {
        const std::string group =
            "new G(Camp) {\n  lead = Guard1;\n  new A(Guard1) { foe = Boss; };\n  new A();\n};\n";
        ScriptEdit script(group + "new A(Boss);\n");
        SW_VERIFY_OK(verbs::duplicate(script.editor, script.at("Camp")));
        QCOMPARE(script.saved(),
                 group
                     + "new G(Camp_1) {\n  lead = Guard2;\n  new A(Guard2) { foe = Boss; };\n  new "
                       "A();\n};\nnew A(Boss);\n");
    }

    void movesBetweenGroupsWithItsComments()
    {
        ScriptEdit script("new G(A) {\n  new G(B) {\n  };\n  new I(C) {\n    x = 1; // why\n  };\n};\n");
        SW_VERIFY_OK(moveObject(script.editor, script.at("A/C"), script.at("A/B")));
        QCOMPARE(script.saved(),
                 "new G(A) {\n  new G(B) {\n    new I(C) {\n      x = 1; // why\n    };\n  };\n};\n");
        SW_VERIFY_OK(moveObject(script.editor, script.at("A/B/C"), noNode));
        QCOMPARE(script.saved(), "new G(A) {\n  new G(B) {\n  };\n};\nnew I(C) {\n  x = 1; // why\n};\n");
    }

    void removalTellsWhatIsLeftDangling()
    {
        ScriptEdit script("new A(Door);\n$exit = Door;\nDoor.open();\n");
        SW_VERIFY_OK(verbs::remove(script.editor, std::vector{script.at("Door")}));
        QCOMPARE(script.saved(), "$exit = Door;\nDoor.open();\n");
        QCOMPARE(script.editor.warnings().size(), 2U);
    }

    void addedValuesFollowTheirNeighbours()
    {
        ScriptEdit script("new A(B) {\n  x = \"1\";\n};\n$a= 1;\n");
        SW_VERIFY_OK(verbs::add(script.editor, script.at("B"), "y", "2"));
        SW_VERIFY_OK(verbs::add(script.editor, script.editor.root().id(), "$b", "2"));
        SW_VERIFY_OK(verbs::add(script.editor, script.editor.root().id(), "B.z", "two"));
        QCOMPARE(script.saved(),
                 "new A(B) {\n  x = \"1\";\n  y = \"2\";\n};\n$a= 1;\n$b= 2;\nB.z= \"two\";\n");
    }

    void checkReportsOnlyAmbiguousNamesThatAreUsed()
    {
        const std::string twins = "new A(Twin);new A(twin);singleton S(M);singleton S(M);$m = M;";
        QVERIFY(check(*ScriptEdit(twins).opened).empty());
        const std::vector<Problem> problems = check(*ScriptEdit(twins + "$x = \"TWIN\";Twin.hp = 1;").opened);
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].what.path, "$x");
        QCOMPARE(problems[1].what.path, "Twin.hp");
    }

    void salvageClosesTheOpenObjects()
    {
        const ScriptEdit script("new A(B) {\n  x = 1;\n  y = \"2;\n};\n");
        const Result<Slice> salvaged =
            writeSave(script.opened->save(), script.editor.tree(), {.salvage = true});
        SW_VERIFY_OK(salvaged);
        QCOMPARE(wire::dataOf(salvaged->view), "new A(B) {\n  x = 1;\n};\n");
        QCOMPARE(check(*script.opened).at(0).what.line, 3U);
    }

    void realFilesHaveNoErrors()
    {
        SW_REQUIRE_CORPUS();
        for (const QString& path : corpusFiles({"torque"})) {
            for (const Problem& problem : check(*ScriptEdit(wire::dataOf(contentsOf(path).view)).opened))
                QVERIFY2(problem.severity != Severity::Error,
                         (path.toStdString() + problem.what.text()).c_str());
        }
    }

    void statementsAreGroupedByWhatTheyActOn()
    {
        const ScriptEdit script(torqueFixture("player.cs") + "$n = 1; new A(B); $sg_player.rest();");
        const std::vector<StatementGroup> groups = groupStatements(script.opened->root());
        QCOMPARE(groups.size(), 3U);
        QCOMPARE(groups[0].subject, "$pref::Player");
        QCOMPARE(groups[1].subject, "$SG_PLAYER");
        QCOMPARE(groups[1].statements.size(), 8U);
        QVERIFY(groups[2].subject.empty() && groups[2].statements == std::vector{script.at("$n")});
    }
};

SW_TEST(TorqueObjectsTest)
#include "torque_objects_test.moc"

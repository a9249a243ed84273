#include "model/verbs/verbs.h"
#include "tests/model/edit/edited_save.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void writesTheBytesThatTheEngineWould()
    {
        using namespace wire;
        EditedSave save(gvas(stringTag("Title", "Sir") + arrayTag("Scores", "Int", 2, i32(5) + i32(6))
                             + mapTag("Bank", "Name", "Int", 0, {}) + intTag("Gone", 1)));
        SW_VERIFY_OK(verbs::set(save.editor(), save.id("Title"), "Madam"));
        SW_VERIFY_OK(verbs::append(save.editor(), save.id("Scores"), "-7"));
        SW_VERIFY_OK(verbs::move(save.editor(), save.id("Scores/2"), 0));
        SW_VERIFY_OK(verbs::append(save.editor(), save.id("Bank"), "Gold=50"));
        SW_VERIFY_OK(verbs::remove(save.editor(), std::vector{save.id("Gone")}));
        SW_VERIFY_OK(verbs::add(save.editor(), save.id(""), "Won", "true", TypeName{"Bool"}));
        QCOMPARE(save.bytes(),
                 gvas(stringTag("Title", "Madam") + arrayTag("Scores", "Int", 3, i32(-7) + i32(5) + i32(6))
                      + mapTag("Bank", "Name", "Int", 1, str("Gold") + i32(50)) + boolTag("Won", true)));
    }

    void aFailedEditChangesNothing()
    {
        EditedSave save;
        Editor& editor = save.editor();
        const auto refuse = [](NodeId) -> Status { return Core::tr("refused"); };
        QVERIFY(!editor.set(save.id("Tags/0"), "Blue"));
        QVERIFY(!editor.insert(save.id("Tags"), 0, {.scalar = std::string("Blue")}));
        QVERIFY(!editor.appendBlank(save.id("Scores"), refuse));
        QVERIFY(!editor.duplicate(save.id("Bank/0"), refuse));
        QVERIFY(!editor.together([&]() -> Status {
            SW_TRY(editor.remove(std::vector{save.id("Bank/0")}));
            editor.warn({Core::tr("taken back too")});
            return editor.set(save.id("Scores/0"), "many");
        }));
        QVERIFY(!editor.hasChanges() && editor.warnings().empty());
        SW_VERIFY_OK(editor.set(save.id("Bank/[key=Gold]/value"), "51"));
        QCOMPARE(save.get("Bank/*/*"), "Gold|51|Iron|9");
    }

    void editsStopOnceCancelled()
    {
        EditedSave save;
        Progress progress;
        Editor editor(save.editor().finish(), &progress);
        SW_VERIFY_OK(editor.set(save.id("Scores/0"), "1"));
        progress.cancel();
        QCOMPARE(editor.set(save.id("Scores/1"), "2").error().message.code(), ErrorCode::Cancelled);
        QVERIFY(!verbs::append(editor, save.id("Scores")));
        QCOMPARE(editor.node(save.id("Scores/1")).text(), "6");
    }

    void edits_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* line, const char* path, const char* found) {
            QTest::newRow(line) << path << found;
        };
        row("set Home = 4, 5.5 ,-6", "Home", "X=4,Y=5.5,Z=-6");
        row("set Home = (Z=9)", "Home", "X=1,Y=2,Z=9");
        row("set Tint = #FF8000", "Tint", "R=255,G=128,B=0,A=4");
        row("set Tags/0 = RED", "Tags/*", "RED|Blue");
        row("set Raw/1 = 255", "Raw", "0aff0c");
        row("append Raw 1", "Raw", "0a0b0c01");
        row("remove Raw/0", "Raw", "0b0c");
        row("append Scores", "Scores/*", "5|6|7|0");
        row("append Tags Green", "Tags/*", "Red|Blue|Green");
        row("append Bank Tin", "Bank/2/*", "Tin|0");
        row("duplicate Tags/0", "Tags/*", "Red|Red_1|Blue");
        row("duplicate Bank/0 --name Tin", "Bank/*/*", "Gold|50|Tin|50|Iron|9");
        row("rename Bank/[key=Iron] Steel", "Bank/*/key", "Gold|Steel");
        row("remove Party/[Name=Bob]", "Party/*/Name", "Ann");
        row("add Party/1/level = 5", "Party/*/Level", "2|5");
        row("add Slots[1] = 11", "Slots[1]", "11");
        row("add Camp = 7 8 9 --type Vector", "Camp", "X=7,Y=8,Z=9");
        row("add Motto = Onward --type Text", "Motto", "Onward");
        row("add Names --type Array(Name)", "Names", "[]");
        row("move Scores/0 to 99", "Scores/*", "6|7|5");
        row(R"(replace Credits = {"type":"Str","text":"many"})", "Credits", "many");
        row(R"(replace Tags = {"children":[{"text":"Blue"},{"text":"Red"}]})", "Tags/*", "Blue|Red");
    }

    void edits()
    {
        QFETCH(QString, path);
        QFETCH(QString, found);
        EditedSave save;
        SW_VERIFY_OK(save.run(QTest::currentDataTag()));
        QCOMPARE(save.get(path.toStdString()), found.toStdString());
        QCOMPARE(EditedSave(save.bytes()).get(path.toStdString()), found.toStdString());
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("why");
        const auto row = [](const char* line, const char* why) { QTest::newRow(line) << why; };
        row("set Credits = 2147483648", "Credits: expected a whole number from -2147483648 to 2147483647");
        row("set Alive = maybe", "Alive: expected true or false");
        row("set Raw/0 = 256", "from 0 to 255");
        row("set Home = 1, 2", "expected 3 numbers");
        row("set Home = 1,5 2", "decimal comma");
        row("set Party/0 = 1", "no single value");
        row("set Tags/0 = BLUE", "Tags: duplicate key");
        row("set Bank/*/key = Same", "Bank: duplicate key");
        row("append Bank gold=1", "Bank: duplicate key");
        row("append Credits 1", "not an array");
        row("remove Home/X", "fixed place");
        row("remove @header", "fixed place");
        row("remove /", "whole save");
        row("add Credits = 1", "there already");
        row("add Lives = 1", "Lives: no similar record");
        row("add Home/W = 1 --type Float", "nothing can be added");
        row("duplicate Credits", "only objects and elements");
        row("rename Credits Money", "fixed by the game");
    }

    void refuses()
    {
        QFETCH(QString, why);
        SW_VERIFY_REFUSED(EditedSave().run(QTest::currentDataTag()), why.toStdString());
    }

    void anOptionalHoldsOneValue()
    {
        using namespace wire;
        EditedSave save(
            gvas(tag54("Maybe", typeNode("OptionalProperty", {typeNode("IntProperty")}), i32(0)), 1012));
        SW_VERIFY_OK(save.run("append Maybe 4"));
        QCOMPARE(EditedSave(save.bytes()).get("Maybe/0"), "4");
        SW_VERIFY_REFUSED(save.run("append Maybe 5"), "at most one");
    }

    void warnsOnlyOfLostDigits()
    {
        EditedSave save;
        SW_VERIFY_OK(save.run("set Speed = 0.3"));
        QVERIFY(save.editor().warnings().empty());
        SW_VERIFY_OK(save.run("set Speed = 16777217"));
        QCOMPARE(save.editor().warnings().size(), 1U);
        QCOMPARE(save.editor().warnings()[0].text(),
                 "Speed: 16777217 was rounded to 16777216, the nearest 32-bit float");
    }

    void assigningKeepsWhatIsEqual()
    {
        EditedSave save;
        Value all = valueOf(save.at(""));
        SW_VERIFY_OK(save.editor().assign(save.id(""), all));
        QVERIFY(!save.editor().hasChanges());

        const NodeId last = save.id("Party/2");
        std::vector<Value>& party = all.child("Party")->children;
        party.erase(party.begin());
        SW_VERIFY_OK(save.editor().assign(save.id(""), all));
        QCOMPARE(save.id("Party/1"), last);
        QVERIFY(save.at("Party/1").isIntact());
    }

    void revertsChangedAndAddedRows()
    {
        EditedSave save;
        SW_VERIFY_OK(save.run("set Credits = 1\nappend Scores 8\nremove Party/0\nadd New = 1 --type Int"));
        for (const char* path : {"Credits", "Scores/3", "Party", "New"})
            SW_VERIFY_OK(save.editor().revert(save.id(path), save.editor().base()));
        QCOMPARE(save.bytes(), heroSave());
    }

    void keepsTheObjectGraphAcrossValueEdits()
    {
        EditedSave save(fileBytes(projectFile("resources/samples/actors.sav")));
        const auto graph = save.editor().objects();
        SW_VERIFY_OK(save.run("set SavedActors/0/ActorTransform/Translation/X += 1"));
        QCOMPARE(save.editor().finish()->objectsIfBuilt(), graph);
        SW_VERIFY_OK(save.run("set SavedActors/0/ActorName = Other"));
        QVERIFY(save.editor().objects() != graph);
    }
};

SW_TEST(EditorTest)
#include "editor_test.moc"

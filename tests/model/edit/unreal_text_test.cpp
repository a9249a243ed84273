#include "model/items/node_value.h"
#include "model/verbs/clip.h"
#include "model/verbs/unreal_text.h"
#include "model/verbs/verbs.h"
#include "tests/model/edit/edited_save.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace sw::test {
namespace {

wire::Data textFormSave()
{
    using namespace wire;
    const auto stack = [](std::string_view item, int count) {
        return stringTag("Item", item, "Name") + intTag("Count", count) + none();
    };
    return gvas(structTag("Aim", "Rotator", f32(10) + f32(20) + f32(30))
                + structTag("Turn", "Quat", f32(0) + f32(0) + f32(0) + f32(1))
                + structArrayTag("Bag", "Stack", 2, stack("Axe", 1) + stack("Rope", 2))
                + mapTag("Fame", "Name", "Int", 2, str("Elves") + i32(1) + str("Orcs") + i32(2))
                + tag("Seen", "Set", i32(0) + i32(1) + i32(7), str("IntProperty"))
                + structTag("Mood", "GameplayTag", stringTag("TagName", "Mood.Calm", "Name") + none())
                + structTag("States", "GameplayTagContainer", i32(2) + str("A.B") + str("C"))
                + tag("Goal", "Text", i32(0) + u8(0) + str("Quests") + str("K1") + str("Say \"hi\""))
                + structTag("When", "DateTime", i64(621'355'968'012'500'001))
                + structTag("Played", "Timespan", i64(0))
                + structTag("Hero", "Hero",
                            stringTag("Note", "a,b)\n\\") + boolTag("Alive", true)
                                + stringTag("Icon", "", "Object")
                                + tag("Stance", "Enum", str("EStance::Run"), str("EStance"))
                                + tag("Slot", "Int", i32(4), {}, 1) + arrayTag("Raw", "Byte", 2, hex("01ff"))
                                + none()));
}

} // namespace

class UnrealTextTest : public QObject {
    Q_OBJECT

private slots:
    void writesAsTheEngineDoes_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Aim") << "(Pitch=10,Yaw=20,Roll=30)";
        QTest::newRow("Bag") << R"(((Item="Axe",Count=1),(Item="Rope",Count=2)))";
        QTest::newRow("Fame") << R"((("Elves", 1),("Orcs", 2)))";
        QTest::newRow("Seen") << "(7)";
        QTest::newRow("Mood") << R"((TagName="Mood.Calm"))";
        QTest::newRow("States") << R"((GameplayTags=((TagName="A.B"),(TagName="C"))))";
        QTest::newRow("Goal") << "NSLOCTEXT(\"Quests\", \"K1\", \"Say \\\"hi\\\"\")";
        QTest::newRow("When") << "1970.01.01-00.00.01.250";
        QTest::newRow("Hero")
            << "(Note=\"a,b)\\n\\\\\",Alive=True,Icon=None,Stance=Run,Slot[1]=4,Raw=(1,255))";
    }

    void writesAsTheEngineDoes()
    {
        QFETCH(QString, text);
        EditedSave save(textFormSave());
        const Node node = save.at(QTest::currentDataTag());
        QCOMPARE(QString::fromStdString(unreal_text::exported(node)), text);
        SW_VERIFY_OK(verbs::set(save.editor(), node.id(), text.toStdString()));
        QVERIFY(!save.editor().hasChanges());
    }

    void readsWhatTheEngineWrites_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* line, const char* path, const char* expected) {
            QTest::newRow(name) << line << path << expected;
        };
        row("rotator into quaternion", "Turn = (Pitch=0.000000,Yaw=180.000000,Roll=0.000000)", "Turn/Z", "1");
        row("unnamed members stay", "Bag/1 = (count=2*3)", "Bag/1/*", "Rope|6");
        row("a list grows", "Bag = ((Item=A,Count=5),(Item=B),(Count=7,Item=\"C, D\"))", "Bag/*/*",
            "A|5|B|C, D|7");
        row("a list shrinks", "Bag = ((Item=Z,Count=9))", "Bag/*/*", "Z|9");
        row("keys swap", "Fame = ((Orcs,5),(Elves,6),(\"Men\", 7))", "Fame/*/*", "Orcs|5|Elves|6|Men|7");
        row("set", "Seen = (1,2,3)", "Seen/*", "1|2|3");
        row("bare tag", "Mood = Mood.Angry", "Mood/TagName", "Mood.Angry");
        row("tags", "States = (GameplayTags=((TagName=\"X.Y\")),ParentTags=((TagName=\"X\")))", "States/*/*",
            "X.Y");
        row("tags as typed", "States = C, D.E, c", "States/*/*", "C|D.E");
        row("localised", "Goal = NSLOCTEXT(\"UI\", \"K2\", \"\\u00e9\")", "Goal/*", "0|0|UI|K2|é");
        row("string table", "Goal = LOCTABLE(\"/Game/T.T\", \"Hi\")", "Goal/*", "0|11|/Game/T.T|Hi");
        row("invariant", "Goal = INVTEXT(\"Plain\")", "Goal", "Plain");
        row("date", "When = 1970.01.01-00.00.02", "When", "621355968020000000");
        row("span", "Played = +00000001.00:00:00.500000000", "Played", "864005000000");
        row("reference", "Hero = (Icon=\"/Script/Engine.Texture2D'/Game/A.A'\")", "Hero/Icon", "/Game/A.A");
        row("old reference", "Hero = (Icon=Texture2D'\"/Game/A.A\"')", "Hero/Icon", "/Game/A.A");
        row("C array", "Hero = (Slot(1)=8,Alive=False)", "Hero/Slot[1]", "8");
        row("bytes", "Hero = (Raw=(16,0,3))", "Hero/Raw", "100003");
        row("a string is never a list", "Hero/Note = (A=1)", "Hero/Note", "(A=1)");
    }

    void readsWhatTheEngineWrites()
    {
        QFETCH(QString, line);
        QFETCH(QString, path);
        QFETCH(QString, expected);
        EditedSave save(textFormSave());
        SW_VERIFY_OK(save.run("set " + line.toStdString()));
        QCOMPARE(QString::fromStdString(EditedSave(save.bytes()).get(path.toStdString())), expected);
    }

    void refusesBadTextAndChangesNothing_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("text");
        QTest::newRow("closing ) is missing") << "Bag"
                                              << "((Item=A)";
        QTest::newRow("closing \" is missing") << "Hero"
                                               << "(Note=\"a\\\")";
        QTest::newRow("follows the closing") << "Hero"
                                             << "(Alive=False) x";
        QTest::newRow("no member \"Colour\"") << "Bag/0"
                                              << "(Count=5,Colour=Red)";
        QTest::newRow("Count: expected a whole number") << "Bag"
                                                        << "((Count=3),(Count=many))";
        QTest::newRow("duplicate key") << "Fame"
                                       << "((A,1),(A,2))";
        QTest::newRow("(Key,Value)") << "Fame"
                                     << "((A,1,2))";
        QTest::newRow("(A,B,C)") << "Seen"
                                 << "(X=1)";
        QTest::newRow("nested more than") << "Bag" << QString(500, u'(');
    }

    void refusesBadTextAndChangesNothing()
    {
        QFETCH(QString, path);
        QFETCH(QString, text);
        EditedSave save(textFormSave());
        const Status outcome = verbs::set(save.editor(), save.id(path.toStdString()), text.toStdString());
        QVERIFY(!outcome);
        QVERIFY2(outcome.error().text().find(QTest::currentDataTag()) != std::string::npos,
                 outcome.error().text().c_str());
        QVERIFY(!save.editor().hasChanges());
    }

    void reachesTheStructAroundARowsValue()
    {
        EditedSave save(textFormSave());
        SW_VERIFY_OK(applyTyped(save.editor(), save.id("Mood"), "(TagName=\"Mood.Sad\")"));
        SW_VERIFY_OK(applyTyped(save.editor(), save.id("Goal"), "NSLOCTEXT(\"A\",\"B\",\"C\")"));
        SW_VERIFY_OK(applyTyped(save.editor(), save.id("Hero/Note"), "(Note=1)"));
        QCOMPARE(save.get("Mood/TagName") + save.get("Goal/Key") + save.get("Hero/Note"),
                 "Mood.SadB(Note=1)");
    }

    void pastesACopiedRotatorIntoAQuaternion()
    {
        EditedSave save(textFormSave());
        const Clip clip = Clip::of(save.editor().base(), std::array{save.id("Aim")});
        SW_VERIFY_OK(pasteClip(save.editor(), save.id("Turn"), clip));
        // FRotator(10, 20, 30).Quaternion()
        QCOMPARE(save.get("Turn/X").substr(0, 7) + save.get("Turn/W").substr(0, 6), "-0.23920.9515");
    }

    void readsBackWhatItWritesOfRealSaves()
    {
        SW_REQUIRE_CORPUS();
        for (const char* name :
             {"abiotic-WorldSave_V_Signal.sav", "readyornot-CommanderSlot000.sav", "localcc-features_01.bin",
              "localcc-SaveSlot_03.sav", "localcc-Delegate.sav"}) {
            EditedSave save(fileBytes(corpusFile(QString("gvas/") + name)));
            SW_VERIFY_OK(verbs::set(save.editor(), save.editor().root().id(),
                                    unreal_text::exported(save.editor().root())));
            QVERIFY2(!save.editor().hasChanges(), name);
        }
    }
};

SW_TEST(UnrealTextTest)

} // namespace sw::test

#include "unreal_text_test.moc"

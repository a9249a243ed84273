#include "model/diff/to_scenario.h"
#include "model/history/replay.h"
#include "model/objects/check.h"
#include "model/search/replace.h"
#include "model/table/cell_edits.h"
#include "model/verbs/clip.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/ruled_save.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

class EngineRulesTest : public QObject {
    Q_OBJECT

    static QString warningsOf(EditedSave& save)
    {
        QStringList texts;
        for (const Error& warning : save.editor().warnings())
            texts << QString::fromStdString(warning.text());
        return texts.join(u'\n');
    }

    static QString problemsIn(const wire::Data& bytes, Severity severity)
    {
        QStringList texts;
        for (const Problem& problem : check(*worlds::open(bytes))) {
            if (problem.severity == severity)
                texts << QString::fromStdString(problem.what.text());
        }
        return texts.join(u'\n');
    }

    /// The row's scenario, with 1,100 letters for `LONG`.
    static std::string scenario()
    {
        return QString(QTest::currentDataTag()).replace("LONG", QString(1100, u'a')).toStdString();
    }

private slots:
    void findsNothingInASoundSave()
    {
        QCOMPARE(problemsIn(ruledSave(), Severity::Error) + problemsIn(ruledSave(), Severity::Warning), "");
    }

    void refusesUnlessForced_data()
    {
        QTest::addColumn<QString>("why");
        const auto row = [](const char* line, const char* why) { QTest::newRow(line) << why; };
        row("set Who = LONG", "at most 1023");
        row("set Who = \"a\\u0000b\"", "U+0000");
        row("append Names LONG", "at most 1023");
        row("rename StanceOf/0 LONG", "at most 1023");
        row("duplicate StanceOf/0 --name LONG", "at most 1023");
        row("add Other = LONG --type Name", "at most 1023");
        row("set Stance = 2", "\"2\" is no name");
        row("set Stance = \"\"", "is no name");
        row("set Channel = Heavy Armor", "is no name");
        row("set Stance = EMood::Glad", "another enum than EStance");
        row("append Stances -1", "is no name");
        row("append ByStance Stand=9", "duplicate key");
        row("append ByStance estance::STAND=9", "duplicate key");
        row("append Names \"\"", "duplicate key");
        row(R"(insert ByStance = {"children":[{"name":"key","text":"Stand"}]})", "duplicate key");
        row(R"-(insert / = {"name":"S","type":"Set(Name)","children":[{"text":"a"},{"text":"A"}]})-",
            "duplicate key");
        row("set Date = -5", "years 1 to 9999");
        row("set Date = 3155378976000000000", "years 1 to 9999");
        row("set Date *= 6", "years 1 to 9999");
        row(R"(replace Date = {"type":"DateTime","int":-5})", "years 1 to 9999");
        row("set Where/Translation/X = nan", "not finite");
        row("set Kind/TagName = Item tag, with spaces..", "gameplay tag");
        row("set Kind/TagName = .Item", "gameplay tag");
        row("append Kinds/GameplayTags Item..Key", "gameplay tag");
        row("set Icon = /Game/My Icons/A.A", "path cannot have");
        row("set Icon = Texture2D'/Game/A.A", "expected a path");
        row("set Mesh = C:\\Game\\M.uasset", "path cannot have");
        row("set Mesh = /Game/M.LONG", "at most 1023");
    }

    void refusesUnlessForced()
    {
        QFETCH(QString, why);
        EditedSave save(ruledSave());
        const Status refused = save.run(scenario());
        SW_VERIFY_REFUSED(refused, why.toStdString());
        QVERIFY(refused.error().code() == ErrorCode::BreaksRule);
        QVERIFY(!save.editor().hasChanges());

        save.editor().setForced(true);
        SW_VERIFY_OK(save.run(scenario()));
        QVERIFY2(warningsOf(save).contains(why), qPrintable(warningsOf(save)));
        QVERIFY(problemsIn(save.bytes(), Severity::Error).contains(why));
    }

    void writes_data()
    {
        using namespace wire;
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* line, const Data& bytes, const char* warning = "") {
            QTest::newRow(line) << bytes << warning;
        };
        const auto stance = [](const char* entry) {
            return tag("Stance", "Enum", str(entry), str("EStance"));
        };
        const auto icon = [](const char* path) { return tag("Icon", "SoftObject", str(path) + i32(0)); };
        row("append Stances", arrayTag("Stances", "Enum", 2, str("EStance::Stand") + str("EStance::Sit")));
        row("append ByStance",
            mapTag("ByStance", "Enum", "Int", 2,
                   str("EStance::Stand") + i32(4) + str("EStance::Sit") + i32(0)));
        row("append StanceOf Bob", str("Bob") + str("EStance::Sit"));
        row("add Next --type Enum(EStance)", tag("Next", "Enum", str("EStance::Sit"), str("EStance")));
        row("add Mood = Glad --type Enum(EMood)", tag("Mood", "Enum", str("EMood::Glad"), str("EMood")),
            "nowhere in this save");
        row("set Stance = sit", stance("EStance::Sit"));
        row("set Stance = Crouch", stance("EStance::Crouch"), "nowhere in this save");
        row("set Stance = EStance_MAX", stance("EStance::EStance_MAX"), "end of the enum");
        row("set Stance = None", stance("None"), "maximum");
        row("set Channel = ECC_Camera", tag("Channel", "Byte", str("ECC_Camera"), str("EChannel")),
            "nowhere in this save");
        row("set Date = 3155378975999999999", structTag("Date", "DateTime", hex("ff3f37f47528ca2b")));
        row("set Where/Rotation/Z = 90", f32(90) + f32(1), "length 90");
        row("set Where/Rotation/Z = 1\nset Where/Rotation/W = 0",
            structTag("Rotation", "Quat", f32(0) + f32(0) + f32(1) + f32(0)));
        row("set Title = Find the key", str("/Game/UI/Strings.Strings") + str("Find the key"),
            "sets its key");
        row("set Icon = /Script/Engine.Texture2D'/Game/UI/B.B'", icon("/Game/UI/B.B"));
        row("set Icon = /Game/UI/B", icon("/Game/UI/B"), "no asset");
        row("set Mesh = StaticMesh'\"/Game/B.B\"'", stringTag("Mesh", "/Game/B.B", "Object"));
        row("set Mesh = /Game/L.L:PersistentLevel.A.Left Hand", str("/Game/L.L:PersistentLevel.A.Left Hand"));
        row("set Kind/TagName = Item.Big Key", stringTag("TagName", "Item.Big Key", "Name"));
        row("set Who = a, b..", stringTag("Who", "a, b..", "Name"));
    }

    void writes()
    {
        QFETCH(std::string, bytes);
        QFETCH(QString, warning);
        EditedSave save(ruledSave());
        SW_VERIFY_OK(save.run(scenario()));
        QVERIFY(save.bytes().find(bytes) != std::string::npos);
        QCOMPARE(save.editor().warnings().size(), warning.isEmpty() ? 0U : 1U);
        QVERIFY2(warningsOf(save).contains(warning), qPrintable(warningsOf(save)));
        QCOMPARE(problemsIn(save.bytes(), Severity::Error), "");
    }

    void countsANameInCharacters()
    {
        EditedSave save(ruledSave());
        SW_VERIFY_OK(save.run("set Who = " + QString(1023, QChar(0x416)).toStdString()));
        SW_VERIFY_REFUSED(save.run("set Who = " + std::string(1024, 'a')), "1023");
    }

    void asksForAnEntryWhereNoneIsKnown()
    {
        EditedSave save(ruledSave());
        SW_VERIFY_REFUSED(save.run("append Moods"), "no entry of this enum is known");
        SW_VERIFY_OK(save.run("append Moods EMood::Glad\nappend Moods"));
        QCOMPARE(save.get("Moods/*"), "EMood::Glad|EMood::Glad");
    }

    void checkWarnsOfAQuaternionThatIsNoRotation()
    {
        using namespace wire;
        const Data turns = structArrayTag("Turns", "Quat", 1, f32(0) + f32(0) + f32(90) + f32(0));
        QVERIFY(problemsIn(gvas(turns), Severity::Warning)
                    .startsWith("Turns/0: this quaternion has the length 90"));
    }

    void letsAFaultBeMendedPartByPart()
    {
        EditedSave broken(ruledSave());
        broken.editor().setForced(true);
        SW_VERIFY_OK(broken.run("set Where/Translation = nan,nan,0\nset Date = -5"));
        EditedSave save(broken.bytes());
        SW_VERIFY_OK(save.run("set Gold = 6\nset Where/Translation/X = 0\nset Where/Translation/Y = 0"));
    }

    void holdsInTablesPastesAndReplacements()
    {
        EditedSave save(ruledSave());
        Editor& editor = save.editor();
        const Table table(editor.base().tree(), {save.id("Rows/0")}, {});
        const CellText cell{{0, table.columnNamed("Born").value_or(0)}, "-5"};
        SW_VERIFY_REFUSED(setCells(editor, table, editor.base().tree(), {&cell, 1}), "years");
        SW_VERIFY_REFUSED(calculateCells(editor, table, {&cell.place, 1}, Arithmetic::Subtract, "2"),
                          "years");

        Value row = valueOf(save.at("Rows/0"));
        row.child("Label")->scalar = std::string(1100, 'a');
        SW_VERIFY_REFUSED(pasteClip(editor, save.id("Rows/0"), {{{row}}}), "1023");
        SW_VERIFY_REFUSED(pasteClipOver(editor, save.id("Rows/0"), {{{row}}}), "1023");

        const Replacement replacement{save.id("Kind/TagName"), "Item,Key"};
        SW_VERIFY_REFUSED(applyReplacements(editor, {&replacement, 1}), "gameplay tag");
        QVERIFY(!editor.hasChanges());
    }

    void refusesALocationThatIsNotFinite()
    {
        EditedSave save("new Item(Chest) {\n position = \"1 2 3\";\n note = \"a\";\n};\n");
        SW_VERIFY_REFUSED(save.run("set Chest/position = nan 2 3"), "not finite");
        SW_VERIFY_OK(save.run("set Chest/note = nan"));
    }

    void warnsOfWhatIsLeftBrokenAmongObjects()
    {
        for (const bool isMended : {false, true}) {
            EditedSave save(worlds::galaxy());
            SW_VERIFY_OK(save.run("set ObjectRecords/1/OuterID = 900"));
            if (isMended)
                SW_VERIFY_OK(save.run("set ObjectRecords/1/OuterID = -2"));
            warnOfBrokenObjects(save.editor());
            QCOMPARE(warningsOf(save).contains("the outer of League is missing"), !isMended);
        }
    }

    void recordsAndReplaysAForcedEdit()
    {
        EditedSave save(ruledSave());
        const SnapshotPtr before = save.editor().finish();
        save.editor().setForced(true);
        SW_VERIFY_OK(save.run("set Date = -5\nset Stance = 2"));
        const auto recorded = editsAsScenario(before, save.editor().finish());
        SW_VERIFY_OK(recorded);
        EditedSave again(ruledSave());
        SW_VERIFY_OK(replayEdits(again.editor(), recorded->text));
        QCOMPARE(again.get("Date") + again.get("Stance"), "-52");
    }
};

SW_TEST(EngineRulesTest)
#include "engine_rules_test.moc"

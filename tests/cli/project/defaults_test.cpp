#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QJsonArray>

namespace sw::test::wire {

class DefaultsTest : public QObject {
    Q_OBJECT

    /// A command on one of the corpus's projects.
    static CliRun runIn(const CliFolder& folder, const QString& project, const QStringList& arguments)
    {
        return folder.run(arguments + QStringList{"--project", corpusFile("projects/" + project)});
    }

    static QString saveOf(const QString& project, const QString& slot)
    {
        return corpusFile(QStringLiteral("projects/%1/Saved/SaveGames/%2.sav").arg(project, slot));
    }

    /// A save, and in `Game` the project that declares its class.
    struct Game : CliFolder {
        explicit Game(const Data& properties)
        {
            put("a.sav", gvas(properties));
            put("Game/Game.uproject", "{}");
            const std::string saveClass = info("a.sav")["class"].toString().section(u'.', -1).toStdString();
            const std::string module =
                info("a.sav")["class"].toString().section(u'/', -1).section(u'.', 0, 0).toStdString();
            put(QString::fromStdString("Game/Source/" + module + "/" + module + ".Build.cs"), "");
            put(QString::fromStdString("Game/Source/" + module + "/Save.h"),
                R"(
UENUM() enum class EMode : uint8 { Easy, Hard UMETA(DisplayName = "No Mercy") };
USTRUCT() struct FStack { UPROPERTY() FName Item; UPROPERTY() int32 Count = 1; };
UCLASS() class U)" + saveClass
                    + R"( : public USaveGame {
    UPROPERTY(meta = (ClampMax = "9")) int32 Lives = 3;
    UPROPERTY() int32 Seed = Roll();
    UPROPERTY() EMode Mode = EMode::Easy;
    UPROPERTY() TArray<FStack> Bag;
};)");
        }
        CliRun with(const QStringList& arguments) const
        {
            return run(arguments + QStringList{"--project", "Game"});
        }
    };

private slots:
    void anAbsentPropertyHasItsDefaultOrIsUnknown()
    {
        const Game game({});
        QCOMPARE(game.with({"get", "a.sav", "Lives"}).out, "3\n");
        QCOMPARE(game.with({"history", "Lives", "a.sav"}).out, "a.sav\t3\n");
        SW_VERIFY_EXIT(game.with({"get", "a.sav", "Seed"}), 1);
        game.put("holds.scenario", "expect Lives == 3\nexpect Lives > 2\nexpect Seed != 0\n");
        SW_VERIFY_EXIT(game.with({"check", "a.sav", "--scenario", "holds.scenario"}), 0);
        game.put("fails.scenario", "expect Lives != 3\n");
        SW_VERIFY_EXIT(game.with({"check", "a.sav", "--scenario", "fails.scenario"}), 1);
    }

    void editsWriteWhatTheEngineWould()
    {
        const Game game({});
        SW_VERIFY_EXIT(game.with({"put", "a.sav", "Mode=No Mercy", "Lives=4", "-o", "b.sav"}), 0);
        QCOMPARE(
            toHex(asBytes(game.read("b.sav"))),
            toHex(asBytes(gvas(intTag("Lives", 4) + tag("Mode", "Enum", str("EMode::Hard"), str("EMode"))))));
        SW_VERIFY_EXIT(game.with({"append", "a.sav", "Bag", "-o", "b.sav"}), 0);
        QCOMPARE(toHex(asBytes(game.read("b.sav"))),
                 toHex(asBytes(gvas(structArrayTag(
                     "Bag", "Stack", 1, stringTag("Item", "None", "Name") + intTag("Count", 1) + none())))));
    }

    void whatTheProjectLacksIsRefusedUnlessForced()
    {
        const Game game({});
        const CliRun misspelled = game.with({"put", "a.sav", "Mode=Eazy", "-o", "b.sav"});
        SW_VERIFY_EXIT(misspelled, 2);
        QVERIFY2(misspelled.err.contains("did you mean Easy?"), qPrintable(misspelled.err));
        SW_VERIFY_EXIT(game.with({"put", "a.sav", "Lives=10", "-o", "b.sav"}), 2);
        SW_VERIFY_EXIT(game.with({"put", "a.sav", "Lives=10", "--force", "-o", "b.sav"}), 0);
    }

    void aComparisonUsesTheDefault()
    {
        const Game game({});
        game.put("same.sav", gvas(intTag("Lives", 3)));
        game.put("more.sav", gvas(intTag("Lives", 4) + intTag("Seed", 0)));
        SW_VERIFY_EXIT(game.with({"diff", "a.sav", "same.sav"}), 0);
        SW_VERIFY_EXIT(game.run({"diff", "a.sav", "same.sav"}), 1);
        QCOMPARE(game.with({"diff", "a.sav", "more.sav"}).lines(),
                 (QStringList{"+ Lives: 3 (default) -> 4", "+ Seed: default -> 0"}));
        QCOMPARE(game.with({"diff", "more.sav", "a.sav", "--json"}).jsonLines().value(0)["after"].toInt(), 3);
        QVERIFY(game.with({"diff", "a.sav", "same.sav", "--scenario"}).out.contains("Lives"));
    }

    void aTableUsesTheDefault()
    {
        const Game game(structArrayTag("Bag", "Stack", 2,
                                       stringTag("Item", "Axe", "Name") + intTag("Count", 5) + none()
                                           + stringTag("Item", "Rope", "Name") + none()));
        QCOMPARE(game.run({"table", "a.sav", "Bag"}).out.remove(u'\r'), "Item,Count\nAxe,5\nRope,\n");
        QCOMPARE(game.with({"table", "a.sav", "Bag", "--sort", "Count"}).out.remove(u'\r'),
                 "Item,Count\nRope,1\nAxe,5\n");
    }

    void aClassTakesItsSubclasses()
    {
        const QString samples = projectFile("resources/samples");
        const QStringList get{"get", samples + "/adventure.sav", "@class[ValeEnemy]/Name"};
        SW_VERIFY_EXIT(runCli(get), 1);
        const QStringList names = runCli(get + QStringList{"--project", samples}).lines();
        QVERIFY(names.contains("Enemy_1") && names.contains("Boss") && !names.contains("Hero"));
    }

    void aBlueprintEnumGoesByItsDisplayNames()
    {
        SW_REQUIRE_CORPUS();
        const CliFolder folder;
        const QString save = saveOf("dungeon3d", "Slot1");
        QStringList labels;
        for (const QJsonObject& key :
             runIn(folder, "dungeon3d", {"list", save, "SavedKeys", "--json"}).jsonLines())
            labels << key["label"].toString();
        QCOMPARE(labels, (QStringList{"Red", "Blue"}));
        const QJsonArray choices = runIn(folder, "dungeon3d", {"describe", save, "SavedKeys", "--json"})
                                       .jsonLines()
                                       .value(0)["choices"]
                                       .toArray();
        QCOMPARE(choices.last().toObject().value("label").toString(), "Green");
        SW_VERIFY_EXIT(runIn(folder, "dungeon3d", {"append", save, "SavedKeys", "Green", "-o", "b.sav"}), 0);
        QCOMPARE(folder.get("b.sav", "SavedKeys/2"), "E_KeyColor::NewEnumerator2");
        SW_VERIFY_EXIT(runIn(folder, "dungeon3d", {"append", save, "SavedKeys", "banana", "-o", "b.sav"}), 2);
    }

    void anEmptySaveShowsItsFlagsAndTakesOne()
    {
        SW_REQUIRE_CORPUS();
        const CliFolder folder;
        const QString save = saveOf("hwtests-options", "GlobalOptions");
        QCOMPARE(runIn(folder, "hwtests-options", {"get", save, "GlobalOptions/*"}).lines(),
                 QStringList(4, "true"));
        SW_VERIFY_EXIT(
            runIn(folder, "hwtests-options", {"set", save, "GlobalOptions/bMusic=false", "-o", "b.sav"}), 0);
        QCOMPARE(folder.get("b.sav", "GlobalOptions"), R"({"bMusic": false})");
    }

    void emptyElementsShowTheirMembers()
    {
        SW_REQUIRE_CORPUS();
        const CliRun run = runIn({}, "ball", {"list", saveOf("ball", "SaveGame"), "--defaults"});
        QVERIFY2(run.out.contains("3: St_LevelStruct\n      Availability: Bool = false  # default"),
                 qPrintable(run.out));
    }
};

SW_TEST(DefaultsTest)

} // namespace sw::test::wire

#include "defaults_test.moc"

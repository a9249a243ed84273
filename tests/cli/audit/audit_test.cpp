#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/spelled_project.h"
#include "tests/support/suite.h"

namespace sw::test::wire {
namespace {

constexpr std::string_view todaysHeader = R"(
UENUM() enum class EStance : uint8 { Stand, Crouch };
USTRUCT() struct FStack { GENERATED_BODY() UPROPERTY() FName Item; UPROPERTY() int64 Amount = 1; };
USTRUCT() struct FSynced : public FFromAPlugin { GENERATED_BODY() UPROPERTY() int32 Own; };
UCLASS() class USave : public USaveGame {
    GENERATED_BODY()
    UPROPERTY() int32 Coins;
    UPROPERTY() FString Level;
    UPROPERTY() EStance Stance;
    UPROPERTY() TArray<FStack> Bag;
    UPROPERTY() TArray<double> Times;
    UPROPERTY() FSynced Synced;
    UPROPERTY() FGameplayTag State;
    UPROPERTY() UTexture2D* Icon;
    UPROPERTY(Transient) float Cache;
};
)";

constexpr std::string_view todaysConfig = R"([CoreRedirects]
+PropertyRedirects=(OldName="/Script/Game.Save.Gold",NewName="/Script/Game.Save.Coins")
+PropertyRedirects=(OldName="/Script/Game.Stack.Count",NewName="/Script/Game.Stack.Amount")
+EnumRedirects=(OldName="EStance",ValueChanges=(("EStance::Duck","EStance::Crouch")))
)";

Data saveOfTheProject(const Data& properties)
{
    Data file = gvas(properties);
    const std::size_t begin = file.find("/Script/") - 4;
    return file.replace(begin, file.find('\0', begin + 4) + 1 - begin, str("/Script/Game.Save"));
}

Data stanceTag(std::string_view entry)
{
    return tag("Stance", "Enum", str(entry), str("EStance"));
}

Data stateTag(std::string_view name)
{
    return structTag("State", "GameplayTag", stringTag("TagName", name, "Name") + none());
}

void putProject(const CliFolder& folder)
{
    folder.put("Game/Game.uproject", R"({"Modules": [{"Name": "Game"}]})");
    folder.put("Game/Source/Game/Game.Build.cs", "");
    folder.put("Game/Source/Game/Save.h", todaysHeader);
    folder.put("Game/Content/T_Icon.uasset", spelled::texture());
    folder.put("Game/Config/DefaultEngine.ini", todaysConfig);
    folder.put("Game/Config/DefaultGameplayTags.ini",
               "[/Script/GameplayTags.GameplayTagsSettings]\n+GameplayTagList=(Tag=\"State.Burning\")\n");
}

QStringList findingsOf(const CliRun& run)
{
    QStringList findings;
    for (const QJsonObject& line : run.jsonLines())
        findings << line["finding"].toString() + u' ' + line["path"].toString();
    return findings;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void isQuietOnASaveOfToday()
    {
        const CliFolder folder;
        putProject(folder);
        folder.put("new.sav",
                   saveOfTheProject(intTag("Coins", 5) + stanceTag("EStance::Crouch")
                                    + stateTag("State.Burning")
                                    + structTag("Synced", "Synced", intTag("ReplicationID", 1) + none())
                                    + stringTag("Icon", "/Game/T_Icon.T_Icon", "Object")));
        const CliRun run = folder.run({"audit", "new.sav", "--project", "Game"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out + run.err, "");
    }

    void findsEachKind()
    {
        const CliFolder folder;
        putProject(folder);
        folder.put("old/a.sav",
                   saveOfTheProject(intTag("Gold", 5) + intTag("Level", 2) + intTag("Lives", 3)
                                    + floatTag("Cache", 1) + stanceTag("EStance::Prone")
                                    + stateTag("State.Frozen")
                                    + stringTag("Icon", "/Game/T_Gone.T_Gone", "Object")));
        const CliRun run =
            folder.run({"audit", "old", "--project", "Game", "--json", "--junit", "report.xml"});
        SW_VERIFY_EXIT(run, 1);
        QCOMPARE(findingsOf(run),
                 (QStringList{"renamed Gold", "retyped Level", "removed Lives", "removed Cache",
                              "invalid Stance", "invalid State/TagName", "missing Icon"}));
        QVERIFY(folder.read("report.xml").find("failures=\"7\"") != std::string::npos);
        SW_VERIFY_EXIT(folder.run({"audit", "old"}), 2);
    }

    void migratesWhatIsCertainAndLeavesTheRest()
    {
        const auto bag = [](const Data& amount) {
            return structArrayTag("Bag", "Stack", 1, stringTag("Item", "Ore", "Name") + amount + none());
        };
        const Data uncertain = intTag("Level", 2) + intTag("Lives", 3);
        const CliFolder folder;
        putProject(folder);
        folder.put("old.sav",
                   saveOfTheProject(intTag("Gold", 5) + bag(intTag("Count", 7)) + stanceTag("EStance::Duck")
                                    + arrayTag("Times", "Float", 1, f32(1.5)) + uncertain));
        const CliRun run = folder.run({"migrate", "old.sav", "--project", "Game", "-o", "new.sav"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(folder.read("new.sav"),
                 saveOfTheProject(intTag("Coins", 5) + bag(tag("Amount", "Int64", i64(7)))
                                  + stanceTag("EStance::Crouch") + arrayTag("Times", "Double", 1, f64(1.5))
                                  + uncertain));
        QCOMPARE(run.err.count("Left as it is"), 2);
    }

    void saysWhenItKnowsNothingOfTheSave()
    {
        const CliFolder folder;
        putProject(folder);
        const CliRun run =
            folder.run({"audit", projectFile("resources/samples/adventure.sav"), "--project", "Game"});
        QVERIFY2(run.err.contains("does not declare"), qPrintable(run.err));
    }

    void realBlueprintSavesHaveEveryField()
    {
        SW_REQUIRE_CORPUS();
        for (const QString name : {"ball", "dungeon3d", "hwtests-options"}) {
            const QString project = corpusFile("projects/" + name);
            const CliRun run = runCli({"audit", project + "/Saved", "--project", project, "--json"});
            QCOMPARE(run.err, "");
            // The projects are cut down, so the assets that their saves name are gone.
            QCOMPARE(findingsOf(run).filter("missing "), findingsOf(run));
        }
    }
};

SW_TEST(AuditTest)

} // namespace sw::test::wire

#include "audit_test.moc"

#include "model/base/user_folders.h"
#include "model/document/load_file.h"
#include "model/project/project.h"
#include "model/project/project_files.h"
#include "model/project/save_schema.h"
#include "model/project/schema_file.h"
#include "tests/support/brief_value.h"
#include "tests/support/files.h"
#include "tests/support/spelled_project.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <filesystem>

namespace sw::test {

class ProjectTest : public QObject {
    Q_OBJECT

    struct Game {
        Game()
        {
            put("Game.uproject", "{}");
            put("Content/BP_Save.uasset", spelled::saveClass());
            put("Content/BP_Old.uasset", spelled::redirector());
            put("Content/S_Item.uasset", spelled::itemStruct());
            put("Content/E_Key.uasset", spelled::keyEnum());
            put("Content/DT_Tags.uasset", spelled::tagTable());
            put("Plugins/Art/Icons/Icons.uplugin", "{}");
            put("Plugins/Art/Icons/Content/Ui/T_Icon.uasset", spelled::texture());
            put("Config/DefaultEngine.ini", spelled::config);
            put("Config/DefaultEngine-Laptop.ini", "+GameplayTagList=(Tag=\"Stray\")");
            put("Source/Runtime/Game/Game.Build.cs", "");
            put("Source/Runtime/Game/Hero.h",
                "UCLASS() class AHero : public ACharacter { GENERATED_BODY() AHero();\r\n"
                "/** In caf\xE9 coins. */ UPROPERTY(SaveGame) int32 Gold = 5; UPROPERTY() FVector Home; };");
            put("Source/Runtime/Game/Private/Hero.cpp", "AHero::AHero() { Home = FVector(0, 0, 90); }");
        }
        QString path(const QString& name = {}) const { return folder.filePath(name); }
        void put(const QString& name, std::string_view bytes) const
        {
            QDir().mkpath(QFileInfo(path(name)).path());
            putFile(path(name), asBytes(bytes));
        }
        /// Changes a file's contents and keeps its time.
        void putUnnoticed(const QString& name, std::string_view bytes) const
        {
            const std::filesystem::path file = QFileInfo(path(name)).filesystemFilePath();
            const auto before = std::filesystem::last_write_time(file);
            put(name, bytes);
            std::filesystem::last_write_time(file, before);
        }

        QTemporaryDir folder;
    };

    static std::string textOf(const QStringList& paths)
    {
        return schemaFileText(loadProject(paths)->schema->facts());
    }
    static QString fixture() { return projectFile("tests/fixtures/schema/version-1.json"); }

    static SnapshotPtr realSave(const QString& path)
    {
        const Result<Project> project = loadProject({projectOfSave(corpusFile("projects/" + path))});
        LoadSettings settings;
        settings.options.schema = project->schema;
        return project->skipped.empty() ? loadFile(corpusFile("projects/" + path), settings)->snapshot
                                        : nullptr;
    }

private slots:
    void aProjectGivesTheSchemaFileThatIsKept()
    {
        const Game game;
        const std::string kept = wire::dataOf(contentsOf(fixture()).view);
        QCOMPARE(textOf({game.path("Game.uproject")}), kept);
        QCOMPARE(textOf({game.path()}), kept); // From the cache.
        QCOMPARE(textOf({fixture()}), kept);
        QCOMPARE(textOf({fixture(), game.path()}), kept);
    }

    void onlyChangedFilesAreReadAgain()
    {
        const Game game;
        const auto project = loadProject({game.path()});
        SW_VERIFY_OK(project);
        game.putUnnoticed("Content/E_Key.uasset", std::string(spelled::keyEnum().size(), 'x'));
        QVERIFY(!hasChanged(*project));
        QVERIFY(loadProject({game.path()})->schema->findType("E_Key") != nullptr);

        game.putUnnoticed("Content/E_Key.uasset", "shorter");
        QVERIFY(hasChanged(*project));
        QVERIFY(loadProject({game.path()})->schema->findType("E_Key") == nullptr);
        QVERIFY(QFile::remove(game.path("Content/S_Item.uasset")));
        QVERIFY(loadProject({game.path()})->schema->findType("S_Item") == nullptr);
    }

    void aDamagedCacheIsIgnored()
    {
        const Game game;
        const std::string before = textOf({game.path()});
        int damaged = 0;
        for (QDirIterator caches(userFolder(QStandardPaths::GenericCacheLocation), {"*.facts"}, QDir::Files,
                                 QDirIterator::Subdirectories);
             caches.hasNext(); ++damaged) {
            std::string bytes = wire::dataOf(contentsOf(caches.next()).view);
            putFile(caches.filePath(), asBytes(bytes.replace(bytes.find("Lives"), 5, "Wrong")));
        }
        QVERIFY(damaged > 0);
        QCOMPARE(textOf({game.path()}), before);
    }

    void whatCannotBeReadIsListedAndNotTakenForGone()
    {
        const Game game;
        game.put("Content/BP_Door.uasset", "version https://git-lfs.github.com/spec/v1\n");
        game.put("Source/Runtime/Game/Broken.h", "UCLASS() class UBroken : public UObject { /* never closed");
        const auto project = loadProject({game.path()});
        SW_VERIFY_OK(project);
        QCOMPARE(project->skipped.size(), 2U);
        QVERIFY(project->skipped[0].file.ends_with("BP_Door.uasset") && !project->unusable);
        QCOMPARE(project->schema->presenceOf("/Game/BP_Door.BP_Door_C"), schema::Presence::Unknown);
        QCOMPARE(project->schema->presenceOf("/Script/Game.Broken"), schema::Presence::Unknown);
        QCOMPARE(project->schema->presenceOf("/Icons/Gone.Gone"), schema::Presence::Missing);
    }

    void aLinkThatLeadsBackIsFollowedOnce()
    {
        const Game game;
        QVERIFY(QFile::link(game.path("Plugins"), game.path("Plugins/Art/Again")));
        const auto listing = listProject(game.path());
        SW_VERIFY_OK(listing);
        QVERIFY(listing->files.size() < 12 && listing->unlisted.empty());
    }

    void loadingCanBeCancelled()
    {
        const Game game;
        Progress progress;
        progress.cancel();
        QCOMPARE(loadProject({game.path()}, &progress).error().code(), ErrorCode::Cancelled);
    }

    void aSaveFindsItsProjectOnlyUnderSaved()
    {
        const Game game;
        game.put("Saved/SaveGames/Old/a.sav", "");
        game.put("Backups/a.sav", "");
        QCOMPARE(projectOfSave(game.path("Saved/SaveGames/Old/a.sav")), game.path("Game.uproject"));
        QCOMPARE(projectOfSave(game.path("Backups/a.sav")), QString());
    }

    void aBadSchemaFileSaysWhere()
    {
        SW_VERIFY_REFUSED(parseSchemaFile("{\"savewrightSchema\": 2}"), "version 2");
        SW_VERIFY_REFUSED(parseSchemaFile("[]"), "not a schema file");
        const auto bad = parseSchemaFile("{\"savewrightSchema\": 1, \"types\": [\n{\"kind\": \"union\"}]}");
        SW_VERIFY_REFUSED(bad, "\"kind\"");
        QCOMPARE(bad.error().line, 2U);
    }

    void realProjectsExplainTheirSaves()
    {
        SW_REQUIRE_CORPUS();
        const SnapshotPtr dungeon = realSave("dungeon3d/Saved/SaveGames/Slot1.sav");
        const SnapshotPtr options = realSave("hwtests-options/Saved/SaveGames/GlobalOptions.sav");
        const SnapshotPtr ball = realSave("ball/Saved/SaveGames/SaveGame.sav");
        QVERIFY(dungeon && options && ball);

        const schema::Binder keys = binderFor(*dungeon).value();
        std::string labels;
        for (const Node& key : dungeon->root().child("SavedKeys").children())
            labels += keys.schema().findEntry(*keys.bind(key).type, key.text())->displayName + ' ';
        QCOMPARE(labels, "Red Blue ");

        const schema::Binder flags = binderFor(*options).value();
        QCOMPARE(briefly(flags.defaultOf(options->root(), flags.bind(options->root()).type->members.at(0))),
                 "{bMusic=true,bSoundFX=true,bVibration=true,bCameraShake=true}");

        const Node levels = ball->root().child("LvlData").child("LevelsData");
        QCOMPARE(briefly(binderFor(*ball).value().defaultOf(levels.child(levels.childCount() - 1))),
                 "{Availability=false,Lvl_Ways={Way1=false,Way2=false,Way3=false}}");
    }
};

SW_TEST(ProjectTest)

} // namespace sw::test

#include "project_test.moc"

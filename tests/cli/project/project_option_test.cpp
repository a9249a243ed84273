#include "tests/cli/support/cli.h"
#include "tests/support/spelled_project.h"
#include "tests/support/suite.h"

namespace sw::test {

class ProjectOptionTest : public QObject {
    Q_OBJECT

private slots:
    void sourcesCombineInOneSchemaFile()
    {
        const CliFolder folder;
        folder.put("Game/Game.uproject", "{}");
        folder.put("Game/Content/E_Key.uasset", spelled::keyEnum());
        folder.put("game.usmap", spelled::mappings());
        folder.put("saves/a.sav", wire::gvas(wire::intTag("Gems", 2)));
        folder.put("saves/notes.txt", "not a save");
        const CliRun run = folder.run({"schema", "--project", "Game", "--project", "game.usmap", "--project",
                                       "saves", "-o", "out.json"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.err, "");
        const QString text = QString::fromStdString(folder.read("out.json"));
        QVERIFY2(text.contains("\"Red\"") && text.contains("EMode::Hard") && text.contains("\"Gems\""),
                 qPrintable(text));
        QVERIFY(!text.contains(folder.path({})));
        QCOMPARE(folder.run({"schema", "--project", "out.json"}).out, text);
    }

    void skippedFilesNeverBlockASave()
    {
        const CliFolder folder;
        folder.put("a.sav", wire::gvas(wire::intTag("Gems", 2)));
        folder.put("Game/Game.uproject", "{}");
        folder.put("Game/Content/E_Key.uasset", spelled::keyEnum());
        for (int number = 0; number < 8; ++number)
            folder.put(QString("Game/Content/A%1.uasset").arg(number),
                       "version https://git-lfs.github.com/spec/v1\n");
        folder.put("newer.json", "{\"savewrightSchema\": 7}");

        const CliRun run =
            folder.run({"get", "a.sav", "Gems", "--project", "newer.json", "--project", "Game"});
        SW_VERIFY_EXIT(run, 0);
        QCOMPARE(run.out, "2\n");
        QVERIFY2(run.err.contains("version 7") && run.err.contains("9 in all"), qPrintable(run.err));
        QCOMPARE(folder.run({"schema", "--project", "Game"}).err.count("Git LFS"), 8);
    }

    void aSchemaOfNothingIsRefused()
    {
        const CliFolder folder;
        folder.put("empty/notes.txt", "hello");
        folder.put("game.usmap", spelled::mappings());
        SW_VERIFY_EXIT(folder.run({"schema", "-o", "out.json"}), 2);
        for (const char* path : {"missing", "empty", "empty/notes.txt"})
            SW_VERIFY_EXIT(folder.run({"schema", "--project", path, "-o", "out.json"}), 2);
        QVERIFY(!folder.has("out.json"));
        SW_VERIFY_EXIT(folder.run({"schema", "--project", "game.usmap", "-o", "game.usmap"}), 2);
        QCOMPARE(folder.read("game.usmap"), spelled::mappings());
    }
};

SW_TEST(ProjectOptionTest)

} // namespace sw::test

#include "project_option_test.moc"

#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>
#include <future>

namespace sw::test {

class FileSafetyTest : public QObject {
    Q_OBJECT

    static wire::Data purse(int gold, int lives = 1)
    {
        return wire::gvas(wire::intTag("Gold", gold) + wire::intTag("Lives", lives));
    }

    static void prepare(const CliFolder& folder)
    {
        folder.put("a.sav", purse(1));
        folder.put("b.sav", purse(2));
        folder.put("rich.scenario", "expect Gold > 0\n");
    }

    static void addOutputCommands()
    {
        QTest::addColumn<QStringList>("command");
        for (const char* line : {"check --scenario rich.scenario a.sav --junit", "export a.sav -o",
                                 "unpack a.sav -o", "diff a.sav b.sav --html", "diff a.sav b.sav -o",
                                 "diff a.sav b.sav --json -o", "diff a.sav b.sav --scenario -o"})
            QTest::newRow(line) << QString(line).split(u' ');
    }

private slots:
    void anOutputNeverReplacesASave_data() { addOutputCommands(); }
    void anOutputNeverReplacesASave()
    {
        QFETCH(QStringList, command);
        const CliFolder folder;
        prepare(folder);
        const std::pair<QString, std::string> saves[]{{"other.sav", purse(3)},
                                                      {"Profile", purse(3)},
                                                      {"cut.bak", purse(3).substr(0, 40)},
                                                      {"secret.bin", "\x93\x02\xf1\x7f"},
                                                      {"text.sav", "{\"gold\": 3}"},
                                                      {"state.txt", "new ScriptObject(S) {\n a = 1;\n};\n"}};
        for (const auto& [name, bytes] : saves) {
            folder.put(name, bytes);
            const CliRun run = folder.run(command + QStringList{name});
            QVERIFY2(run.exitCode == 2 && run.err.contains("looks like a save"), qPrintable(name + run.err));
            QCOMPARE(folder.read(name), bytes);
        }
    }

    void anOutputReplacesItsOwnEarlierOne_data() { addOutputCommands(); }
    void anOutputReplacesItsOwnEarlierOne()
    {
        QFETCH(QStringList, command);
        for (const char* name : {"out", "out.dat"}) {
            const CliFolder folder;
            prepare(folder);
            QVERIFY(folder.run(command + QStringList{name}).exitCode < 2);
            const std::string first = folder.read(name);
            folder.put("a.sav", purse(-5));
            folder.put("b.sav", purse(8));
            const CliRun again = folder.run(command + QStringList{name});
            QVERIFY2(again.exitCode < 2, qPrintable(again.err));
            QVERIFY(!first.empty() && folder.read(name) != first);
        }
    }

    void anUnpackedSaveIsKeptFromReportsAndOnceEdited()
    {
        const CliFolder folder;
        prepare(folder);
        SW_VERIFY_EXIT(folder.run({"unpack", "a.sav", "-o", "plain"}), 0);
        SW_VERIFY_EXIT(folder.run({"export", "a.sav", "-o", "plain"}), 2);
        SW_VERIFY_EXIT(folder.run({"set", "plain", "Gold=9", "--in-place"}), 0);
        SW_VERIFY_EXIT(folder.run({"unpack", "a.sav", "-o", "plain"}), 2);
        QCOMPARE(folder.read("plain"), purse(9));
    }

    void twoEditsAtOnceLoseNothing()
    {
        const CliFolder folder;
        for (int attempt = 0; attempt < 15; ++attempt) {
            folder.put("a.sav", purse(1));
            const auto set = [&](const char* edit) {
                return folder.run({"set", "a.sav", edit, "--in-place"}).exitCode;
            };
            std::future<int> other = std::async(std::launch::async, set, "Lives=7");
            const int gold = set("Gold=5");
            const int lives = other.get();
            QVERIFY(gold + lives == 0 || gold + lives == 2);
            QCOMPARE(folder.read("a.sav"), purse(gold == 0 ? 5 : 1, lives == 0 ? 7 : 1));
        }
        QCOMPARE(QDir(folder.path(".")).entryList(QDir::Files | QDir::Hidden), QStringList{"a.sav"});
    }

    void whatCannotBeOpenedInAFolderIsReported()
    {
#ifndef Q_OS_LINUX
        QSKIP("only Linux allows such names");
#endif
        const CliFolder folder;
        folder.put("edit.scenario", "expect Gold > 0\nset Gold = 4\n");
        folder.put("saves/good.sav", purse(1));
        const std::filesystem::path saves = folder.path("saves").toStdString();
        const auto cleanUp = qScopeGuard([&] { std::filesystem::remove_all(saves); });
        std::filesystem::copy_file(saves / "good.sav", saves / "caf\xe9.sav");
        std::filesystem::create_directory(saves / "\xe9t\xe9");
        std::filesystem::create_symlink("nowhere", saves / "link.sav");
        for (const char* line : {"check saves", "check saves --scenario edit.scenario",
                                 "apply edit.scenario saves --in-place"}) {
            const CliRun run = folder.run(QString(line).split(u' '));
            SW_VERIFY_EXIT(run, 2);
            QCOMPARE(run.err.count("not UTF-8"), 2);
            QVERIFY2(run.err.contains("link.sav"), qPrintable(run.err));
        }
        QCOMPARE(folder.read("saves/good.sav"), purse(4));
        QVERIFY(folder.run({"history", "Gold", "saves/*.sav"}).err.contains("not UTF-8"));
    }

    void anUnreadableFolderOrFileIsReported()
    {
        const CliFolder folder;
        folder.put("saves/shut/a.sav", purse(1));
        folder.put("saves/b.sav", purse(1));
        const QString shut = folder.path("saves/shut");
        const QFile::Permissions before = QFile::permissions(shut);
        const auto cleanUp = qScopeGuard([&] { QFile::setPermissions(shut, before); });
        QFile::setPermissions(shut, {});
        QFile::setPermissions(folder.path("saves/b.sav"), {});
        if (QFileInfo(shut).isReadable())
            QSKIP("this user may read everything");
        const CliRun run = folder.run({"check", "saves"});
        SW_VERIFY_EXIT(run, 2);
        QVERIFY2(run.err.contains("shut: cannot read the folder") && run.err.contains("b.sav: cannot read"),
                 qPrintable(run.err));
    }
};

SW_TEST(FileSafetyTest)

} // namespace sw::test

#include "file_safety_test.moc"

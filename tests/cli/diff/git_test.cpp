#include "model/document/backups.h"
#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace sw::test {
namespace {

wire::Data slotWith(int gold, int lives)
{
    return wire::gvas(wire::intTag("Gold", gold) + wire::intTag("Lives", lives));
}

/// A repository that is set up by the very lines of the manual, with one save committed.
class Repository : public CliFolder {
public:
    Repository()
    {
        git({"init", "-q"});
        git({"checkout", "-q", "-b", "main"});
        git({"config", "user.name", "Test"});
        git({"config", "user.email", "test@example.com"});
        const QString manual =
            QString::fromStdString(wire::dataOf(contentsOf(projectFile("docs/diff.md")).view));
        for (const QString& line : manual.split(u'\n')) {
            if (line.startsWith("git config "))
                git(QProcess::splitCommand(line.trimmed().replace(u'"', R"(""")").replace(u'\'', u'"'))
                        .mid(1));
            else if (line.startsWith("*.sav "))
                put(".gitattributes", line.toStdString() + '\n');
        }
        commit(slotWith(1, 1));
    }

    CliRun git(const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : environment.keys()) {
            if (name.startsWith("GIT_"))
                environment.remove(name);
        }
        environment.insert("PATH",
                           QFileInfo(qEnvironmentVariable("SAVEWRIGHT_CLI")).absolutePath()
                               + QDir::listSeparator() + environment.value("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("GIT_CONFIG_GLOBAL", path("no-such-config"));
        environment.insert("LC_ALL", "C");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path("."));
        process.start("git", arguments);
        if (!process.waitForFinished(60'000))
            return {};
        return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

    void commit(const wire::Data& save) const
    {
        put("slot 1.sav", save);
        git({"add", "."});
        git({"commit", "-q", "-m", "Save"});
    }

    CliRun mergeBranches(const wire::Data& ours, const wire::Data& theirs) const
    {
        git({"checkout", "-q", "-b", "theirs"});
        commit(theirs);
        git({"checkout", "-q", "main"});
        commit(ours);
        return git({"merge", "--no-edit", "theirs"});
    }
};

} // namespace

class GitTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("git is not installed");
    }

    void showsASaveAsText()
    {
        const Repository repository;
        repository.put("slot 1.sav", slotWith(250, 1));
        const QStringList added = repository.git({"diff"}).lines().filter(QRegularExpression("^\\+[^+]"));
        QCOMPARE(added.size(), 1);
        QVERIFY2(added[0].contains("Gold") && added[0].contains("250"), qPrintable(added[0]));
    }

    void theLogGoesOnPastAnUnreadableSave()
    {
        const Repository repository;
        repository.commit(wire::i32(64) + wire::i32(8) + "PlM1" + "Oodle???");
        SW_VERIFY_EXIT(repository.run({"list", "slot 1.sav"}), 2);
        repository.commit(slotWith(3, 1));
        const CliRun log = repository.git({"log", "-p"});
        SW_VERIFY_EXIT(log, 0);
        QVERIFY2(log.out.contains("\n+# ") && log.out.contains("+Gold: Int = 1"), qPrintable(log.out));
    }

    void servesAsDiffTool()
    {
        const Repository repository;
        repository.put("slot 1.sav", slotWith(250, 1));
        QCOMPARE(repository.git({"difftool", "-y", "-t", "savewright-cli"}).out, "~ Gold: 1 -> 250 (+249)\n");
    }

    void mergesBranches()
    {
        const Repository repository;
        SW_VERIFY_EXIT(repository.mergeBranches(slotWith(2, 1), slotWith(1, 3)), 0);
        QCOMPARE(repository.read("slot 1.sav"), slotWith(2, 3));
        QCOMPARE(repository.git({"status", "--porcelain"}).out, "");
        QVERIFY(backupStore().allVersions().empty());
    }

    void leavesOursWholeOnAConflict()
    {
        const Repository repository;
        const CliRun merge = repository.mergeBranches(slotWith(2, 1), slotWith(3, 3));
        SW_VERIFY_EXIT(merge, 1);
        QVERIFY2(merge.out.contains("Gold: both sides changed it"), qPrintable(merge.out));
        QCOMPARE(repository.read("slot 1.sav"), slotWith(2, 1));
        QVERIFY(repository.git({"status", "--porcelain"}).out.startsWith("UU"));
    }
};

SW_TEST(GitTest)

} // namespace sw::test

#include "git_test.moc"

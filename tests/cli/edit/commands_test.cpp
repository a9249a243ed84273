#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/hero_save.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

using namespace sw;
using namespace sw::test;

class CommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliFolder> m_folder;

    /// Arguments are separated by spaces.
    CliRun run(const QString& line) const { return m_folder->run(line.split(u' ', Qt::SkipEmptyParts)); }

private slots:
    void init()
    {
        m_folder = std::make_unique<CliFolder>();
        m_folder->put("hero.sav", heroSave());
    }

    void describesASave()
    {
        const QList<QJsonObject> lines = run("info hero.sav --json").jsonLines();
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines[0]["format"], "gvas");
        QCOMPARE(lines[0]["class"], "/Script/Test.TestSave");
        QCOMPARE(lines[0]["payloadBytes"], static_cast<int>(heroSave().size()));
        QCOMPARE(lines[0]["opaqueBytes"], 0);
        QVERIFY(run("info hero.sav").out.contains("4.27.2"));
    }

    void listsLeaves()
    {
        QCOMPARE(run("list hero.sav Bank/0 --json").out,
                 "{\"path\": \"Bank/0/key\", \"type\": \"Name\", \"value\": \"Gold\"}\n"
                 "{\"path\": \"Bank/0/value\", \"type\": \"Int\", \"value\": 50}\n");
        QCOMPARE(run("list hero.sav Big --json").jsonLines().at(0)["value"], "9007199254740993");
        QCOMPARE(run("list hero.sav Tags").out,
                 "Tags: Set<Name> [2]\n  0: Name = \"Red\"\n  1: Name = \"Blue\"\n");
    }

    void getsValues()
    {
        QCOMPARE(run("get hero.sav Party/*/Health").out, "10\n20\n30\n");
        const CliRun missed = run("get hero.sav Credtis");
        SW_VERIFY_EXIT(missed, 1);
        QVERIFY(missed.out.isEmpty() && missed.err.contains("did you mean Credits?"));
    }

    void takesValuesAsTyped()
    {
        const QString title = QString::fromUtf8("\"Ж\" = ${x} # 1");
        SW_VERIFY_EXIT(m_folder->run({"set", "hero.sav", "Title=" + title, "Credits+=-1", "--in-place"}), 0);
        SW_VERIFY_EXIT(run("append hero.sav Scores -8 --in-place"), 0);
        SW_VERIFY_EXIT(run("append hero.sav Tags --in-place -- --odd"), 0);
        SW_VERIFY_EXIT(run("add hero.sav Lives=3 --type=IntProperty -o out.sav"), 0);
        QCOMPARE(run("get out.sav Title").out, title + '\n');
        QCOMPARE(run("get out.sav Credits").out + run("get out.sav Scores/3").out
                     + run("get out.sav Tags/2").out + run("get out.sav Lives").out,
                 "99\n-8\n--odd\n3\n");
    }

    void writesNothingAfterAnError_data()
    {
        QTest::addColumn<QString>("why");
        const auto row = [](const char* line, const char* why) { QTest::newRow(line) << why; };
        row("set hero.sav Credits=1 Alive=3 -o out.sav", "Alive: expected true or false");
        row("set hero.sav Credits=1 Nothing=3 --in-place", "there is no Nothing");
        row("set hero.sav Credits -o out.sav", "expected PATH=VALUE");
        row("set hero.sav Credits=1", "-o OUT or --in-place");
        row("set hero.sav Credits=1 -o out.sav --in-place", "not both");
        row("set hero.sav Credits=1 --inplace", "did you mean --in-place?");
        row("set hero.sav Credits=1 -o", "needs a value");
        row("set missing.sav Credits=1 -o out.sav", "missing.sav");
        row("set hero.sav Credits=1 -o out.sav --layout missing.h", "missing.h");
        row("set hero.sav Credits=1 -o out.sav --profile missing.json", "missing.json");
        row("resave hero.sav -o out.sav --max-payload 10", "hero.sav");
        row("resave hero.sav -o out.sav --max-depth x", "--max-depth: expected a whole number");
        row("remove hero.sav -o out.sav", "PATH is missing");
        row("resave hero.sav extra -o out.sav", "unexpected argument");
        row("export hero.sav -o hero.sav", "would replace this input");
        row("unpack hero.sav", "-o OUT");
        row("reseve hero.sav", "did you mean resave?");
    }

    void writesNothingAfterAnError()
    {
        QFETCH(QString, why);
        const CliRun refused = run(QTest::currentDataTag());
        SW_VERIFY_EXIT(refused, 2);
        QVERIFY2(refused.err.contains(why), qPrintable(refused.err));
        QVERIFY(refused.out.isEmpty() && !m_folder->has("out.sav"));
        QCOMPARE(m_folder->read("hero.sav"), heroSave());
    }

    void escapesControlCharactersInMessages()
    {
        const CliRun refused = run("set hero.sav Credits=\x1b[2J -o out.sav");
        QVERIFY2(refused.err.contains("\\u001b[2J") && !refused.err.contains(u'\x1b'),
                 qPrintable(refused.err));
    }

    void resavesAndUnpacks()
    {
        SW_VERIFY_EXIT(run("resave hero.sav --reencode -o out.sav"), 0);
        QCOMPARE(m_folder->read("out.sav"), heroSave());
        SW_REQUIRE_CORPUS();
        SW_VERIFY_EXIT(m_folder->run({"unpack", corpusFile("palworld/pst-Level.sav"), "-o", "payload"}), 0);
        QVERIFY(m_folder->read("payload").starts_with("GVAS"));
    }

    void salvagesOnlyWhenAsked()
    {
        m_folder->put("cut.sav", heroSave().substr(0, heroSave().size() - 200));
        SW_VERIFY_EXIT(run("set cut.sav Credits=1 -o out.sav"), 2);
        SW_VERIFY_EXIT(run("resave cut.sav --salvage -o out.sav"), 0);
        const CliRun read = run("get out.sav Bank/1/value");
        QCOMPARE(read.out + read.err, "9\n");
    }

    void namesTheDamagedInputWhenItRefusesToWrite()
    {
        m_folder->put("cut.sav", heroSave().substr(0, heroSave().size() - 200));
        for (const QString& output : QStringList{"out.sav", "-"}) {
            const CliRun refused = run("set cut.sav Credits=1 -o " + output);
            SW_VERIFY_EXIT(refused, 2);
            QVERIFY2(refused.err.contains("cut.sav: ") && !refused.err.contains("out.sav"),
                     qPrintable(refused.err));
        }
    }

    void expandsWildcardsAsWindowsShellsDoNot()
    {
        QVERIFY(QDir().mkdir(m_folder->path("auto")));
        SW_VERIFY_EXIT(run("set hero.sav Credits=2 -o auto/b.sav"), 0);
        SW_VERIFY_EXIT(run("set hero.sav Credits=1 -o auto/a.sav"), 0);
        m_folder->put("auto/notes.txt", "no save");
        QCOMPARE(run("history Credits auto/*.sav").out, "auto/a.sav\t1\nauto/b.sav\t2\n");
        SW_VERIFY_EXIT(run("check auto/?.sav"), 0);
        const CliRun missed = run("check auto/c*.sav");
        SW_VERIFY_EXIT(missed, 2);
        QVERIFY(missed.err.contains("c*.sav: there is no such file"));
    }

    void importsAnEditedExport()
    {
        QString text = run("export hero.sav").out;
        m_folder->put("hero.json", text.replace("\"Sir\"", "\"Dame\"").toStdString());
        SW_VERIFY_EXIT(run("import hero.sav hero.json -o imported.sav"), 0);
        SW_VERIFY_EXIT(run("set hero.sav Title=Dame -o set.sav"), 0);
        QCOMPARE(m_folder->read("imported.sav"), m_folder->read("set.sav"));
    }

    void theManualNamesEveryCommandAndOption()
    {
        const QString manual =
            QString::fromStdString(wire::dataOf(contentsOf(projectFile("docs/command-line.md")).view));
        const QList<QJsonObject> commands = run("help --json").jsonLines();
        QVERIFY(commands.size() > 10);
        for (const QJsonObject& command : commands) {
            const QString name = command["name"].toString();
            QVERIFY2(manual.contains('`' + name + ' '), qPrintable(name));
            for (const auto& option : command["options"].toArray())
                QVERIFY2(manual.contains('`' + option.toString()),
                         qPrintable(name + ' ' + option.toString()));
        }
        QVERIFY(run("set --help").out.startsWith("Usage: savewright-cli set FILE PATH=VALUE..."));
        SW_VERIFY_EXIT(run(""), 2);
    }
};

SW_TEST(CommandsTest)
#include "commands_test.moc"

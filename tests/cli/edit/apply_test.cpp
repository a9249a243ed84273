#include "tests/cli/support/cli.h"
#include "tests/support/hero_save.h"
#include "tests/support/suite.h"

#include <QXmlStreamReader>

using namespace sw::test;

class ApplyTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliFolder> m_folder;

    CliRun run(const QString& line) const { return m_folder->run(line.split(u' ')); }

private slots:
    void init()
    {
        m_folder = std::make_unique<CliFolder>();
        m_folder->put("saves/hero.sav", heroSave());
        m_folder->put("rich",
                      "param gold = 5\nparam title = Sir\nexpect Credits == 100\n"
                      "set Credits = ${gold}\nset Title = \"${title}\"\n");
    }

    void writesASaveForEachCombination()
    {
        const CliRun applied = run(
            "apply rich saves/hero.sav --param gold=1,2 --param title=A --param title=../B --out-dir out");
        SW_VERIFY_EXIT(applied, 0);
        QCOMPARE(applied.lines(),
                 QStringList({"out/hero-gold=1,title=A.sav", "out/hero-gold=1,title=.._B.sav",
                              "out/hero-gold=2,title=A.sav", "out/hero-gold=2,title=.._B.sav"}));
        QCOMPARE(run("get out/hero-gold=2,title=.._B.sav Title").out, "../B\n");
        QCOMPARE(run("get out/hero-gold=2,title=A.sav Credits").out, "2\n");
    }

    void goesOnAfterABadFile()
    {
        m_folder->put("saves/a-junk.sav", "\x01\x02 not a save");
        m_folder->put("saves/more/poor.sav", wire::gvas(wire::intTag("Credits", 1)));
        const CliRun applied = run("apply rich saves --out-dir out");
        SW_VERIFY_EXIT(applied, 2);
        QVERIFY2(applied.err.contains("a-junk.sav") && applied.err.contains("poor.sav: rich:3: "),
                 qPrintable(applied.err));
        QCOMPARE(applied.lines(), QStringList("out/hero.sav"));
        QVERIFY(!m_folder->has("out/more") && !m_folder->has("out/a-junk.sav"));
    }

    void tellsFailuresFromErrors()
    {
        for (const auto& [text, status] :
             {std::pair("expect Credits == 1", 1), std::pair("set Nothing = 1", 1),
              std::pair("set Credits = x", 2), std::pair("nonsense", 2)}) {
            m_folder->put("one", std::string("set Speed = 2\n") + text);
            const CliRun applied = run("apply one saves/hero.sav --in-place");
            SW_VERIFY_EXIT(applied, status);
            QVERIFY2(applied.err.contains("one:2: "), qPrintable(applied.err));
        }
        SW_VERIFY_EXIT(run("apply rich saves/hero.sav --dry-run --in-place"), 0);
        QCOMPARE(m_folder->read("saves/hero.sav"), heroSave());
    }

    void neverWritesOneOutputTwice()
    {
        m_folder->put("other/hero.sav", heroSave());
        SW_VERIFY_EXIT(run("apply rich saves/hero.sav other/hero.sav --out-dir out"), 2);
        SW_VERIFY_EXIT(run("apply rich saves/hero.sav --param gold=1,2 -o out"), 2);
        SW_VERIFY_EXIT(run("apply rich saves/hero.sav"), 2);
        QVERIFY(!m_folder->has("out"));
    }

    void checksExpectationsAloneWithAJUnitReport()
    {
        SW_VERIFY_EXIT(run("check --scenario rich saves"), 0);
        m_folder->put("saves/&odd.sav", wire::gvas(wire::stringTag("Credits", "a\x01&")));
        const CliRun checked = run("check --scenario rich saves --junit report.xml --json");
        SW_VERIFY_EXIT(checked, 1);
        QCOMPARE(checked.jsonLines().at(0)["path"], "Credits");
        QCOMPARE(m_folder->read("saves/hero.sav"), heroSave());

        QStringList elements;
        QXmlStreamReader xml(QByteArray::fromStdString(m_folder->read("report.xml")));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements += xml.name().toString() + xml.attributes().value("failures").toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(elements.join(u' '), "testsuites1 testsuite1 testcase failure testsuite0 testcase");
    }
};

SW_TEST(ApplyTest)
#include "apply_test.moc"

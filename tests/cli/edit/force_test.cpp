#include "tests/cli/support/cli.h"
#include "tests/support/ruled_save.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

class ForceTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatWasRefused_data()
    {
        QTest::addColumn<QString>("line");
        for (const char* line :
             {"set in.sav Date=-5", "add in.sav Next=2 --type Enum(EStance)",
              "append in.sav ByStance Stand=9", "duplicate in.sav StanceOf/0 --name ann",
              "rename in.sav ByStance/0 2", "import in.sav bad.json", "apply bad.scenario in.sav"})
            QTest::newRow(line) << line;
    }

    void writesWhatWasRefused()
    {
        QFETCH(QString, line);
        const CliFolder folder;
        folder.put("in.sav", ruledSave());
        folder.put("bad.scenario", "set Date = -5\n");
        folder.put("bad.json",
                   folder.run({"export", "in.sav"}).out.replace("Item.Key", "Item,Key").toStdString());
        const QStringList words = line.split(u' ') << "-o"
                                                   << "out.sav";

        const CliRun refused = folder.run(words);
        SW_VERIFY_EXIT(refused, 2);
        QVERIFY2(refused.err.contains("--force writes it anyway"), qPrintable(refused.err));
        QVERIFY(!folder.has("out.sav"));

        const CliRun forced = folder.run(words + QStringList{"--force"});
        SW_VERIFY_EXIT(forced, 0);
        QVERIFY2(forced.err.contains("warning: ") && !forced.err.contains("--force"), qPrintable(forced.err));
        SW_VERIFY_EXIT(folder.run({"check", "out.sav"}), 1);
    }

    void aMergeCarriesTheFaultOfASideAndWarns()
    {
        const CliFolder folder;
        folder.put("in.sav", ruledSave());
        folder.put("empty.sav", wire::gvas({}));
        folder.put("bad.sav", wire::gvas(wire::structTag("Other", "DateTime", wire::i64(-5))));
        const CliRun merged = folder.run({"merge", "empty.sav", "in.sav", "bad.sav", "-o", "out.sav"});
        SW_VERIFY_EXIT(merged, 0);
        QVERIFY2(merged.err.startsWith("warning: Other: a date lies"), qPrintable(merged.err));
    }

    void leavesAScriptNeitherEmptyNorWithoutAName()
    {
        const CliFolder folder;
        folder.put("in.cs", "new A(B);");
        SW_VERIFY_EXIT(folder.run({"rename", "in.cs", "B", "", "-o", "out.cs"}), 2);
        SW_VERIFY_EXIT(folder.run({"remove", "in.cs", "B", "-o", "out.cs"}), 2);
        QVERIFY(!folder.has("out.cs"));
    }

    void advisesANumberThatIsThenTaken()
    {
        const CliFolder folder;
        folder.put("in.sav", ruledSave());
        const auto set = [&folder](const char* assignment) {
            return folder.run({"set", "in.sav", assignment, "-o", "out.sav"}).err.trimmed();
        };
        QVERIFY(set("Gold=1,000").endsWith("write 1000"));
        QVERIFY(set("Gold=1,234,567").endsWith("write 1234567"));
        QVERIFY(set("Gold+=1,000").endsWith("write 1.000 or 1000"));
        QVERIFY(set("Gold=1,5").endsWith("only a whole number fits here"));
        QVERIFY(set("Speed=1,000").endsWith("write 1.000 or 1000"));
        QVERIFY(set("Speed=1,000.5").endsWith("write 1000.5"));
        QVERIFY(set("Speed=0,125").endsWith("write 0.125"));
        for (const char* advised : {"Gold=1000", "Gold+=1.000", "Speed=1.000", "Speed=1000.5"})
            QCOMPARE(set(advised), "");
    }
};

SW_TEST(ForceTest)
#include "force_test.moc"

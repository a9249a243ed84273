#include "model/scenario/scenario.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace sw;
using namespace sw::test;

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void runs_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* text, const char* path, const char* found) {
            QTest::newRow(text) << path << found;
        };
        row("\tSET\tCredits\t=\t5\t# five", "Credits", "5");
        row("set\u00A0Title\u00A0=\u00A0\"a\u00A0z\"", "Title", "a\u00A0z");
        row("set Credits=5", "Credits", "5");
        row("set Credits-=-5", "Credits", "105");
        row("set Credits*=1.255", "Credits", "125");
        row("set Credits/=8", "Credits", "13");
        row("set Credits = (2 + 3) * 4 - 1e1", "Credits", "10");
        row("param n = 4\nset Credits = ${n}+1", "Credits", "5");
        row("param n = -4\nset Credits = -(2 + 3) * -${n}", "Credits", "-20");
        row("set Speed = 1e+2", "Speed", "100");
        row("set Big += 2", "Big", "9007199254740995");
        row("set Speed += 0.2", "Speed", "0.3");
        row("set Scores/*=1", "Scores/*", "1|1|1");
        row("set Scores/* *= 2", "Scores/*", "10|12|14");
        row("set Scores/0+=1", "Scores/*", "6|6|7");
        row("set Title = two words # remark", "Title", "two words");
        row("set Title = 1 + 1", "Title", "1 + 1");
        row("set Title = \"a # \\\"b\\\"\"", "Title", "a # \"b\"");
        row("param who = Ann\nparam n = 4\nset Party/[Name=${who}]/Health = ${n} * 2", "Party/0/Health", "8");
        row("param t = \"x\\\" # y\"\nset Title = \"<${t}>\"", "Title", "<x\" # y>");
        row("add Lives --type Int = 3", "Lives", "3");
        row("remove Party/[Name=Ann]\nremove Party/[Health=30]\nremove Scores/0\nremove Scores/0", "Scores/*",
            "7");
    }

    void runs()
    {
        QFETCH(QString, path);
        QFETCH(QString, found);
        EditedSave save;
        const Status ran = save.run(QTest::currentDataTag());
        QCOMPARE(ran ? save.get(path.toStdString()) : ran.error().text(), found.toStdString());
    }

    void comparesByValue()
    {
        for (const char* holds :
             {"Credits == 100.0", "Credits>=100", "Credits < 1e3", "Speed == 0.1", "Speed <= 0.1",
              "Alive == TRUE", "Title != sir", "Title contains ir", "Big > 9007199254740992",
              "Party/*/Health > 9", "Count == 3", "count == 3", "count Party/* == 3", "count Nothing < 1",
              "Home == 1,2,3", "Bank contains Gold", "Raw/0 == 10", "Party/1/Level absent",
              "Party/*/Level exists"})
            SW_VERIFY_OK(EditedSave().run(std::string("expect ") + holds));
        for (const char* fails : {"Credits != 100", "Speed > 0.1", "Alive == false", "Title == sir",
                                  "Big == 9007199254740992", "Party/*/Health < 30", "count Party/* > 3",
                                  "Home == (Z=4)", "Tags contains Re", "Credits absent"})
            SW_VERIFY_REFUSED(EditedSave().run(std::string("expect ") + fails), "failed: found");
    }

    void failsWithTheLine_data()
    {
        QTest::addColumn<QString>("why");
        const auto row = [](const char* line, const char* why) { QTest::newRow(line) << why; };
        row("set Speed = 1,5", "decimal comma; write 1.5");
        row("set Credits = 1,5", "decimal comma");
        row("set Credits *= 1,5", "decimal comma");
        row("expect Speed < 1,5", "decimal comma");
        row("set Credits = 2024-01-31", "expected a whole number");
        row("set Credits /= 0", "division by zero");
        row("set Credits *= 1e10", "expected a whole number from");
        row("set Title += 1", "arithmetic needs a number");
        row("set Party += 1", "arithmetic needs a number");
        row("set Party/[Name=Zoe]/Health = 1", "no element matches");
        row("remove Party/[Name=Ann]", "no element matches");
        row("sett Credits = 1", "did you mean set?");
        row("set Credits 1", "expected =");
        row("set Title =", "expected a value");
        row("set Title = \"open", "closing quote");
        row("set Title = ${who}", "no parameter \"who\"");
        row("param t = ${u}", "cannot use another parameter");
        row("remove Scores/0 Scores/1", "unexpected");
        row("include nowhere.scenario", "cannot be read");
        row("version 2", "newer Savewright");
    }

    void failsWithTheLine()
    {
        QFETCH(QString, why);
        const Status ran =
            EditedSave().run(std::string("# first\n\nremove Party/[Name=Ann]\n") + QTest::currentDataTag());
        SW_VERIFY_REFUSED(ran, why.toStdString());
        QCOMPARE(ran.error().line, 4U);
    }

    void aSpelledStepReadsBack()
    {
        for (const char* text :
             {"", " padded ", "#1", "${x}", "a\nb\\", "\"", "1,5", "1 + 1", "--type X", "nan", "-0"}) {
            Step step{Verb::Add, {{{PathSegment::Kind::Name, std::string("k") + text}}}};
            step.text = text;
            step.type = TypeName{"Str"};
            const auto steps = Scenario::parse(step.spelled())->steps();
            SW_VERIFY_OK(steps);
            QCOMPARE(steps->at(0).text.value_or("none"), text);
            QCOMPARE(steps->at(0).path.segments.at(0).name, step.path.segments[0].name);
        }
    }

    void combinesParameters()
    {
        const Result<Scenario> scenario = Scenario::parse("param a = [1, 2]\nparam b\nparam c = x,y");
        SW_VERIFY_OK(scenario);
        SW_VERIFY_REFUSED(scenario->combinations(), "b has no default");
        SW_VERIFY_REFUSED(scenario->combinations({{"bb", {"1"}}}), "did you mean b?");
        const auto all = scenario->combinations({{"b", *parseValueList("p, \"q,r\"")}});
        SW_VERIFY_OK(all);
        QCOMPARE(all->size(), 4U);
        QVERIFY((all->back() == Bindings{{"a", "2"}, {"b", "q,r"}, {"c", "x,y"}}));
    }

    void includesRelativeToTheFile()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("lib"));
        putFile(folder.filePath("main"), asBytes("param n = 7\ninclude \"lib\\rich\"\nexpect Credits == 7"));
        putFile(folder.filePath("lib/rich"), asBytes("param n = 1\nset Credits = ${n}"));
        const auto steps = Scenario::load(folder.filePath("main"))->steps();
        SW_VERIFY_OK(steps);
        EditedSave save;
        QVERIFY(checkExpectations(save.editor().base(), *steps).at(0).failure.has_value());
        QVERIFY(!runSteps(save.editor(), *steps).has_value());

        putFile(folder.filePath("lib/rich"), asBytes("\ninclude ../main"));
        SW_VERIFY_REFUSED(Scenario::load(folder.filePath("main")), "rich:2: ");
    }

    void aRemovalSeesWhatTheOneBeforeItChanged()
    {
        using namespace worlds;
        EditedSave renumbered(
            indexedWorld({{"A", -1, true}, {"B", -1, true}, {"C", -1, true}, {"OfB", 1}, {"OfC", 2}}));
        SW_VERIFY_OK(renumbered.run("remove ObjectRecords/[Name=A]\nremove ObjectRecords/[OuterID=1]"));
        QCOMPARE(renumbered.get("ObjectRecords/*/Name"), "B|C|OfB");

        EditedSave cleared(indexedWorld({{"A", -1, true},
                                         {"B", -1, true, pointerTag("Aim", "A")},
                                         {"C", -1, true, wire::stringTag("Aim", "None", "Object")},
                                         {"D", -1, true}}));
        SW_VERIFY_OK(cleared.run("remove ObjectRecords/[Name=A] --clear-references\n"
                                 "remove ObjectRecords/[Data/Aim=None] --clear-references"));
        QCOMPARE(cleared.get("ObjectRecords/*/Name"), "D");

        SW_VERIFY_REFUSED(EditedSave().run("remove Party/0/Level\nremove Party/[Level=2]"),
                          "no element matches");
    }

    void addsToEachObjectWithTheTypeOfItsClass()
    {
        const auto actor = [](const char* name, const char* className, const wire::Data& more) {
            return worlds::IndexedRecord{name, -1, true, wire::boolTag("bNew", more.empty()) + more,
                                         className};
        };
        EditedSave save(worlds::indexedWorld(
            {actor("A", "Cart", wire::intTag("Load", 1)), actor("B", "Ship", wire::floatTag("Load", 1)),
             actor("C", "Cart", {}), actor("D", "Ship", {}), actor("E", "Cart", {})}));
        SW_VERIFY_OK(save.run("add ObjectRecords/[Data/bNew=true]/Data/Load = 2"));
        QCOMPARE(save.at("ObjectRecords/2/Data/Load").value(), Scalar(std::int64_t{2}));
        QCOMPARE(save.at("ObjectRecords/3/Data/Load").value(), Scalar(2.0F));
        QCOMPARE(save.at("ObjectRecords/4/Data/Load").value(), Scalar(std::int64_t{2}));
    }

    void addsAFurtherTorqueCall()
    {
        EditedSave save("$P.gold = 1;\n$P.give(\"Axe\");\n");
        SW_VERIFY_OK(save.run("add $P.give = Bow"));
        QCOMPARE(EditedSave(save.bytes()).get("$P.give/0"), "Axe|Bow");
        SW_VERIFY_REFUSED(save.run("add $P.gold = 2"), "there already");
    }

    void writesAZeroIndexThatWasTyped()
    {
        EditedSave save("new A(B) { x = 1; };\n");
        SW_VERIFY_OK(save.run("add B/s[0] = 5\nadd B/t = 6\nadd $Flag[0] = 7\nadd $P.f[0] --type Call"));
        QCOMPARE(save.bytes(), "new A(B) { x = 1; s[0] = 5; t = 6; };\n$Flag[0] = 7;\n$P.f();\n");
    }

    void editsTorqueText()
    {
        EditedSave save("new SimGroup(G) {\n   gold = \"10\";\n};\n$pref::Player::Name = \"A\";\n");
        SW_VERIFY_OK(save.run(
            "set G/gold *= 1.5\nexpect G/gold == 15.0\nadd G/rank = x\nset $pref::Player::Name = B"));
        QCOMPARE(
            save.bytes(),
            "new SimGroup(G) {\n   gold = \"15\";\n   rank = \"x\";\n};\n$pref::Player::Name = \"B\";\n");
    }
};

SW_TEST(ScenarioTest)
#include "scenario_test.moc"

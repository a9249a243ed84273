#include "model/scenario/scenario.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/suite.h"

namespace sw::test {

/// The lines that fit a save whether it has a property or not.
class TolerantLinesTest : public QObject {
    Q_OBJECT

private slots:
    void runs_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* text, const char* path, const char* found) {
            QTest::newRow(text) << path << found;
        };
        row("put Credits = 5", "Credits", "5");
        row("put Credits = 5 --type Float", "Credits", "5");
        row("put Lives = 2 * 3 --type Int", "Lives", "6");
        row("put Party/*/Level = 9", "Party/*/Level", "9|9|9");
        row("put **/Level = 9", "Party/*/Level", "9");
        row("put Slots[1] = 11", "Slots", "10|12|11");
        row("put Scores/1 = 0", "Scores/*", "5|0|7");
        row("put Cred*=1", "Credits", "1");
        row("set Cred**=1", "Credits", "1");
        row("put Bank/[key=Gold]/value = 1\nput Bank/[key=Tin]/value = 2", "Bank/*/*", "Gold|1|Iron|9|Tin|2");
        row("try set Lives = 1\ntry set Credits = 1", "Credits", "1");
        row("remove Party/[Name=Ann]\nTRY remove Ghost\ntry remove Party/[Name=Ann]", "Party/*/Name",
            "Bob|Bob");
        row("try expect Lives == 1\ntry put Ghost/Lives = 1", "Credits", "100");
        row("expect Lives != 3\nexpect Party/1/Level != 2\nexpect Party/*/Level != 3", "Credits", "100");
    }

    void runs()
    {
        QFETCH(QString, path);
        QFETCH(QString, found);
        EditedSave save;
        SW_VERIFY_OK(save.run(QTest::currentDataTag()));
        QCOMPARE(save.get(path.toStdString()), found.toStdString());
    }

    void fails_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(text) << message; };
        row("put Lives = 3", "give its type");
        row("put Prty/0/Level = 3", "did you mean Party?");
        row("put Home/Q = 3", "there is no Q");
        row("put Scores/9 = 3", "there is no element 9");
        row("put Credits", "expected =");
        row("put Credits += 1", "expected =");
        row("add Li* = 1 --type Int", "name of the new property");
        row("try set Credits = many", "many");
        row("try expect Credits == 1", "found 100");
        row("try", "after try");
        row("try param a = 1", "after try");
        row("expect Party/*/Level != 2", "found 2");
        row("expect Prty/0/Level != 2", "did you mean Party?");
        row("expect Party/[Name=Cy]/Level != 2", "no element matches");
        row("expect Home/Q != 2", "there is no Q");
        row("expect Scores/9 != 2", "there is no element 9");
        row("expect Lives == 0", "there is no Lives");
        row("expect count Lives != 0", "found 0");
    }

    void fails()
    {
        QFETCH(QString, message);
        SW_VERIFY_REFUSED(EditedSave().run(QTest::currentDataTag()), message.toStdString());
    }

    void spellsItself()
    {
        const std::string line = "try put @object[A_*.\"b c\"]/Gold = \"x\" --type Str";
        QCOMPARE(Scenario::parse(line)->steps()->front().spelled(), line);
    }

    void warnsOnlyOfReferencesThatStillLeadNowhere()
    {
        using namespace worlds;
        EditedSave save(
            indexedWorld({{"Door", -1, true},
                          {"Lever", -1, true, pointerTag("Opens", "Door") + pointerTag("Shuts", "Door")}}));
        SW_VERIFY_OK(save.run("remove @object[Door]\nset @object[Lever]/Data/Opens = None"));
        QCOMPARE(save.editor().warnings().size(), 1U);
        QCOMPARE(save.editor().warnings().front().path, "ObjectRecords/0/Data/Shuts");
    }
};

SW_TEST(TolerantLinesTest)

} // namespace sw::test

#include "tolerant_lines_test.moc"

#include "model/table/table.h"

#include "model/table/cell_edits.h"
#include "model/table/delimited_text.h"
#include "model/table/row_order.h"
#include "serialization/tree/ticks.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/suite.h"

namespace sw::test::worlds {

class TableTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<std::uint32_t>;
    using Lines = std::vector<std::vector<std::string>>;

    static SnapshotPtr enemies()
    {
        const auto enemy = [](const char* name, const wire::Data& more) {
            return wire::stringTag("Name", name) + more + wire::none();
        };
        const wire::Data ticks = wire::tag("Born", "Int64", wire::i64(638'414'021'419'540'001));
        const wire::Data loot = wire::arrayTag("Loot", "Int", 2, wire::i32(5) + wire::i32(6));
        return open(wire::gvas(wire::structArrayTag(
            "Enemies", "Enemy", 3,
            enemy("Wolf_10", wire::floatTag("Health", 0.1F) + wire::intTag("Level", 7) + ticks)
                + enemy("Wolf_9", loot + wire::intTag("Level", 3) + wire::intTag("Level", 4))
                + enemy("Bat", wire::floatTag("Health", 30)))));
    }

    SnapshotPtr m_save = enemies();
    Table m_table{m_save->tree(), rowsOfList(m_save->root().child("Enemies")), {}};

    std::uint32_t column(const char* name) const { return m_table.columnNamed(name).value_or(0); }

private slots:
    void aValueInTwoRowsIsMultipliedOnce()
    {
        using namespace wire;
        const Data inner = structTag("Inner", "Bag", intTag("Count", 3) + none());
        const SnapshotPtr save = open(gvas(structTag("Outer", "Bag", intTag("Count", 5) + inner + none())));
        const Table table(save->tree(), rowsOfStruct(save->tree(), "Bag"), {});
        Editor editor(save);
        const std::vector<CellPlace> cells{{0, 0}, {0, 1}, {1, 0}};
        SW_VERIFY_OK(calculateCells(editor, table, cells, Arithmetic::Multiply, "2"));
        QCOMPARE(table.cell(editor.tree(), 0, 0).text() + ' ' + table.cell(editor.tree(), 1, 0).text(),
                 "10 6");
    }

    void findsTheCellsOfWideRowsAlsoAfterEdits()
    {
        using namespace wire;
        Data all;
        Data odd;
        for (int at = 0; at < 200; ++at) {
            all += intTag("N" + std::to_string(at), at);
            odd += at % 2 == 1 ? intTag("N" + std::to_string(at), -at) : Data();
        }
        const SnapshotPtr save = open(gvas(structArrayTag("Rows", "Row", 2, all + none() + odd + none())));
        const Table table(save->tree(), rowsOfStruct(save->tree(), "Row"), {});
        QCOMPARE(table.cell(save->tree(), 1, 151).text(), "-151");
        QVERIFY(!table.cell(save->tree(), 1, 150));

        Editor editor(save);
        const std::vector<CellText> added{{{1, 150}, "7"}};
        SW_VERIFY_OK(setCells(editor, table, save->tree(), added));
        const NodeId first = table.cell(editor.tree(), 1, 1).id();
        SW_VERIFY_OK(editor.remove({&first, 1}));
        QVERIFY(!table.cell(editor.tree(), 1, 1));
        QCOMPARE(table.cell(editor.tree(), 1, 150).text() + table.cell(editor.tree(), 1, 151).text(),
                 "7-151");
    }
    void hasAColumnForEachLeafOfAnyRow()
    {
        std::string paths;
        for (const Table::Column& each : m_table.columns())
            paths += each.path + ' ';
        QCOMPARE(paths, "Name Health Level Born Loot/0 Loot/1 Level[1] ");
        QCOMPARE(m_table.cell(m_save->tree(), 1, column("Level[1]")).text(), "4");
        QVERIFY(!m_table.cell(m_save->tree(), 1, column("health")));
    }

    void sortsNaturallyWithAbsentCellsLast()
    {
        QCOMPARE(orderedRows(*m_save, m_table, {.sortColumn = column("Name")}), Rows({2, 1, 0}));
        QCOMPARE(orderedRows(*m_save, m_table, {.sortColumn = column("Health"), .descending = true}),
                 Rows({2, 0, 1}));
    }

    void filtersByTextOrByATest()
    {
        QCOMPARE(orderedRows(*m_save, m_table, {"wolf", {column("Name")}}), Rows({0, 1}));
        QCOMPARE(orderedRows(*m_save, m_table, {"Health = 0.1"}), Rows({0}));
        QCOMPARE(orderedRows(*m_save, m_table, {"level<=3"}), Rows({1}));
        QCOMPARE(orderedRows(*m_save, m_table, {"Name != bat"}), Rows({0, 1}));
        QCOMPARE(orderedRows(*m_save, m_table, {"Born > 638414021419540000"}), Rows({0}));
    }

    void aNumberIsNeitherLessNorMoreThanAText()
    {
        QCOMPARE(orderedRows(*m_save, m_table, {"Health < 1,5"}), Rows());
        QCOMPARE(orderedRows(*m_save, m_table, {"Name > 5"}), Rows());
        QCOMPARE(orderedRows(*m_save, m_table, {"Health <> full"}), Rows({0, 2}));
    }

    void testsADateAgainstADate()
    {
        const auto visit = [](std::int64_t day) {
            return wire::structTag("At", "DateTime",
                                   wire::i64(unixEpochTicks + day * 86'400 * ticksPerSecond))
                + wire::none();
        };
        const SnapshotPtr save =
            open(wire::gvas(wire::structArrayTag("Visits", "Visit", 2, visit(0) + visit(9))));
        const Table visits(save->tree(), rowsOfList(save->root().child("Visits")), {});
        QCOMPARE(orderedRows(*save, visits, {"At > 1970-01-05"}), Rows({1}));
        QCOMPARE(orderedRows(*save, visits, {"At = 1970-01-01 00:00:00"}), Rows({0}));
    }

    void keepsEveryDigitOfALargeOperand()
    {
        Editor editor(m_save);
        const std::vector<CellPlace> born{{0, column("Born")}};
        SW_VERIFY_OK(calculateCells(editor, m_table, born, Arithmetic::Subtract, "638414021419540000"));
        QCOMPARE(valuesAt(*reopened(editor), "Enemies/0/Born"), "1");
        SW_VERIFY_OK(calculateCells(editor, m_table, born, Arithmetic::Add, "638414021419540002"));
        QCOMPARE(valuesAt(*reopened(editor), "Enemies/0/Born"), "638414021419540003");
    }

    void keepsTheDigitsOfAScriptNumber()
    {
        const SnapshotPtr script =
            open("new A(x) {\n a = \"1700000001\";\n b = \"0.1\";\n c = 2000000;\n};\n");
        const Table table(script->tree(), rowsOfList(script->root()), {});
        std::vector<CellPlace> cells;
        for (const char* name : {"a", "b", "c"})
            cells.push_back({0, table.columnNamed(name).value_or(0)});
        Editor editor(script);
        SW_VERIFY_OK(calculateCells(editor, table, cells, Arithmetic::Multiply, "1.5"));
        QCOMPARE(valuesAt(*reopened(editor), "x/*"), "A 2550000001.5 0.15 3000000");
    }

    void addsNothingThatWouldLandInAnotherColumn()
    {
        const auto record = [](const wire::Data& members) { return members + wire::none(); };
        const wire::Data flat = wire::intTag("Data", 1) + wire::intTag("Step", 1) + wire::intTag("Step", 2);
        const wire::Data nested = wire::structTag("Data", "Inner", wire::intTag("X", 1) + wire::none());
        const SnapshotPtr save =
            open(wire::gvas(wire::structArrayTag("Rows", "Row", 2, record(flat) + record(nested))));
        const Table table(save->tree(), rowsOfList(save->root().child("Rows")), {});
        Editor editor(save);
        SW_VERIFY_OK(setCells(editor, table, save->tree(),
                              std::vector<CellText>{{{1, table.columnNamed("Data").value_or(0)}, "5"},
                                                    {{1, table.columnNamed("Step[1]").value_or(0)}, "5"}}));
        QVERIFY(!editor.hasChanges());
        QCOMPARE(editor.warnings().size(), 1U);
    }

    void calculatesInEachCellsOwnType()
    {
        Editor editor(m_save);
        const std::vector<CellPlace> cells{
            {0, column("Health")}, {1, column("Health")}, {2, column("Health")}, {0, column("Level")}};
        SW_VERIFY_OK(calculateCells(editor, m_table, cells, Arithmetic::Multiply, "1.2"));
        SW_VERIFY_OK(calculateCells(editor, m_table, std::vector<CellPlace>{{0, column("Born")}},
                                    Arithmetic::Add, "1"));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(valuesAt(*after, "Enemies/0/*"), "Wolf_10 0.12 8 638414021419540002");
        QCOMPARE(valuesAt(*after, "Enemies/*/Health"), "0.12 36");
        QCOMPARE(editor.warnings().size(), 1U);
        SW_VERIFY_REFUSED(calculateCells(editor, m_table, cells, Arithmetic::Divide, "0"), "zero");
        SW_VERIFY_REFUSED(calculateCells(editor, m_table, cells, Arithmetic::Multiply, "1e10"),
                          "Enemies/0/Level");
    }

    void addsAnAbsentPropertyOnlyForText()
    {
        Editor editor(m_save);
        SW_VERIFY_OK(
            setCells(editor, m_table, m_save->tree(),
                     std::vector<CellText>{{{1, column("Health")}, "12.5"}, {{2, column("Level")}, ""}}));
        const SnapshotPtr after = reopened(editor);
        QCOMPARE(valuesAt(*after, "Enemies/*/Health"), "0.1 12.5 30");
        QCOMPARE(valuesAt(*after, "Enemies/2/*"), "Bat 30");
    }

    void renamesAnObjectWithItsReferences()
    {
        const SnapshotPtr world = open(galaxy());
        const Table planets(world->tree(), rowsOfClass(world->objects(), "Planet"), {});
        Editor editor(world);
        SW_VERIFY_OK(
            setCells(editor, planets, world->tree(),
                     std::vector<CellText>{{{0, planets.columnNamed("Name").value_or(0)}, "Altair"}}));
        QCOMPARE(valuesAt(*reopened(editor), "**/Capital"), "Altair");
    }

    void keepsFormulasAsText()
    {
        for (const std::string text : {"=1+1", "+1", "-5", "@SUM(A1)", "\tx", " =1", "'=already"}) {
            QCOMPARE(guardedText(text), '\'' + text);
            QCOMPARE(unguardedText(guardedText(text)), text);
        }
        QCOMPARE(unguardedText("'tis"), "'tis");
        const SnapshotPtr save = open(wire::gvas(wire::intTag("Debt", -5) + wire::stringTag("Note", "-5")));
        QCOMPARE(sheetTextOf(save->root().child("Debt")) + sheetTextOf(save->root().child("Note")), "-5'-5");
    }

    void writesAndReadsDelimitedText()
    {
        std::string text;
        appendDelimitedRow(text, std::vector<std::string>{"a,b", "say \"hi\"", "two\nlines", "", "x"}, ',');
        QCOMPARE(text, "\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\",,x\n");
        QCOMPARE(parseDelimited(text, ','), Lines({{"a,b", "say \"hi\"", "two\nlines", "", "x"}}));
        QCOMPARE(parseDelimited("\xEF\xBB\xBF"
                                "1\t2\r\n\r\n\"open\t\r3",
                                '\t'),
                 Lines({{"1", "2"}, {""}, {"\"open", ""}, {"3"}}));
    }
};

SW_TEST(TableTest)

} // namespace sw::test::worlds

#include "table_test.moc"

#include "model/items/node_value.h"
#include "model/scenario/scenario.h"
#include "model/table/cell_edits.h"
#include "model/table/row_order.h"
#include "model/table/table_source.h"
#include "model/verbs/clip.h"
#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

/// Every front end takes the same text to mean the same bytes.
class TypedTextTest : public QObject {
    Q_OBJECT

    /// A save whose `Rows/0/V` has this type and these bytes.
    static Data saveWith(const QString& type, const Data& value)
    {
        if (type == "Script")
            return "new A(Rows) {\n new B(x) {\n  V = " + value + ";\n };\n};\n";
        const std::string name = type.toStdString();
        const Data property = name.ends_with("span") || name == "DateTime" ? structTag("V", name, value)
                                                                           : tag("V", name, value);
        return gvas(structArrayTag("Rows", "Row", 1, property + none()));
    }

    static SnapshotPtr snapshotOf(const Data& bytes) { return Snapshot::of(*openSave(slice(bytes))); }

    static QByteArray after(const Data& bytes, const std::function<Status(Editor&, const Node&)>& edit)
    {
        Editor editor(snapshotOf(bytes));
        const Node leaf = *selectOne(editor.root(), *Path::parse("**/V"));
        if (const Status edited = edit(editor, leaf); !edited)
            return QByteArray::fromStdString(edited.error().text());
        return QByteArray::fromStdString(dataOf(writeSave(editor.base().save(), editor.tree(), {})->view));
    }

    static QByteArray afterCommand(const Data& bytes, const QString& assignment)
    {
        const CliFolder folder;
        folder.put("in.sav", bytes);
        const CliRun run = folder.run({"set", "in.sav", "**/V" + assignment, "-o", "out.sav"});
        return run.exitCode == 0 ? QByteArray::fromStdString(folder.read("out.sav")) : run.err.toUtf8();
    }

    static QByteArray afterScenario(const Data& bytes, const std::string& text)
    {
        return after(bytes, [&text](Editor& editor, const Node&) -> Status {
            const std::optional<StepFailure> failure = runSteps(editor, *Scenario::parse(text)->steps());
            return failure ? failure->error : Status();
        });
    }

    static Table tableAround(const Node& leaf) { return {leaf.tree(), {leaf.parent().id()}, {}}; }

    static void addColumns()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<std::string>("before");
        QTest::addColumn<std::string>("wanted");
    }

    static void addRow(const char* type, const Data& before, const char* typed, const Data& wanted)
    {
        QTest::addRow("%s %s", type, typed) << typed << saveWith(type, before) << saveWith(type, wanted);
    }

private slots:
    void setsTheSameBytes_data()
    {
        addColumns();
        addRow("Int", i32(1), "+42", hex("2a000000"));
        addRow("Int", i32(1), "0x100", hex("00010000"));
        addRow("Int", i32(1), "2 * (3 + 4)", hex("0e000000"));
        addRow("Int64", i64(1), "9007199254740993", hex("0100000000002000"));
        addRow("Float", f32(1), "0.1", hex("cdcccc3d"));
        addRow("Float", f32(1), "1/4", hex("0000803e"));
        addRow("Timespan", i64(1), "1:00:00", hex("0068c46108000000"));
        addRow("Timespan", i64(1), "-0:00:00.0000002", hex("feffffffffffffff"));
        addRow("DateTime", i64(1), "0001-01-01 01:00", hex("0068c46108000000"));
        addRow("Str", str("a"), "1 + 1", hex("06000000 31202b2031 00"));
        addRow("Script", "\"1\"", "1/4", "\"1/4\"");
    }

    void setsTheSameBytes()
    {
        QFETCH(QString, typed);
        QFETCH(std::string, before);
        QFETCH(std::string, wanted);
        const QByteArray bytes = QByteArray::fromStdString(wanted);
        const std::string text = typed.toStdString();
        QCOMPARE(afterCommand(before, '=' + typed), bytes);
        QCOMPARE(afterScenario(before, "set **/V = " + text + "\nexpect **/V == " + text), bytes);
        const auto inCell = [&text](Editor& editor, const Node& leaf) {
            const Table table = tableAround(leaf);
            const CellText cell{{0, table.columnNamed("V").value_or(0)}, text};
            return setCells(editor, table, editor.base().tree(), {&cell, 1});
        };
        QCOMPARE(after(before, inCell), bytes);
        const auto inPropertyEditor = [&typed](Editor& editor, const Node& leaf) -> Status {
            SW_TRY(checkTyped(leaf, typed));
            return applyTyped(editor, leaf.id(), typed);
        };
        QCOMPARE(after(before, inPropertyEditor), bytes);
        const auto pasted = [&text](Editor& editor, const Node& leaf) {
            return pasteClipOver(editor, leaf.id(), {{{.value = {.type = {"Str"}, .scalar = text}}}});
        };
        QCOMPARE(after(before, pasted), bytes);
    }

    void addsToTheSameBytes_data()
    {
        addColumns();
        addRow("Script", "\"0.1\"", "0.2", "\"0.3\"");
        addRow("Float", f32(0.1F), "0.2", hex("9a99993e"));
        addRow("Int", i32(1), "3/2", hex("03000000"));
        addRow("Int64", hex("0100000000002000"), "1e2", hex("6500000000002000"));
    }

    void addsToTheSameBytes()
    {
        QFETCH(QString, typed);
        QFETCH(std::string, before);
        QFETCH(std::string, wanted);
        const QByteArray bytes = QByteArray::fromStdString(wanted);
        QCOMPARE(afterCommand(before, "+=" + typed), bytes);
        QCOMPARE(afterScenario(before, "set **/V += " + typed.toStdString()), bytes);
        const auto inCell = [&typed](Editor& editor, const Node& leaf) {
            const Table table = tableAround(leaf);
            const CellPlace cell{0, table.columnNamed("V").value_or(0)};
            return calculateCells(editor, table, {&cell, 1}, Arithmetic::Add, typed.toStdString());
        };
        QCOMPARE(after(before, inCell), bytes);
    }

    void selectorsAndFiltersTakeATimeSpan()
    {
        const SnapshotPtr save = snapshotOf(saveWith("Timespan", hex("0068c46108000000")));
        const Result<Node> leaf = selectOne(save->root(), *Path::parse("Rows/[V=1:00:00]/V"));
        SW_VERIFY_OK(leaf);
        QCOMPARE(orderedRows(*save, tableAround(*leaf), {"V > 0:59"}).size(), 1U);
        QCOMPARE(orderedRows(*save, tableAround(*leaf), {"V > 1:01"}).size(), 0U);
    }

    void theCommandLineAddsItsAdvice()
    {
        const CliFolder folder;
        folder.put("in.sav", saveWith("Int", i32(1)));
        const auto said = [&folder](const QStringList& words) {
            return folder.run(words + QStringList{"-o", "out.sav"}).err;
        };
        QVERIFY(said({"add", "in.sav", "New=1"}).contains("give its type, as in --type Int"));
        QVERIFY(said({"resave", "in.sav", "--max-nodes", "2"}).contains("--max-"));
        QVERIFY(said({"set", "in.sav", "Rows/0/V=1,000"}).contains("write 1000"));
        const QString sample = projectFile("resources/samples/adventure.sav");
        QVERIFY(
            said({"set", sample, "ObjectRecords/0/Name=Other"}).contains("rename also updates references"));
    }
};

SW_TEST(TypedTextTest)
#include "typed_text_test.moc"

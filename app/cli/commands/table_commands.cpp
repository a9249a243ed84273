#include "app/cli/commands/commands.h"

#include "app/cli/console.h"
#include "app/cli/invocation.h"
#include "model/base/text.h"
#include "model/document/snapshot_paths.h"
#include "model/json/json.h"
#include "model/table/cell_defaults.h"
#include "model/table/delimited_text.h"
#include "model/table/row_order.h"
#include "serialization/path/path.h"

#include <QCoreApplication>

#include <numeric>

namespace sw::cli {
namespace {

class TableCommands {
    Q_DECLARE_TR_FUNCTIONS(TableCommands)
};

/// An error means that nothing matches.
Result<std::vector<Node>> tableMatches(const Snapshot& snapshot, const Path& path, const Invocation& call)
{
    if (!call.has("class"))
        return select(snapshot, path);
    const std::string className = toStdString(call.value("class"));
    std::vector<Node> records;
    for (const NodeId record : rowsOfClass(snapshot.objects(), className)) {
        if (path.segments.empty() || covers(snapshot, path, snapshot.node(record)))
            records.push_back(snapshot.node(record));
    }
    if (records.empty())
        return Core::tr("no object has the class %1").arg(className);
    return records;
}

/// A list gives its elements. What else a path matches is a row itself.
Result<std::vector<NodeId>> tableRowsOf(std::span<const Node> matches, bool areRecords)
{
    std::vector<NodeId> rows;
    for (const Node& match : matches) {
        const bool mayBeGroup = matches.size() == 1 && !areRecords;
        const std::vector<NodeId> elements =
            match.shape().isSequence() || mayBeGroup ? rowsOfList(match) : std::vector<NodeId>();
        if (match.isLeaf() && matches.size() == 1)
            return errorAt(match, Core::tr("this is a single value; a table needs an array of records"));
        if (elements.empty() && !match.shape().isSequence())
            rows.push_back(match.id());
        rows.insert(rows.end(), elements.begin(), elements.end());
    }
    return rows;
}

Result<std::uint32_t> tableColumnNamed(const Table& table, const QString& name)
{
    if (const std::optional<std::uint32_t> column = table.columnNamed(toStdString(name)))
        return *column;
    return Core::tr("the table has no column %1").arg(toStdString(name));
}

Result<RowOrder> tableOrderOf(const Table& table, const Invocation& call)
{
    RowOrder order{.filter = toStdString(call.value("where")), .descending = call.has("descending")};
    for (const QString& name : call.values("column")) {
        const Result<std::uint32_t> column = tableColumnNamed(table, name);
        SW_TRY(column);
        order.searched.push_back(*column);
    }
    if (order.searched.empty()) {
        order.searched.resize(table.columns().size());
        std::iota(order.searched.begin(), order.searched.end(), 0U);
    }
    if (const std::size_t relation = order.filter.find_first_of("<>=!"); relation != std::string::npos)
        SW_TRY(tableColumnNamed(table, toQString(order.filter.substr(0, relation)).trimmed()));
    if (call.has("sort")) {
        const Result<std::uint32_t> column = tableColumnNamed(table, call.value("sort"));
        SW_TRY(column);
        order.sortColumn = *column;
    }
    return order;
}

void printTable(const Snapshot& snapshot, const Table& table, const RowOrder& order)
{
    // A script object's name is no field of it, but a row means little without it.
    const bool rowsHaveNames = snapshot.node(table.rows().front()).role() == Role::ScriptObject;
    std::vector<std::string> fields;
    std::string line;
    const auto printRow = [&](std::string_view name, const auto& textOf) {
        fields.assign(rowsHaveNames ? 1 : 0, guardedText(name));
        line.clear();
        for (const std::uint32_t column : order.searched)
            fields.push_back(textOf(column));
        appendDelimitedRow(line, fields, ',');
        print(line);
    };
    printRow("(name)", [&](std::uint32_t column) { return guardedText(table.columns()[column].path); });
    for (const std::uint32_t row : orderedRows(snapshot, table, order)) {
        printRow(snapshot.node(table.rows()[row]).name(),
                 [&](std::uint32_t column) { return sheetTextOf(table.cell(snapshot.tree(), row, column)); });
    }
}

void printTableAsJson(const Snapshot& snapshot, const Table& table, const RowOrder& order)
{
    PathSpeller speller;
    for (const std::uint32_t row : orderedRows(snapshot, table, order)) {
        JsonLine cells;
        for (const std::uint32_t column : order.searched) {
            const Node cell = table.cell(snapshot.tree(), row, column);
            const Node leaf = cell ? cell.primaryLeaf() : cell;
            cells.scalar(table.columns()[column].path, leaf ? leaf.value() : Scalar());
        }
        const std::string path = speller.pathOf(snapshot.node(table.rows()[row]));
        printLine(JsonLine().text("path", path).raw("cells", cells.finish()).finish());
    }
}

Result<Exit> runTable(const Invocation& call)
{
    if (!call.argument(1) && !call.has("class"))
        return Core::tr("table needs the PATH of an array, or --class");
    const Result<Path> path = Path::parse(call.argument(1).value_or(""));
    SW_TRY(path);
    const QString& name = call.arguments().front();
    const Result<LoadedFile> file = call.load(name);
    SW_TRY(file);
    const Snapshot& snapshot = *file->snapshot;
    warnIfIncomplete(name, snapshot);
    const Result<std::vector<Node>> matches = tableMatches(snapshot, *path, call);
    if (!matches) {
        printError(inFile(name, matches.error()));
        return Exit::Negative;
    }
    Result<std::vector<NodeId>> rows = tableRowsOf(*matches, call.has("class"));
    if (!rows)
        return inFile(name, rows.error());
    if (rows->empty())
        return Exit::Done;
    const Table table(snapshot.tree(), *std::move(rows), {});
    const Result<RowOrder> order = tableOrderOf(table, call);
    SW_TRY(order);
    std::vector<std::uint32_t> all(table.columns().size());
    std::iota(all.begin(), all.end(), 0U);
    (call.has("json") ? printTableAsJson : printTable)(*withCellDefaults(file->snapshot, table, all), table,
                                                       *order);
    return Exit::Done;
}

} // namespace

void addTableCommands(std::vector<Command>& commands)
{
    commands.push_back(
        {.name = "table",
         .arguments = "FILE [PATH]",
         .summary = TableCommands::tr("Print an array of records, or the objects of a class, as CSV"),
         .run = runTable,
         .options = {{"class", "NAME", TableCommands::tr("A row for each object of this class")},
                     {"column", "NAME", TableCommands::tr("Print only this column; may be repeated"), true},
                     {"where", "TEST",
                      TableCommands::tr(
                          "Only rows that contain this text, or pass a test such as 'Health<50'")},
                     {"sort", "NAME", TableCommands::tr("Sort by this column")},
                     {"descending", {}, TableCommands::tr("Sort from the largest down")}},
         .example = "slot.sav SavedActors --column ActorName --column Health --sort Health"});
}

} // namespace sw::cli

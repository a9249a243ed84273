#include "app/gui/table/table_loading.h"

#include "model/base/text.h"
#include "model/search/pins.h"
#include "model/table/cell_defaults.h"
#include "model/table/row_order.h"

#include <QSettings>

#include <algorithm>

namespace sw {
namespace {

/// A list within a row gives columns for this many of its elements.
constexpr std::uint32_t mostElementColumns = 32;

QString columnsKey(const Snapshot& snapshot, const TableSource& source)
{
    const Node list = snapshot.node(source.list);
    const QByteArray name =
        QByteArray::fromStdString(list ? list.name() : source.className + source.structType);
    return QStringLiteral("tableColumns/%1/_%2")
        .arg(saveKindKey(snapshot.save().info), QString::fromLatin1(name.toPercentEncoding()).right(200));
}

std::vector<std::uint32_t> columnsAtPaths(const Table& table, const QStringList& paths)
{
    QHash<QString, std::uint32_t> byPath;
    for (std::uint32_t column = 0; column < table.columns().size(); ++column)
        byPath.insert(toQString(table.columns()[column].path), column);
    std::vector<std::uint32_t> columns;
    for (const QString& path : paths) {
        if (const auto found = byPath.constFind(path); found != byPath.cend())
            columns.push_back(*found);
    }
    return columns;
}

} // namespace

LoadedTable loadTable(const SnapshotPtr& snapshot, const TableRequest& request, const TableContents& previous,
                      bool keepOrder, Progress& progress)
{
    LoadedTable loaded{{snapshot}, request.source, tablesOffered(*snapshot)};
    if (loaded.source.isEmpty() && !loaded.offers.empty())
        loaded.source = loaded.offers.front().source;
    TableContents& contents = loaded.contents;
    request.keepers->prepare();
    contents.keepers = request.keepers;
    contents.isOneList = loaded.source.list != noNode;
    std::vector<NodeId> rows = loaded.source.rows(*snapshot);
    const bool sameRows = previous.snapshot && &previous.snapshot->save() == &snapshot->save()
        && rows == previous.table->rows();
    contents.table = sameRows && previous.snapshot == snapshot
        ? previous.table
        : std::make_shared<const Table>(snapshot->tree(), rows,
                                        Table::Options{mostElementColumns, &progress});
    const Table& table = *contents.table;

    contents.columns = columnsAtPaths(
        table,
        request.columns.isEmpty() ? QSettings().value(columnsKey(*snapshot, loaded.source)).toStringList()
                                  : request.columns);
    if (contents.columns.empty()) {
        contents.columns = columnsOfHits(*snapshot, table, loaded.source);
        loaded.beginsWithHits = !contents.columns.empty();
        for (const std::uint32_t column : likelyColumns(*snapshot, table)) {
            if (std::find(contents.columns.begin(), contents.columns.end(), column) == contents.columns.end())
                contents.columns.push_back(column);
        }
    }

    RowOrder order{toStdString(request.filter), contents.columns, std::nullopt, request.descending,
                   [&contents](NodeId row) { return toStdString(contents.nameOf(row)); }};
    for (const std::uint32_t column : columnsAtPaths(table, {request.sortPath}))
        order.sortColumn = column;
    contents.withDefaults = withCellDefaults(snapshot, table, contents.columns, &progress);
    contents.rows =
        keepOrder && sameRows ? previous.rows : orderedRows(*contents.withDefaults, table, order, &progress);
    return loaded;
}

void rememberColumns(const Snapshot& snapshot, const TableSource& source, const QStringList& paths)
{
    if (!source.picked)
        QSettings().setValue(columnsKey(snapshot, source), paths);
}

} // namespace sw

#pragma once

#include "app/gui/table/table_model.h"
#include "model/table/table_source.h"

namespace sw {

/// What the user has asked to see. Columns go by path, because their numbers change with edits.
struct TableRequest {
    TableSource source{};
    QStringList columns{}; ///< When empty, those last chosen for such a table, or the likely ones.
    QString filter{};
    QString sortPath{};
    bool descending = false;
    KeepersPtr keepers{};
};

struct LoadedTable {
    TableContents contents;
    TableSource source;
    std::vector<TableOffer> offers;
    bool beginsWithHits = false; ///< Its columns were just chosen, and the first holds search hits.
};

/// For a job. With an empty source it takes the first on offer. With `keepOrder`, rows that are the same as
/// in `previous` stay where they were, so that an edit does not move them from under the user.
LoadedTable loadTable(const SnapshotPtr& snapshot, const TableRequest& request, const TableContents& previous,
                      bool keepOrder, Progress& progress);

void rememberColumns(const Snapshot& snapshot, const TableSource& source, const QStringList& paths);

} // namespace sw

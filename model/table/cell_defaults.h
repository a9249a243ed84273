#pragma once

#include "model/table/cell_edits.h"

/// The cells that a save leaves out, where the project knows their defaults.
namespace sw {

/// Writes the default out, if the cell is absent and has one.
void addCellDefault(Editor& editor, const Table& table, CellPlace place);
/// For reading: the save with that done to these columns of every row.
SnapshotPtr withCellDefaults(const SnapshotPtr& snapshot, const Table& table,
                             std::span<const std::uint32_t> columns, const Progress* progress = nullptr);

} // namespace sw

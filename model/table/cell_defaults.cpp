#include "model/table/cell_defaults.h"

#include "model/verbs/defaults.h"

namespace sw {

void addCellDefault(Editor& editor, const Table& table, CellPlace place)
{
    const auto [holder, step] = table.firstLack(editor.tree(), place.row, place.column);
    if (!editor.base().schema() || !holder || step == nullptr || step->name.empty() || step->repeat != 0)
        return;
    const std::optional<KnownProperty> known =
        editor.knowledge().absentNamed(holder, step->name, step->index);
    // What cannot be encoded stays absent, like what is unknown.
    if (known && known->defaultValue)
        (void)verbs::putAbsent(editor, holder.id(), *known);
}

SnapshotPtr withCellDefaults(const SnapshotPtr& snapshot, const Table& table,
                             std::span<const std::uint32_t> columns, const Progress* progress)
{
    if (!snapshot->schema())
        return snapshot;
    Editor scratch(snapshot);
    scratch.setForced(true);
    for (std::uint32_t row = 0; row < table.rows().size() && !isCancelled(progress); ++row) {
        for (const std::uint32_t column : columns)
            addCellDefault(scratch, table, {row, column});
    }
    return scratch.finish();
}

} // namespace sw

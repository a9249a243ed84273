#pragma once

#include "model/edit/editor.h"
#include "model/table/table.h"
#include "serialization/value/number.h"

namespace sw {

struct CellPlace {
    std::uint32_t row = 0;
    std::uint32_t column = 0;
};

struct CellText {
    CellPlace place;
    std::string text;
};

/// Sets each cell as typed. Text for an absent property adds it, and a new name renames the object.
/// `tableTree` is the tree that `table` was made from.
Status setCells(Editor& editor, const Table& table, const Tree& tableTree, std::span<const CellText> cells);

/// Integers are rounded to the nearest. Cells that are absent or no numbers are skipped, with a warning.
Status calculateCells(Editor& editor, const Table& table, std::span<const CellPlace> cells,
                      Arithmetic operation, std::string_view operand);

} // namespace sw

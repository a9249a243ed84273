#pragma once

#include "app/gui/table/table_view.h"

namespace sw {

/// Selected cells by value, so that a job can work on them.
struct CellSelection {
    TableContents contents;
    std::vector<CellRange> ranges;

    /// Each once, row by row.
    std::vector<CellPlace> places() const;
    /// The selected rows and columns as tab-separated text; cells between that are not selected are empty.
    std::string sheetText(bool withHeadings) const;
    /// Where pasted text goes: one value to every selected cell, and more from the top left corner on.
    /// Empty cells change nothing. It fails when the text reaches beyond the table.
    Result<std::vector<CellText>> pasted(std::string_view text) const;
};

} // namespace sw

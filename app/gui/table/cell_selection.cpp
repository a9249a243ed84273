#include "app/gui/table/cell_selection.h"

#include "model/table/delimited_text.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

/// Rows and columns of the view, in order.
std::vector<std::pair<int, int>> cellsInRanges(std::span<const CellRange> ranges)
{
    std::vector<std::pair<int, int>> cells;
    for (const CellRange& range : ranges) {
        for (int row = range.top; row <= range.bottom; ++row) {
            for (int column = range.left; column <= range.right; ++column)
                cells.emplace_back(row, column);
        }
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

std::vector<int> columnsInRanges(std::span<const CellRange> ranges)
{
    std::set<int> columns;
    for (const CellRange& range : ranges) {
        for (int column = range.left; column <= range.right; ++column)
            columns.insert(column);
    }
    return {columns.begin(), columns.end()};
}

} // namespace

std::vector<CellPlace> CellSelection::places() const
{
    std::vector<CellPlace> found;
    for (const auto& [row, column] : cellsInRanges(ranges))
        found.push_back({contents.rows[row], contents.columns[column]});
    return found;
}

std::string CellSelection::sheetText(bool withHeadings) const
{
    const std::vector<int> columns = columnsInRanges(ranges);
    std::vector<std::string> fields(columns.size());
    std::string text;
    if (withHeadings) {
        for (std::size_t at = 0; at < columns.size(); ++at)
            fields[at] = guardedText(contents.table->columns()[contents.columns[columns[at]]].path);
        appendDelimitedRow(text, fields, '\t');
    }
    const std::vector<std::pair<int, int>> cells = cellsInRanges(ranges);
    for (auto cell = cells.begin(); cell != cells.end();) {
        fields.assign(columns.size(), {});
        for (const int row = cell->first; cell != cells.end() && cell->first == row; ++cell) {
            const auto at = std::lower_bound(columns.begin(), columns.end(), cell->second) - columns.begin();
            fields[at] = sheetTextOf(contents.table->cell(contents.snapshot->tree(), contents.rows[row],
                                                          contents.columns[cell->second]));
        }
        appendDelimitedRow(text, fields, '\t');
    }
    return text;
}

Result<std::vector<CellText>> CellSelection::pasted(std::string_view text) const
{
    std::vector<std::vector<std::string>> lines = parseDelimited(text, '\t');
    const std::vector<std::pair<int, int>> selected = cellsInRanges(ranges);
    std::vector<CellText> cells;
    if (lines.empty() || selected.empty())
        return cells;
    if (lines.size() == 1 && lines[0].size() == 1 && !lines[0][0].empty()) {
        for (const CellPlace& place : places())
            cells.push_back({place, unguardedText(lines[0][0])});
        return cells;
    }

    // What was copied from scattered rows or columns goes back to them.
    std::vector<int> rows;
    for (const auto& cell : selected) {
        if (rows.empty() || rows.back() != cell.first)
            rows.push_back(cell.first);
    }
    const std::vector<int> columns = columnsInRanges(ranges);
    const std::string& firstPath = contents.table->columns()[contents.columns[columns[0]]].path;
    if (unguardedText(lines[0][0]) == firstPath)
        lines.erase(lines.begin());
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const std::size_t row = rows.size() == lines.size() ? rows[line] : rows[0] + line;
        for (std::size_t field = 0; field < lines[line].size(); ++field) {
            const std::size_t column = columns.size() == lines[0].size() && field < columns.size()
                ? columns[field]
                : columns[0] + field;
            if (lines[line][field].empty())
                continue;
            if (row >= contents.rows.size() || column >= contents.columns.size())
                return Core::tr("the pasted cells reach beyond the table; nothing was pasted");
            cells.push_back(
                {{contents.rows[row], contents.columns[column]}, unguardedText(lines[line][field])});
        }
    }
    return cells;
}

} // namespace sw

#include "model/table/cell_edits.h"

#include "model/base/plural.h"
#include "model/graph/object_graph.h"
#include "model/table/cell_defaults.h"
#include "model/verbs/verbs.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace sw {
namespace {

/// Whether a new member of `parent` would be the one that `step` leads to. A struct may have its name
/// already, or the repeats before it may be missing.
bool isNextOfItsName(const Node& parent, const Table::Step& step)
{
    const ChildRange members = parent.children();
    const auto isNamesake = [&step](const Node& member) { return step.takesName(member.shape()); };
    return !step.name.empty()
        && static_cast<std::uint32_t>(std::count_if(members.begin(), members.end(), isNamesake))
        == step.repeat;
}

/// False when the row has no place for it.
Result<bool> addCell(Editor& editor, const Table& table, const Tree& tableTree, const CellText& cell)
{
    const Node parent = table.parentOfCell(editor.tree(), cell.place.row, cell.place.column);
    const Table::Column& column = table.columns()[cell.place.column];
    if (!parent || parent.kind() != Kind::Struct || !parent.shape().resizable
        || !isNextOfItsName(parent, column.route.back()))
        return false;
    const Node example = tableTree.node(column.example);
    const Shape& like = example.shape();
    const Result<std::string> text = verbs::storedText(editor, example, cell.text);
    SW_TRY(text);
    editor.noteObjectsUnchecked(parent);
    SW_TRY(editor.insert(parent.id(), Editor::atEnd,
                         {like.name, like.arrayIndex, like.type, *text, {}, like.attributes}));
    return true;
}

} // namespace

Status setCells(Editor& editor, const Table& table, const Tree& tableTree, std::span<const CellText> cells)
{
    const auto graph = editor.objects();
    std::vector<std::pair<NodeId, std::string_view>> renames;
    std::size_t skipped = 0;
    SW_TRY(editor.together([&]() -> Status {
        for (const CellText& cell : cells) {
            const Node leaf = table.cell(editor.tree(), cell.place.row, cell.place.column);
            if (leaf.text() == cell.text)
                continue;
            if (!leaf) {
                const Result<bool> added = addCell(editor, table, tableTree, cell);
                SW_TRY(added);
                skipped += *added ? 0 : 1;
            } else if (graph->objectNamedBy(leaf) != noObject) {
                renames.emplace_back(leaf.id(), cell.text);
            } else {
                SW_TRY(verbs::enter(editor, leaf.id(), cell.text));
            }
        }
        return {};
    }));
    // These come last, or a cell with the old name would undo what the rename did to it.
    for (const auto& [leaf, name] : renames)
        SW_TRY(verbs::enter(editor, leaf, name));
    if (skipped > 0)
        editor.warn({asMessage(
            Plural::tr("%n cells were skipped, because their rows lack the struct or element that holds them",
                       nullptr, skipped))});
    return {};
}

Status calculateCells(Editor& editor, const Table& table, std::span<const CellPlace> cells,
                      Arithmetic operation, std::string_view operand)
{
    const Result<Number> by = Number::evaluate(operand);
    SW_TRY(by);
    std::size_t skipped = 0;
    std::unordered_set<NodeId> done; // Where one row lies within another, two cells may be one value.
    SW_TRY(editor.together([&]() -> Status {
        for (const CellPlace& place : cells) {
            if (const Node like = editor.node(table.columns()[place.column].example);
                like && toDouble(like.value()))
                addCellDefault(editor, table, place);
            const Node cell = table.cell(editor.tree(), place.row, place.column);
            const std::optional<Number> own = cell ? numberIn(cell.value(), cell.role()) : std::nullopt;
            if (!own || !std::isfinite(own->approximately()) || cell.shape().readOnly
                || cell.shape().derived) {
                ++skipped;
                continue;
            }
            if (!done.insert(cell.id()).second)
                continue;
            const Result<std::string> result = calculated(cell.value(), cell.role(), operation, *by);
            SW_TRY(result ? verbs::set(editor, cell.id(), *result) : errorAt(cell, result.error().message));
        }
        return {};
    }));
    if (skipped > 0)
        editor.warn({asMessage(Plural::tr("%n cells were skipped, because they are absent or hold no number",
                                          nullptr, skipped))});
    return {};
}

} // namespace sw

#include "model/table/cell_edits.h"

#include "model/objects/object_edits.h"
#include "model/objects/object_graph.h"

#include <cmath>

namespace sw {
namespace {

/// False when the row has no place for it.
Result<bool> addCell(Editor& editor, const Table& table, const Tree& tableTree, const CellText& cell)
{
    const Node parent = table.parentOfCell(editor.tree(), cell.place.row, cell.place.column);
    if (!parent || parent.kind() != Kind::Struct || !parent.shape().resizable)
        return false;
    const Shape& like = tableTree.node(table.columns()[cell.place.column].example).shape();
    SW_TRY(editor.insert(parent.id(), Editor::atEnd,
                         {like.name, like.arrayIndex, like.type, cell.text, {}, like.attributes}));
    return true;
}

/// The record of the object whose name this leaf is, or noNode.
NodeId recordNamedBy(const ObjectGraph& graph, const Node& leaf)
{
    const ObjectIndex holder = graph.objectHolding(leaf);
    if (holder == noObject || leaf.text() != graph.object(holder).name || !graph.dependsOn(leaf))
        return noNode;
    // An object may be named like its class, which the graph reads in place.
    const std::optional<std::string_view> text = leaf.peekText();
    return text && text->data() == graph.object(holder).className.data() ? noNode
                                                                         : graph.object(holder).record;
}

double calculated(double value, Arithmetic operation, double operand)
{
    switch (operation) {
    case Arithmetic::Add:
        return value + operand;
    case Arithmetic::Subtract:
        return value - operand;
    case Arithmetic::Multiply:
        return value * operand;
    case Arithmetic::Divide:
        return value / operand;
    }
    return value;
}

/// Exact where a double would lose digits, as it does of ticks and ids; nothing where that cannot be.
std::optional<std::int64_t> calculatedExactly(const Scalar& value, Arithmetic operation, double operand)
{
    constexpr double safe = 9e18;
    const Result<std::int64_t> whole = asSigned(value, INT64_MIN, INT64_MAX);
    if (!whole || operand != std::trunc(operand) || std::abs(operand) > 9e15
        || std::abs(calculated(static_cast<double>(*whole), operation, operand)) > safe)
        return std::nullopt;
    const auto by = static_cast<std::int64_t>(operand);
    if (operation == Arithmetic::Divide)
        return *whole % by == 0 ? std::optional(*whole / by) : std::nullopt;
    return operation == Arithmetic::Multiply ? *whole * by
        : operation == Arithmetic::Add       ? *whole + by
                                             : *whole - by;
}

/// Nothing for a cell that holds no number.
std::optional<Result<Scalar>> resultFor(const Node& cell, Arithmetic operation, double operand)
{
    const bool isNumber = cell
        && (cell.kind() == Kind::Integer || cell.kind() == Kind::Float || cell.role() == Role::ScriptValue);
    // From the text, so that the float shown as 0.1 counts as 0.1.
    const Result<double> shown = asDouble(cell.text());
    if (!isNumber || !shown || !std::isfinite(*shown) || cell.shape().readOnly || cell.shape().derived)
        return std::nullopt;
    const Scalar value = cell.value();
    const double result = calculated(*shown, operation, operand);
    const bool isSingle = std::holds_alternative<float>(value) || cell.role() == Role::ScriptValue;
    if (!std::isfinite(result) || (isSingle && std::abs(result) > std::numeric_limits<float>::max()))
        return errorAt(cell, Core::tr("the result is too large"));

    if (cell.kind() == Kind::Float)
        return isSingle ? Scalar(static_cast<float>(result)) : Scalar(result);
    if (const std::optional<std::int64_t> exact = calculatedExactly(value, operation, operand))
        return Scalar(toText(*exact));
    if (isSingle)
        return Scalar(toText(static_cast<float>(result)));
    if (std::abs(*shown) > 9e15)
        return errorAt(cell, Core::tr("this number is too large to work on without losing digits"));
    return Scalar(std::round(result));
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
            } else if (const NodeId record = recordNamedBy(*graph, leaf); record != noNode) {
                renames.emplace_back(record, cell.text);
            } else {
                SW_TRY(editor.set(leaf.id(), cell.text));
            }
        }
        return {};
    }));
    for (const auto& [record, name] : renames)
        SW_TRY(renameObject(editor, record, name));
    if (skipped > 0)
        editor.warn(
            {Core::tr("cells skipped because their rows lack the struct or element that holds them: %1")
                 .arg(skipped)});
    return {};
}

Status calculateCells(Editor& editor, const Table& table, std::span<const CellPlace> cells,
                      Arithmetic operation, std::string_view operand)
{
    const Result<double> number = asDouble(std::string(operand));
    SW_TRY(number);
    if (!std::isfinite(*number))
        return Core::tr("expected a finite number");
    if (operation == Arithmetic::Divide && *number == 0)
        return Core::tr("a number cannot be divided by zero");

    std::size_t skipped = 0;
    SW_TRY(editor.together([&]() -> Status {
        for (const CellPlace& place : cells) {
            const Node cell = table.cell(editor.tree(), place.row, place.column);
            const std::optional<Result<Scalar>> result = resultFor(cell, operation, *number);
            if (!result) {
                ++skipped;
                continue;
            }
            SW_TRY(*result);
            SW_TRY(editor.set(cell.id(), **result));
        }
        return {};
    }));
    if (skipped > 0)
        editor.warn({Core::tr("cells skipped because they are absent or hold no number: %1").arg(skipped)});
    return {};
}

} // namespace sw

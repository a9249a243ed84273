#include "model/table/cell_edits.h"

#include "model/graph/object_graph.h"
#include "model/objects/object_edits.h"

#include <QByteArray>

#include <algorithm>
#include <cmath>
#include <limits>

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
    const Shape& like = tableTree.node(column.example).shape();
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

/// Up to here a double holds every integer.
constexpr double largestExactInteger = 9e15;

struct Operand {
    double real;
    std::optional<std::int64_t> whole;

    static Operand of(const std::string& typed, double real)
    {
        Result<std::int64_t> exact = asSigned(typed, INT64_MIN, INT64_MAX);
        if (!exact && std::abs(real) <= largestExactInteger)
            exact = asSigned(real, INT64_MIN, INT64_MAX);
        return {real, exact ? std::optional(*exact) : std::nullopt};
    }
};

/// Exact where a double would lose digits, as it does of ticks and ids; nothing where that cannot be.
std::optional<std::int64_t> calculatedExactly(const Scalar& value, Arithmetic operation,
                                              const Operand& operand)
{
    constexpr double safe = 9e18;
    const Result<std::int64_t> whole = asSigned(value, INT64_MIN, INT64_MAX);
    if (!whole || !operand.whole
        || std::abs(calculated(static_cast<double>(*whole), operation, operand.real)) > safe)
        return std::nullopt;
    const std::int64_t by = *operand.whole;
    if (operation == Arithmetic::Divide)
        return *whole % by == 0 ? std::optional(*whole / by) : std::nullopt;
    return operation == Arithmetic::Multiply ? *whole * by
        : operation == Arithmetic::Add       ? *whole + by
                                             : *whole - by;
}

/// Script numbers are text of any length. This many digits hide the error of binary arithmetic, and no more.
std::string scriptNumber(double number)
{
    return QByteArray::number(number, 'g', std::numeric_limits<double>::digits10).toStdString();
}

/// Nothing for a cell that holds no number.
std::optional<Result<Scalar>> resultFor(const Node& cell, Arithmetic operation, const Operand& operand)
{
    const bool isNumber = cell
        && (cell.kind() == Kind::Integer || cell.kind() == Kind::Float || cell.role() == Role::ScriptValue);
    // From the text, so that the float shown as 0.1 counts as 0.1.
    const Result<double> shown = asDouble(cell.text());
    if (!isNumber || !shown || !std::isfinite(*shown) || cell.shape().readOnly || cell.shape().derived)
        return std::nullopt;
    const Scalar value = cell.value();
    const double result = calculated(*shown, operation, operand.real);
    const bool isSingle = std::holds_alternative<float>(value) || cell.role() == Role::ScriptValue;
    if (!std::isfinite(result) || (isSingle && std::abs(result) > std::numeric_limits<float>::max()))
        return errorAt(cell, Core::tr("the result is too large"));

    if (cell.kind() == Kind::Float)
        return isSingle ? Scalar(static_cast<float>(result)) : Scalar(result);
    if (const std::optional<std::int64_t> exact = calculatedExactly(value, operation, operand))
        return Scalar(toText(*exact));
    if (cell.role() == Role::ScriptValue)
        return Scalar(scriptNumber(result));
    if (std::abs(*shown) > largestExactInteger)
        return errorAt(cell, Core::tr("this number is too large to work on without losing digits"));
    if (std::abs(result) > largestExactInteger)
        return errorAt(cell, Core::tr("the result is too large"));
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

    const Operand by = Operand::of(std::string(operand), *number);
    std::size_t skipped = 0;
    SW_TRY(editor.together([&]() -> Status {
        for (const CellPlace& place : cells) {
            const Node cell = table.cell(editor.tree(), place.row, place.column);
            const std::optional<Result<Scalar>> result = resultFor(cell, operation, by);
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

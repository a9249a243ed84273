#include "serialization/torque/style.h"

#include "serialization/torque/lexer.h"
#include "serialization/torque/script_nodes.h"

#include <algorithm>

namespace sw::torque {
namespace {

constexpr std::uint32_t searchedNeighbours = 32;

/// The nearest child around `row` that passes `test`, one in front of it first.
template <typename Test>
Node nearestChild(const Node& parent, std::uint32_t row, Test test)
{
    row = std::min(row, parent.childCount());
    for (std::uint32_t distance = 0; distance < searchedNeighbours; ++distance) {
        for (const Node& child :
             {distance < row ? parent.child(row - distance - 1) : Node(), parent.child(row + distance)}) {
            if (child && !child.shape().pinned && !child.shape().broken && test(child))
                return child;
        }
    }
    return {};
}

std::string firstLineEnd(ByteView bytes, Encoding encoding)
{
    const Units units(bytes, encoding);
    const std::size_t at = units.text().find_first_of("\r\n");
    if (at == std::string_view::npos)
        return {};
    return std::string(units.text().substr(at, units.text().substr(at).starts_with("\r\n") ? 2 : 1));
}

/// The text after an object's opening brace.
ByteView openingOf(const Node& object)
{
    return object.child(firstMemberRow(object) - 1).tail();
}

bool holdsNumber(const Node& node)
{
    return node.role() == Role::ScriptValue && isPlainNumber(node.text());
}

/// The nearest number among fields, assignments and arguments.
Node nearestNumber(const Node& parent, std::uint32_t row)
{
    const Node holder = nearestChild(parent, row, [](const Node& child) {
        return holdsNumber(child)
            || (child.role() == Role::ScriptCall && nearestChild(child, 0, holdsNumber));
    });
    return !holder || holder.isLeaf() ? holder : nearestChild(holder, 0, holdsNumber);
}

std::optional<std::string> equalsOf(const Node& assignment)
{
    const Units head(assignment.head(), encodingOf(assignment));
    // Padding that lines up a column, or a line break, is the neighbour's own.
    for (const std::string_view spacing : {" = ", " =", "= ", "="}) {
        if (head.text().ends_with(spacing))
            return std::string(spacing);
    }
    return std::nullopt;
}

/// How much deeper than an object around `block` its members lie.
std::optional<std::string> stepNear(const Node& block)
{
    for (Node object = block; object && isObject(object); object = object.parent()) {
        const Node member = nearestChild(object, object.childCount(), [](const Node&) { return true; });
        const std::string outer = indentOf(object);
        if (const std::string inner = member ? indentOf(member) : ""; inner.size() > outer.size()) {
            // The engine writes dynamic fields one level deeper than the rest.
            const std::string step = inner.substr(outer.size());
            return step == Style().step + Style().step ? Style().step : step;
        }
    }
    return std::nullopt;
}

} // namespace

std::string indentOf(const Node& statement)
{
    const Units head(statement.head(), encodingOf(statement));
    return std::string(head.text().substr(0, head.text().find_first_not_of(" \t")));
}

std::string lineEndNear(const Node& statement)
{
    const Encoding encoding = encodingOf(statement);
    for (Node at = statement; at; at = at.parent()) {
        std::string found = firstLineEnd(at.tail(), encoding);
        if (found.empty() && isObject(at))
            found = firstLineEnd(openingOf(at), encoding);
        if (!found.empty())
            return found;
    }
    constexpr std::size_t searchedBytes = 0x10000;
    const ByteView file = statement.tree().base().bytes().view;
    const std::string found = firstLineEnd(file.first(std::min(file.size(), searchedBytes)), encoding);
    return found.empty() ? Style().lineEnd : found;
}

std::string commaOf(const Node& call)
{
    const Node separated =
        nearestChild(call, 0, [](const Node& argument) { return !argument.tail().empty(); });
    return separated && separated.tail().size() == unitSize(encodingOf(call)) ? "," : Style().comma;
}

Style styleAt(const Node& parent, std::uint32_t row, bool forObject)
{
    const Encoding encoding = encodingOf(parent);
    Style style;
    style.step = stepNear(parent).value_or(style.step);

    Node like =
        nearestChild(parent, row, [forObject](const Node& child) { return isObject(child) == forObject; });
    const bool isSameKind = static_cast<bool>(like);
    if (!like)
        like = nearestChild(parent, row, [](const Node&) { return true; });
    if (like && isObject(like))
        style.step = stepNear(like).value_or(style.step);
    if (like && (isSameKind || !forObject || !isObject(parent)))
        style.indent = indentOf(like);
    else if (isObject(parent))
        style.indent = indentOf(parent) + style.step;
    style.lineEnd = lineEndNear(like ? like : parent);
    style.ownLine = !like || !isObject(parent) || !firstLineEnd(openingOf(parent), encoding).empty()
        || !firstLineEnd(like.tail(), encoding).empty();

    if (const Node assignment = nearestChild(parent, row, [](const Node& child) { return equalsOf(child); }))
        style.equals = *equalsOf(assignment);
    if (const Node call = nearestChild(parent, row, [](const Node& child) {
            return child.role() == Role::ScriptCall && child.childCount() > 1;
        }))
        style.comma = commaOf(call);
    const Node number = nearestNumber(parent, row);
    style.bareNumbers =
        number ? formOf(decodeText(number.body(), encoding)) == LiteralForm::Number : !isObject(parent);
    return style;
}

} // namespace sw::torque

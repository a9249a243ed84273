#include "model/diff/comparer.h"

#include "model/diff/likeness.h"
#include "model/diff/object_hints.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace sw {
namespace {

/// A repeat that only passed other names, or its equals, has not moved.
std::unordered_set<Token> namesWhoseRepeatsChangedOrder(const std::vector<Pairing>& children,
                                                        const BySide<Node>& parents)
{
    std::vector<std::uint32_t> rowBefore(parents.after.childCount(), noRow);
    for (const Pairing& child : children) {
        for (std::uint32_t step = 0;
             step < child.span && child.row.before != noRow && child.row.after != noRow; ++step)
            rowBefore[child.row.after + step] = child.row.before + step;
    }
    std::unordered_map<Token, std::vector<std::uint32_t>> rowsByName;
    for (std::uint32_t row = 0; row < rowBefore.size(); ++row) {
        if (rowBefore[row] != noRow)
            rowsByName[matchKey(parents.after.child(row), false)].push_back(rowBefore[row]);
    }
    const auto alike = [&parents](std::uint32_t first, std::uint32_t second) {
        const Node a = parents.before.child(first);
        const Node b = parents.before.child(second);
        return first == second
            || (a.isLeaf() && b.isLeaf() ? sameScalar(a.value(), b.value()) : haveSameBytes(a, b));
    };
    std::unordered_set<Token> names;
    for (const auto& [name, rows] : rowsByName) {
        std::vector<std::uint32_t> inOldOrder = rows;
        std::sort(inOldOrder.begin(), inOldOrder.end());
        if (!std::equal(rows.begin(), rows.end(), inOldOrder.begin(), alike))
            names.insert(name);
    }
    return names;
}

bool continuesRun(const Pairing& run, const Pairing& next)
{
    return isPlain(run) && isPlain(next) && run.row.before + run.span == next.row.before
        && run.row.after + run.span == next.row.after;
}

/// In script the form is part of the meaning: `f()` is not `"f()"`, nor `singleton` `new`.
bool isOtherScriptForm(const BySide<Node>& nodes)
{
    const Role role = nodes.before.role();
    return (role == Role::ScriptValue || role == Role::ScriptObject) && role == nodes.after.role()
        && nodes.before.shape().type.name != nodes.after.shape().type.name;
}

/// Another width is no other type, since engine versions differ in that.
bool isRetyped(const Node& before, const Node& after)
{
    const auto isPlainText = [](const Node& leaf) {
        return leaf.role() == Role::None || leaf.role() == Role::Name;
    };
    if (!before || !after || before.shape().guessed || after.shape().guessed || !before.isLeaf()
        || !after.isLeaf())
        return false;
    return before.kind() != after.kind()
        || (before.kind() == Kind::String && before.role() != after.role()
            && (isPlainText(before) || isPlainText(after)));
}

/// An element has the type of its container, so it is the container that changed.
bool holdRetypedElements(const BySide<Node>& lists)
{
    if (!lists.before.shape().isSequence() || lists.before.shape().type == lists.after.shape().type)
        return false;
    const BySide<Node> first{lists.before.child(0), lists.after.child(0)};
    if (!first.before || !first.after || lists.before.kind() != Kind::Map)
        return isRetyped(first.before, first.after);
    return isRetyped(first.before.child(0), first.after.child(0))
        || isRetyped(first.before.child(1), first.after.child(1));
}

std::pair<Difference, Nuance> differenceOfLeaves(const BySide<Node>& leaves, double tolerance)
{
    const bool retyped = isRetyped(leaves.before, leaves.after);
    if (sameLeafValue(leaves.before, leaves.after, tolerance))
        return retyped ? std::pair(Difference::Type, Nuance::OnlyType)
                       : std::pair(Difference::None, Nuance::None);
    if (retyped || leaves.before.kind() != leaves.after.kind())
        return {Difference::Type, Nuance::None};
    return {Difference::Value,
            differOnlyInSpelling(leaves.before, leaves.after) ? Nuance::SameValue : Nuance::None};
}

Difference differenceOfBranches(const BySide<Node>& branches)
{
    if (branches.before.role() == Role::ScriptObject
        && !equalsIgnoringCase(branches.before.name(), branches.after.name()))
        return Difference::Name;
    return removalsOf(branches.before) != removalsOf(branches.after) ? Difference::Removals
                                                                     : Difference::None;
}

} // namespace

bool isPlain(const Pairing& pairing)
{
    return pairing.difference == Difference::None && !pairing.moved && !pairing.ignored
        && pairing.children.empty();
}

void appendPairing(std::vector<Pairing>& siblings, Pairing next)
{
    if (!siblings.empty() && continuesRun(siblings.back(), next))
        siblings.back().span += next.span;
    else
        siblings.push_back(std::move(next));
}

std::string_view removalsOf(const Node& container)
{
    const Attributes& attributes = container.shape().attributes;
    const auto found = attributes.empty() ? attributes.end() : attributes.find("removed");
    return found == attributes.end() ? std::string_view() : found->second;
}

Pairing Comparer::compare(const BySide<Node>& nodes) const
{
    Pairing pairing{.id = {nodes.before.id(), nodes.after.id()}};
    const bool areLeaves = nodes.before.isLeaf() && nodes.after.isLeaf();
    if (isOtherScriptForm(nodes)
        || (!areLeaves && (nodes.before.kind() != nodes.after.kind() || holdRetypedElements(nodes)))) {
        pairing.difference = Difference::Type;
    } else if (areLeaves) {
        std::tie(pairing.difference, pairing.nuance) = differenceOfLeaves(nodes, m_options.noise.tolerance);
        if (pairing.difference == Difference::Value && pairing.nuance == Nuance::None && m_hints != nullptr)
            pairing.nuance = m_hints->nuanceOf(nodes);
    } else if (!isCancelled(m_options.progress) && m_trial != Trial::Failed) {
        pairing.difference = differenceOfBranches(nodes);
        const bool byRow =
            std::binary_search(m_options.rowByRow.begin(), m_options.rowByRow.end(), nodes.before.id());
        compareChildren(pairing, nodes, byRow ? alignByRow(nodes) : align(nodes));
    }
    if (pairing.difference != Difference::None)
        noteDiffering(nodes.after);
    if (nodes.before.shape().derived && nodes.after.shape().derived && !isPlain(pairing))
        pairing.ignored = true;
    return pairing;
}

std::optional<Pairing> Comparer::compareIfOnlyNumbersDiffer(const BySide<Node>& nodes)
{
    m_trial = Trial::Running;
    Pairing pairing = compare(nodes);
    return std::exchange(m_trial, Trial::None) == Trial::Failed ? std::nullopt
                                                                : std::optional(std::move(pairing));
}

void Comparer::noteDiffering(const Node& node) const
{
    if (m_trial != Trial::Running || node.shape().derived)
        return;
    const Kind kind = node.kind();
    const bool isNumber = kind == Kind::Bool || kind == Kind::Float || kind == Kind::ByteArray
        || kind == Kind::Opaque
        || (kind == Kind::Integer && lowerCased(node.name()).find("outer") == std::string::npos);
    if (!isNumber)
        m_trial = Trial::Failed;
}

Alignment Comparer::align(const BySide<Node>& parents) const
{
    if (std::optional<Alignment> plain = alignRowByRow(parents, m_hints))
        return std::move(*plain);
    if (parents.after.shape().isSequence() && parents.after.childCount() > 0)
        noteDiffering(parents.after.child(0));
    return m_trial == Trial::Failed ? Alignment() : alignChildren(parents, m_hints);
}

Pairing Comparer::compareRows(const BySide<Node>& parents, const AlignedRows& rows) const
{
    const BySide<Node> nodes{parents.before.child(rows.row.before), parents.after.child(rows.row.after)};
    Pairing pairing{.id = {nodes.before.id(), nodes.after.id()}};
    if (!nodes.before || !nodes.after) {
        pairing.difference = nodes.after ? Difference::Added : Difference::Removed;
        pairing.ignored = (nodes.after ? nodes.after : nodes.before).shape().derived;
        noteDiffering(nodes.after ? nodes.after : nodes.before);
    } else if (!rows.same && !needNoComparing(nodes.before, nodes.after, m_hints)) {
        pairing = compare(nodes);
    }
    pairing.row = rows.row;
    pairing.span = rows.span;
    pairing.moved = rows.outOfOrder && !m_options.noise.ignoreMoves;
    return pairing;
}

void Comparer::compareChildren(Pairing& pairing, const BySide<Node>& nodes, const Alignment& alignment) const
{
    std::vector<Pairing> children;
    for (const AlignedRows& rows : alignment)
        appendPairing(children, compareRows(nodes, rows));
    markMoves(children, nodes);
    if (children.size() == 1 && isPlain(children.front()))
        children = {};
    pairing.children = std::move(children);
}

/// Order means something in an array, among a script's objects and calls, and between repeats of a name.
void Comparer::markMoves(std::vector<Pairing>& children, const BySide<Node>& parents) const
{
    const Kind kind = parents.after.kind();
    if (m_options.exactOrder || kind == Kind::Array
        || std::none_of(children.begin(), children.end(), [](const Pairing& child) { return child.moved; }))
        return;
    const std::unordered_set<Token> reordered =
        kind == Kind::Struct ? namesWhoseRepeatsChangedOrder(children, parents) : std::unordered_set<Token>();
    for (Pairing& child : children) {
        if (!child.moved)
            continue;
        const Node node = parents.after.child(child.row.after);
        child.moved = kind == Kind::Struct
            && (node.role() == Role::ScriptObject || node.role() == Role::ScriptCall
                || reordered.contains(matchKey(node, false)));
    }
}

} // namespace sw

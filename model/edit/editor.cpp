#include "model/edit/editor.h"

#include "model/graph/graph_follower.h"
#include "model/graph/subclass_lookup.h"
#include "model/knowledge/knowledge.h"
#include "serialization/path/matching.h"
#include "serialization/streams.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sw {
namespace {

/// The rows between the pinned children at either end, as `[first, end)`.
std::pair<std::uint32_t, std::uint32_t> freeRowsOf(const Node& parent)
{
    const auto closes = [](const Node& child) {
        return child.kind() == Kind::Opaque || child.name() == "@trailer" || child.name() == otherStreamsName;
    };
    std::uint32_t first = 0;
    std::uint32_t end = parent.childCount();
    while (first < end && parent.child(first).shape().pinned)
        ++first;
    if (first == end) { // Only pinned ones: new children go between the header and the trailer.
        while (first > 0 && closes(parent.child(first - 1)))
            --first;
        return {first, first};
    }
    while (parent.child(end - 1).shape().pinned)
        --end;
    return {first, end};
}

/// A format may say why the children of a branch are fixed.
Message withReasonOf(const Node& branch, Message refusal)
{
    const std::optional<Error>& note = branch.shape().note;
    if (!note || branch.isLeaf() || branch.shape().resizable)
        return refusal;
    return Core::tr("%1. %2").arg(std::move(refusal)).arg(note->message);
}

Status requireMovable(const Node& node)
{
    const Node parent = node.parent();
    if (!parent)
        return Core::tr("this is the whole save; name a part of it");
    if (!parent.shape().resizable || parent.shape().readOnly || node.shape().pinned)
        return errorAt(
            node,
            withReasonOf(
                parent,
                Core::tr("this has a fixed place in the file; it cannot be removed, moved or copied")));
    return {};
}

bool losesDigits(const Node& leaf, const Scalar& wanted)
{
    const Scalar kept = leaf.value();
    const Result<double> exact = asDouble(wanted);
    if (!std::holds_alternative<float>(kept) || !exact || std::isnan(*exact) || *exact == *toDouble(kept))
        return false;
    // Typed text such as 0.1 is never exact; it has lost nothing if it is shown again as typed.
    return !std::holds_alternative<std::string>(wanted) || *exact != *asDouble(toText(kept));
}

} // namespace

Editor::Editor(SnapshotPtr base, const Progress* progress)
    : m_base(std::move(base))
    , m_progress(progress)
    , m_tree(m_base->tree())
    , m_graph(m_base->objectsIfBuilt())
    , m_latestGraph(m_graph)
{
}

std::shared_ptr<const ObjectGraph> Editor::objects()
{
    if (!m_graph)
        m_graph = m_latestGraph = tidyGraph(workingObjects());
    if (!m_graph)
        m_graph = m_latestGraph = ObjectGraph::build(m_tree, m_base->save().info, m_base->profiles().get());
    return m_graph;
}

std::shared_ptr<const ObjectGraph> Editor::workingObjects()
{
    if (!m_graph && !hasChanges())
        m_graph = m_latestGraph = m_base->sharedObjects();
    if (m_graph || (m_latestGraph && m_latestGraph->tree().stamp() == m_tree.stamp()))
        return m_latestGraph;
    m_namingGraph.reset();
    m_latestGraph = workingGraph(m_latestGraph ? std::move(m_latestGraph) : m_base->latestObjects(), m_tree);
    if (!m_latestGraph)
        m_latestGraph = ObjectGraph::build(m_tree, m_base->save().info, m_base->profiles().get());
    return m_latestGraph;
}

std::shared_ptr<const ObjectGraph> Editor::objectsKnowing(NodeId id)
{
    return m_latestGraph && m_latestGraph->tree().contains(id) ? m_latestGraph : workingObjects();
}

PathContext Editor::pathContext()
{
    const auto names = [this]() -> const NameIndex& {
        if (!m_namingGraph)
            m_namingGraph = workingObjects();
        return m_namingGraph->names();
    };
    return {withSubclasses(names, base().schema().get()), &m_index};
}

void Editor::noteComingOrGoing(const Node& node)
{
    if (m_namingGraph && mayChangeNames(*m_namingGraph, node))
        m_namingGraph.reset();
}

Result<Node> Editor::existing(NodeId id) const
{
    if (!m_tree.contains(id))
        return Core::tr("the value to edit is no longer in the save");
    return node(id);
}

Node Editor::property(const Node& parent, std::string_view name, std::uint32_t arrayIndex)
{
    const PathSegment segment{PathSegment::Kind::Name, std::string(name)};
    for (const Node& child : matchingChildren(parent, segment, &m_index)) {
        if (child.shape().arrayIndex == arrayIndex)
            return child;
    }
    return {};
}

Result<Node> Editor::resizableParent(NodeId id, std::uint32_t added) const
{
    const Result<Node> parent = existing(id);
    SW_TRY(parent);
    if (!parent->shape().resizable || parent->shape().readOnly)
        return errorAt(*parent, withReasonOf(*parent, Core::tr("nothing can be added here")));
    if (parent->role() == Role::Optional && parent->childCount() + added > 1)
        return errorAt(*parent, Core::tr("an optional holds at most one value"));
    return parent;
}

Status Editor::set(NodeId id, const Scalar& value)
{
    const Result<Node> target = existing(id);
    SW_TRY(target);
    if (target->shape().stream && (std::holds_alternative<Bytes>(value) || fromHex(toText(value))))
        return setStream(*target, value);
    const Node leaf = target->primaryLeaf();
    if (!leaf)
        return errorAt(*target, Core::tr("this holds no single value; name one of its parts"));
    // Steps that give a stream as bytes also give its size.
    if (leaf.shape().derived && !leaf.shape().measure)
        return errorAt(leaf, Core::tr("this is worked out when the file is saved, and cannot be set"));

    return together([&]() -> Status {
        const Stamp before = m_tree.stamp();
        const bool wasBlindGuess = leaf.shape().guessed && leaf.shape().note && leaf.body().size() >= 4
            && leaf.kind() <= Kind::Float && toDouble(leaf.value()) == 0.0;
        const bool shapesGraph = m_graph && m_graph->dependsOn(leaf);
        if (const Status stored = m_tree.setValue(leaf.id(), value); !stored)
            return errorAt(*target, stored.error().message);
        if (m_tree.stamp() == before)
            return {};
        if (leaf.shape().readOnly)
            return errorAt(
                leaf, Core::tr("this cannot be changed, because the layout of other bytes depends on it"));
        if (wasBlindGuess)
            warn(errorAt(leaf, leaf.shape().note->message));
        if (shapesGraph)
            m_graph.reset();
        if (m_namingGraph && m_namingGraph->dependsOn(leaf))
            m_namingGraph.reset();
        if (leaf.kind() == Kind::Float)
            warnOfNarrowing(leaf, {.scalar = value});
        return afterWriting(leaf);
    });
}

Result<NodeId> Editor::insertThen(NodeId parent, std::uint32_t row, const Value& value,
                                  const std::function<Status(NodeId)>& fill)
{
    const Result<Node> list = resizableParent(parent, 1);
    SW_TRY(list);
    if (!list->shape().branch)
        return errorAt(*list, Core::tr("nothing can be added here"));
    const auto [first, end] = freeRowsOf(*list);
    row = std::clamp(row, first, end);
    const Result<SegmentPtr> made =
        withStreamsOpened(list->shape().branch->makeChild(*list, row, value), m_base->save());
    if (!made)
        return errorAt(*list, made.error().message);
    NodeId added = noNode;
    SW_TRY(together([&]() -> Status {
        m_graph.reset();
        added = m_tree.insert(parent, row, *made);
        noteComingOrGoing(node(added));
        warnOfNarrowing(node(added), value);
        SW_TRY(afterWriting(node(added)));
        return fill ? fill(added) : Status();
    }));
    return added;
}

Result<NodeId> Editor::insert(NodeId parent, std::uint32_t row, const Value& value)
{
    return insertThen(parent, row, value, {});
}

Result<NodeId> Editor::appendBlank(NodeId parent, const std::function<Status(NodeId)>& fill)
{
    const auto fillBlank = [this](NodeId id) -> Status {
        SW_TRY(giveKnownEntries(node(id)));
        return giveUnusedKey(node(id));
    };
    const Result<Node> list = existing(parent);
    SW_TRY(list);
    const Value element = knowledge().newElement(*list);
    if (list->kind() != Kind::ByteArray)
        return insertThen(parent, atEnd, element, fill ? fill : fillBlank);
    SW_TRY(together([&]() -> Status {
        const Value whole{
            .type = {"Array", {element.type}}, .children = {element}, .attributes = list->shape().attributes};
        SW_TRY(rebuild(*list, whole));
        if (list->childCount() != 1)
            return errorAt(*list, Core::tr("this is not an array, set or map"));
        return fill ? fill(list->child(0U).id()) : fillBlank(list->child(0U).id());
    }));
    return list->child(0U).id();
}

Result<NodeId> Editor::duplicate(NodeId id, const std::function<Status(NodeId)>& fill)
{
    const Result<Node> original = existing(id);
    SW_TRY(original);
    SW_TRY(requireMovable(*original));
    SW_TRY(resizableParent(original->parent().id(), 1));
    Node copy;
    SW_TRY(together([&]() -> Status {
        m_graph.reset();
        copy = node(m_tree.insertCopy(original->parent().id(), original->row() + 1, *original));
        noteComingOrGoing(copy);
        SW_TRY(afterWriting(copy));
        return fill ? fill(copy.id()) : giveUnusedKey(copy);
    }));
    return copy.id();
}

Status Editor::remove(std::span<const NodeId> ids)
{
    const std::set<NodeId> going(ids.begin(), ids.end());
    std::vector<NodeId> tops;
    std::set<NodeId> parents;
    for (const NodeId id : going) {
        const Result<Node> target = existing(id);
        SW_TRY(target);
        Node above = target->parent();
        while (above && !going.contains(above.id()))
            above = above.parent();
        if (above)
            continue;
        SW_TRY(requireMovable(*target));
        tops.push_back(id);
        parents.insert(target->parent().id());
    }
    if (tops.empty())
        return {};
    return together([&]() -> Status {
        m_graph.reset();
        for (const NodeId top : tops)
            noteComingOrGoing(node(top));
        m_tree.remove(tops);
        for (const NodeId parent : parents)
            SW_TRY(afterEdit(node(parent)));
        return {};
    });
}

Status Editor::move(NodeId id, std::uint32_t row)
{
    const Result<Node> target = existing(id);
    SW_TRY(target);
    SW_TRY(requireMovable(*target));
    const auto [first, end] = freeRowsOf(target->parent());
    row = std::clamp(row, first, end - 1);
    if (row == target->row())
        return {};
    return together([&] {
        m_graph.reset();
        noteComingOrGoing(*target);
        m_tree.move(id, row);
        return afterEdit(target->parent());
    });
}

Status Editor::rename(NodeId id, std::string_view name)
{
    const Result<Node> target = existing(id);
    SW_TRY(target);
    const Node parent = target->parent();
    if (!parent || !parent.shape().branch || target->shape().pinned)
        return errorAt(*target, Core::tr("this name is fixed by the game's code"));
    return together([&]() -> Status {
        if (const Status renamed = parent.shape().branch->rename(m_tree, id, name); !renamed)
            return errorAt(*target, renamed.error().message);
        m_graph = m_namingGraph = nullptr;
        m_index.noteReplaced(*target);
        return afterEdit(*target);
    });
}

Status Editor::revert(NodeId id, const Snapshot& earlier)
{
    const Result<Node> target = existing(id);
    SW_TRY(target);
    if (!earlier.tree().contains(id)) {
        // Below a node that was replaced, every id is new, and the parts are not to be removed one by one.
        if (!requireMovable(*target))
            return revert(target->parent().id(), earlier);
        return remove({&id, 1});
    }
    if (target->editStamp() == earlier.node(id).editStamp())
        return {};
    if (m_graph && (!target->isLeaf() || !earlier.node(id).isLeaf() || m_graph->dependsOn(*target)))
        m_graph.reset();
    m_namingGraph.reset();
    m_index.clear();
    return together([&] {
        m_tree.restore(id, earlier.tree());
        return afterEdit(*target);
    });
}

Status Editor::together(const std::function<Status()>& edits)
{
    if (isCancelled(m_progress))
        return cancelledError();
    const Tree before = m_tree;
    const std::size_t warningsBefore = m_warnings.size();
    const std::size_t keysBefore = m_keysToCheck.size();
    const std::size_t writtenBefore = m_written.size();
    ++m_openGroups;
    Status outcome = edits();
    if (--m_openGroups == 0 && outcome)
        outcome = checkKeys();
    if (m_openGroups == 0 && outcome)
        outcome = checkWritten();
    if (outcome)
        return {};
    m_warnings.resize(std::min(warningsBefore, m_warnings.size()));
    m_written.resize(writtenBefore);
    m_keysToCheck.resize(keysBefore);
    if (m_tree.stamp() != before.stamp()) {
        m_tree = before;
        m_graph = m_namingGraph = nullptr;
        if (m_latestGraph && m_latestGraph->tree().stamp() > before.stamp())
            m_latestGraph = workingGraph(std::move(m_latestGraph), m_tree);
        m_index.clear();
    }
    return outcome;
}

Status Editor::afterEdit(const Node& node)
{
    if (const Status settled = m_tree.settle(node.id()); !settled)
        return errorAt(node, settled.error().message);
    m_index.noteEdit(node);
    bool inValue = false;
    for (Node at = node, parent = at.parent(); parent; at = parent, parent = at.parent()) {
        if (parent.kind() == Kind::Set || (parent.kind() == Kind::Map && !inValue))
            m_keysToCheck.push_back(at.id());
        inValue = parent.role() == Role::MapEntry && at.row() != 0;
    }
    return {};
}

void Editor::warnOfNarrowing(const Node& node, const Value& wanted)
{
    if (node.kind() == Kind::Float && losesDigits(node, wanted.scalar))
        warn(errorAt(node,
                     Core::tr("%1 was rounded to %2, the nearest 32-bit float")
                         .arg(toText(wanted.scalar))
                         .arg(node.text())));
    for (std::uint32_t row = 0; row < std::min<std::size_t>(node.childCount(), wanted.children.size());
         ++row) {
        if (const Node child = node.child(row); child.name() == wanted.children[row].name)
            warnOfNarrowing(child, wanted.children[row]);
    }
}

SnapshotPtr Editor::finish()
{
    return hasChanges() ? m_base->with(m_tree, m_graph, m_latestGraph) : m_base;
}

} // namespace sw

#include "app/gui/workspace/session.h"

#include "model/graph/object_graph.h"
#include "serialization/path/path.h"

namespace sw {
namespace {

/// What is nearest in `tree` to a node of an earlier state: its neighbour, or an ancestor.
NodeId nearestSurvivor(Node gone, const Tree& tree)
{
    while (gone.parent() && !tree.contains(gone.parent().id()))
        gone = gone.parent();
    if (!gone.parent())
        return tree.root().id();
    const Node parent = tree.node(gone.parent().id());
    return parent.childCount() == 0 ? parent.id()
                                    : parent.child(std::min(gone.row(), parent.childCount() - 1)).id();
}

Session::NodeIds objectsHolding(const Snapshot& snapshot, NodeId node)
{
    const ObjectGraph& graph = snapshot.objects();
    const ObjectIndex holder = graph.objectHolding(snapshot.node(node));
    return holder == noObject ? Session::NodeIds{} : Session::NodeIds{graph.object(holder).record};
}

} // namespace

void Session::noteSelection(NodeId current, NodeIds nodes, NodeIds objects)
{
    const bool currentDiffers = current != m_current;
    const bool objectsDiffer = objects != m_selectedObjects;
    m_current = current;
    m_selectedNodes = std::move(nodes);
    m_selectedObjects = std::move(objects);
    if (objectsDiffer)
        emit selectedObjectsChanged();
    if (currentDiffers)
        emit currentNodeChanged(m_current);
}

void Session::selectObjects(NodeIds records)
{
    std::erase_if(records, [&](NodeId id) { return snapshot()->objects().objectOfRecord(id) == noObject; });
    const NodeId current = records.empty() ? snapshot()->root().id() : records.front();
    const NodeIds nodes = records.empty() ? NodeIds{current} : records;
    emit aboutToJump();
    noteSelection(current, nodes, std::move(records));
    emit jumped(false);
}

void Session::reveal(NodeId node)
{
    jumpTo(node, false);
}

void Session::jumpTo(NodeId node, bool followsEdit)
{
    if (node == noNode || !snapshot()->tree().contains(node))
        return;
    if (!followsEdit)
        emit aboutToJump();
    noteSelection(node, {node}, objectsHolding(*snapshot(), node));
    emit jumped(followsEdit);
}

bool Session::revealPlace(const Error& error)
{
    const Node place = placeOf(snapshot()->root(), error);
    if (!place.parent())
        return false;
    reveal(place.id());
    return true;
}

void Session::dropRemovedFromSelection(const Snapshot& previous)
{
    const Tree& tree = snapshot()->tree();
    if (!tree.contains(m_current)) {
        const NodeId survivor = nearestSurvivor(previous.node(m_current), tree);
        noteSelection(survivor, {survivor}, objectsHolding(*snapshot(), survivor));
        return;
    }
    NodeIds nodes = m_selectedNodes;
    NodeIds objects = m_selectedObjects;
    std::erase_if(nodes, [&](NodeId id) { return !tree.contains(id); });
    std::erase_if(objects, [&](NodeId id) { return snapshot()->objects().objectOfRecord(id) == noObject; });
    noteSelection(m_current, std::move(nodes), std::move(objects));
}

void Session::setFilter(NodeIds nodes, const QString& description)
{
    m_filter = std::make_shared<const Filter>(Filter{std::move(nodes), description});
    emit filterChanged();
}

void Session::clearFilter()
{
    if (std::exchange(m_filter, nullptr))
        emit filterChanged();
}

} // namespace sw

#include "model/graph/graph_changes.h"

#include "model/graph/object_path.h"

namespace sw {
namespace {

class ChangeReader : OverRecords {
public:
    ChangeReader(const RecordReader& reader, const Tree& before, const Tree& after)
        : OverRecords(reader)
        , m_before(before)
        , m_after(after)
    {
    }

    std::optional<GraphChanges> run()
    {
        bool isLocal = true;
        m_after.forEachChangeSince(m_before, [&](NodeId id, Tree::Change change) {
            isLocal = isLocal && (change == Tree::Change::Place ? notePlace(id) : noteContent(id));
        });
        for (auto& [id, element] : m_changes.elements)
            isLocal = isLocal && read(id, element);
        return isLocal ? std::optional(std::move(m_changes)) : std::nullopt;
    }

private:
    bool noteContent(NodeId id)
    {
        const Node now = m_after.node(id);
        if (!now.isLeaf())
            return true;
        const Node was = m_before.node(id);
        // A text that comes to be a path can make its struct a record.
        if (now.kind() == Kind::Guid
            || (now.kind() == Kind::String
                && object_path::isInLevel(now.text()) != object_path::isInLevel(was.text())
                && (mayNameObject(now) || mayNameObject(was))))
            return noteTelling(now);
        if (!m_reader.dependsOn(was))
            return true;
        const ObjectIndex object = m_graph.objectHolding(was);
        if (!m_index.isSaved(object) || m_index.fieldOf(object, RecordField::OuterIndex) != id)
            return noteTelling(now);
        m_changes.renumbered.push_back(object);
        return true;
    }

    bool noteTelling(const Node& leaf)
    {
        if (noteElementHolding(leaf, false))
            return true;
        m_changes.changesOtherGuids = m_changes.changesOtherGuids || leaf.kind() == Kind::Guid;
        return leaf.kind() == Kind::Guid && m_graph.objectHolding(leaf) == noObject;
    }

    bool notePlace(NodeId id)
    {
        const Node node = m_after.node(id) ? m_after.node(id) : m_before.node(id);
        if (noteElementHolding(node, true))
            return true;
        // The entries of a list that runs parallel to the records are such.
        const Node parent = node.parent();
        const bool isPlainElement =
            parent && parent.kind() == Kind::Array && m_index.listAt(parent.id()) == nullptr && node.isLeaf();
        m_changes.changesOtherGuids = m_changes.changesOtherGuids || node.kind() == Kind::Guid;
        return isPlainElement && m_graph.objectHolding(node) == noObject;
    }

    bool noteElementHolding(const Node& node, bool isPlace)
    {
        Node element;
        for (Node at = node, parent = at.parent(); parent; at = parent, parent = at.parent()) {
            if (parent.shape().isSequence() && m_index.listAt(parent.id()) != nullptr)
                element = at;
        }
        const RecordList* list = element ? m_reader.recordList(element.parent().id()) : nullptr;
        if (list == nullptr || m_graph.objectHolding(element.parent()) != noObject)
            return false;
        GraphChanges::Element& noted = m_changes.elements[element.id()];
        noted.list = static_cast<std::uint32_t>(list - m_index.lists().data());
        noted.isPlaced = noted.isPlaced || (isPlace && element == node);
        return true;
    }

    bool read(NodeId id, GraphChanges::Element& element)
    {
        const RecordList& list = m_index.lists()[element.list];
        const auto readIn = [&](const Tree& tree, FoundRecords& found, std::vector<Node>& guids) {
            if (!tree.contains(id)) {
                found.lists.emplace_back();
                return true;
            }
            std::optional<FoundRecords> inside = findRecordsIn(tree.node(id), list.rule, m_reader.profiles());
            if (!inside)
                return false;
            found = std::move(*inside);
            forEachGuid(tree.node(id), [&guids](const Node& leaf) { guids.push_back(leaf); });
            return std::ranges::all_of(found.lists,
                                       [](const RecordList& each) { return each.externalOuters == noNode; });
        };
        if (element.isPlaced && shifts(id, list)) {
            if (list.namesByRow)
                return false;
            m_changes.shiftedLists.insert(element.list);
        }
        return readIn(m_before, element.before, element.guidsBefore)
            && readIn(m_after, element.after, element.guidsAfter);
    }

    /// What comes or goes at the end of a list shifts nothing.
    bool shifts(NodeId id, const RecordList& list) const
    {
        const auto rowIn = [id](const Tree& tree) {
            return tree.contains(id) ? tree.node(id).row() : noNode;
        };
        const std::uint32_t common =
            std::min(m_before.node(list.node).childCount(), m_after.node(list.node).childCount());
        return list.hasLooseIndex
            || (rowIn(m_before) != rowIn(m_after) && std::min(rowIn(m_before), rowIn(m_after)) < common);
    }

    const Tree& m_before;
    const Tree& m_after;
    GraphChanges m_changes;
};

} // namespace

std::optional<GraphChanges> GraphChanges::between(const RecordReader& reader, const Tree& before,
                                                  const Tree& after)
{
    return ChangeReader(reader, before, after).run();
}

} // namespace sw

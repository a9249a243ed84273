#include "model/path/child_index.h"

#include <algorithm>

namespace sw {
namespace {

constexpr std::uint32_t shortestIndexedList = 64;

std::size_t hashOfKey(std::string_view key)
{
    return std::hash<std::string_view>()(key);
}

} // namespace

std::vector<Node> ChildIndex::find(const Node& parent, const std::string& facet, const KeyOf& keyOf,
                                   std::string_view key)
{
    std::vector<Node> found;
    Facet* index = parent.childCount() < shortestIndexedList ? nullptr : &m_parents[parent.id()][facet];
    if (index == nullptr || ++index->lookups == 1) {
        for (const Node& child : parent.children()) {
            if (keyOf(child) == key)
                found.push_back(child);
        }
        return found;
    }

    if (index->lookups == 2) {
        index->byHash.reserve(parent.childCount());
        for (const Node& child : parent.children())
            index->byHash.emplace(hashOfKey(keyOf(child)), child.id());
    }
    for (const NodeId id : std::exchange(index->edited, {}))
        index->byHash.emplace(hashOfKey(keyOf(parent.tree().node(id))), id);

    std::map<std::uint32_t, Node> byRow;
    for (auto [entry, end] = index->byHash.equal_range(hashOfKey(key)); entry != end;) {
        const Node child = parent.tree().node(entry->second);
        const bool current = parent.child(child.row()) == child && hashOfKey(keyOf(child)) == entry->first;
        entry = current && byRow.emplace(child.row(), child).second ? std::next(entry)
                                                                    : index->byHash.erase(entry);
    }
    for (const auto& [row, child] : byRow) {
        if (keyOf(child) == key)
            found.push_back(child);
    }
    return found;
}

void ChildIndex::noteEdit(const Node& node)
{
    if (m_parents.empty())
        return;
    for (Node at = node; at; at = at.parent()) {
        const auto indexed = m_parents.find(at.parent().id());
        if (indexed == m_parents.end())
            continue;
        for (auto& [name, facet] : indexed->second) {
            if (facet.lookups > 1 && (facet.edited.empty() || facet.edited.back() != at.id()))
                facet.edited.push_back(at.id());
        }
    }
}

void ChildIndex::noteReplaced(const Node& node)
{
    m_parents.erase(node.id());
    noteEdit(node);
}

} // namespace sw

#include "serialization/path/child_index.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

constexpr std::uint32_t shortestIndexedList = 64;

std::uint32_t hashOfKey(std::string_view key)
{
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(key));
}

} // namespace

std::vector<Node> ChildIndex::find(const Node& parent, const std::string& facet, const KeyOf& keyOf,
                                   std::string_view key)
{
    std::vector<Node> found;
    Facet* index = parent.childCount() < shortestIndexedList ? nullptr : &m_parents[parent.id()][facet];
    if (index == nullptr || index->entries.empty()) {
        if (index != nullptr)
            index->entries.reserve(parent.childCount());
        for (const Node& child : parent.children()) {
            const std::string own = keyOf(child);
            if (index != nullptr)
                index->entries.emplace_back(hashOfKey(own), child.id());
            if (own == key)
                found.push_back(child);
        }
        return found;
    }

    std::vector<Entry>& entries = index->entries;
    if (!std::exchange(index->isSorted, true))
        std::sort(entries.begin(), entries.end());
    for (const NodeId id : std::exchange(index->edited, {}))
        index->later.emplace(hashOfKey(keyOf(parent.tree().node(id))), id);

    const std::uint32_t hash = hashOfKey(key);
    std::map<std::uint32_t, Node> byRow;
    const auto takeIfCurrent = [&](NodeId id) {
        const Node child = parent.tree().node(id);
        return parent.child(child.row()) == child && hashOfKey(keyOf(child)) == hash
            && byRow.emplace(child.row(), child).second;
    };
    for (auto entry = std::lower_bound(entries.begin(), entries.end(), Entry(hash, 0));
         entry != entries.end() && entry->first == hash; ++entry)
        takeIfCurrent(entry->second);
    for (auto [entry, end] = index->later.equal_range(hash); entry != end;)
        entry = takeIfCurrent(entry->second) ? std::next(entry) : index->later.erase(entry);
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
            if (facet.edited.empty() || facet.edited.back() != at.id())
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

#include "model/objects/reference_search.h"

#include "model/graph/record_reader.h"

#include <set>

namespace sw {

std::vector<Node> ReferenceSearch::candidates(std::span<const ObjectIndex> objects, Mentions::By by) const
{
    if (recordIndexOf(m_graph) == nullptr) {
        std::vector<Node> all;
        m_graph.reader().forEachReference(m_tree.root(), [&all](const Node& node) { all.push_back(node); });
        return all;
    }
    std::vector<std::string_view> paths;
    paths.reserve(objects.size());
    for (const ObjectIndex object : objects)
        paths.push_back(m_graph.object(object).objectPath);
    return m_mentions.of(m_tree, by, paths);
}

std::vector<NodeId> ReferenceSearch::guidLinksTo(std::span<const NodeId> targets) const
{
    // A GUID that identifies something lies inside it.
    std::set<std::string> guids;
    for (const NodeId target : targets) {
        if (const Node holder = m_tree.node(target))
            forEachGuid(holder, [&](const Node& leaf) {
                if (const GuidLinks* links = guidLinksOf(m_graph);
                    links != nullptr && links->identifies(leaf.id()) && leaf.text() != std::string(32, '0'))
                    guids.insert(leaf.text());
            });
    }
    const std::set<NodeId> wanted(targets.begin(), targets.end());
    std::vector<NodeId> found;
    for (const Node& leaf : m_mentions.of(m_tree, Mentions::By::Guid,
                                          std::vector<std::string_view>(guids.begin(), guids.end()))) {
        if (const NodeId target = m_graph.guidTargetOf(leaf); target != noNode && wanted.contains(target))
            found.push_back(leaf.id());
    }
    return found;
}

} // namespace sw

#pragma once

#include "model/document/snapshot.h"
#include "model/graph/mentions.h"
#include "model/graph/object_graph.h"

namespace sw {

/// Finds what refers to some objects, at the cost of what it finds.
class ReferenceSearch {
public:
    /// `tree` is any state of `save`, and `graph` fits it.
    ReferenceSearch(const Snapshot& save, const Tree& tree, const ObjectGraph& graph)
        : m_mentions(save.mentions())
        , m_tree(tree)
        , m_graph(graph)
    {
    }

    /// In file order, all that may lead to or under these objects. The caller must look at each.
    std::vector<Node> candidates(std::span<const ObjectIndex> objects,
                                 Mentions::By by = Mentions::By::Reference) const;
    /// In file order, the links by GUID to these records, entries or elements.
    std::vector<NodeId> guidLinksTo(std::span<const NodeId> targets) const;

private:
    Mentions& m_mentions;
    const Tree& m_tree;
    const ObjectGraph& m_graph;
};

} // namespace sw

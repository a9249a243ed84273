#pragma once

#include "model/document/snapshot.h"

#include <unordered_map>

namespace sw {

/// Which children a view shows of some nodes; all other nodes show all of theirs. It is made in a job.
/// It holds ids only, so it stays consistent in itself while the tree is edited.
class Narrowing {
public:
    struct Place {
        NodeId parent;
        std::uint32_t row;
    };
    static constexpr std::uint32_t allParts = 0xFFFF'FFFF;

    /// These nodes, their ancestors, and all below them.
    static std::shared_ptr<const Narrowing> toNodes(const Tree& tree, std::span<const NodeId> nodes);
    /// The same below `root`, for nodes in stored order that may be stand-ins. Below them, `base` applies if
    /// it is not null.
    static std::shared_ptr<const Narrowing> toNodesBelow(NodeId root, std::span<const Node> nodes,
                                                         const Narrowing* base);
    /// What the first record has in common with the others.
    static std::shared_ptr<const Narrowing> toCommon(const Tree& tree, std::span<const NodeId> records,
                                                     const Progress* progress = nullptr);

    /// Null where all children show.
    const std::vector<NodeId>* childrenOf(NodeId node) const;
    /// Null unless the node is among the childrenOf() another.
    const Place* placeOf(NodeId node) const;
    /// A bit for each of partsOf() that differs between the records; for a transform, three for each of
    /// location, rotation and scale.
    std::uint32_t mixedParts(NodeId node) const;

private:
    void keepCommon(const Node& node, const std::vector<Node>& peers, const Progress* progress);
    void keep(NodeId parent, NodeId child);

    std::unordered_map<NodeId, std::vector<NodeId>> m_children;
    std::unordered_map<NodeId, Place> m_places;
    std::unordered_map<NodeId, std::uint32_t> m_mixed;
};

/// The node that is to `otherRecord` what `node` is to `record`, or a null node.
Node counterpartOf(const Node& node, const Node& record, const Node& otherRecord);

} // namespace sw

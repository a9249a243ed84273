#pragma once

#include "model/graph/record_index.h"

#include <unordered_set>

namespace sw {

/// Resolves the links that are a GUID. An object, a map's entry or an array's element owns the GUID that
/// identifies it, and each other leaf with that value is a link to it. Making one walks the whole tree.
class GuidLinks {
public:
    GuidLinks(const Tree& tree, const ObjectGraph& graph, const RecordIndex& index,
              std::span<const LinkRule> rules);

    /// Takes back the claims of these leaves, as the tree had them. Fails if another leaf has to take over.
    bool forget(std::span<const Node> leaves);
    void learn(std::span<const Node> leaves, const ObjectGraph& graph, const RecordIndex& index);

    /// The record, entry or element that a leaf leads to, or noNode.
    NodeId targetOf(const Node& leaf) const;
    /// Whether a GUID in this leaf identifies, or could identify, what holds it.
    bool identifies(NodeId leaf) const { return m_identifying.contains(leaf); }
    /// Whether links can lead to this record, entry or element.
    bool isTarget(NodeId node) const { return m_targets.contains(node); }
    /// Whether the leaf's GUID stands for one instance, so that a copy needs another.
    bool mustBeUnique(const Node& leaf) const;
    bool isTaken(const std::string& guid) const { return m_owners.contains(guid); }

private:
    /// Of several that claim a GUID, the highest owns it. If two are highest, none does.
    enum class Claim : std::uint8_t { ElementId, InstanceId, Key, ObjectId, ObjectName, Stated };
    struct Owner {
        NodeId holder = noNode;
        NodeId leaf = noNode;
        Claim claim = Claim::ElementId;
        std::uint32_t claimCount = 0;
    };
    using Owners = std::unordered_map<std::string, Owner>;

    void claimByShape(const Node& leaf, const ObjectGraph& graph, const RecordIndex& index);
    void claim(Owners& owners, const Node& leaf, NodeId holder, Claim claim);
    void obey(const Tree& tree, const ObjectGraph& graph, const LinkRule& rule);

    Owners m_owners;
    std::vector<Owners> m_ownersByRule;
    std::unordered_map<NodeId, std::size_t> m_ruleOfLink;
    std::unordered_map<NodeId, NodeId> m_identifying; ///< Each with the holder that it claims its GUID for.
    std::unordered_multiset<NodeId> m_targets;
    std::unordered_set<NodeId> m_stated;
    bool m_hasRules;
    ShapeCache<std::optional<Claim>> m_claims;
};

/// Calls `visit` for each GUID at or below `root`.
void forEachGuid(const Node& root, const std::function<void(const Node&)>& visit);

} // namespace sw

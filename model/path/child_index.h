#pragma once

#include "serialization/tree/tree.h"

#include <functional>
#include <unordered_map>

namespace sw {

/// Finds the children that have some key. A long list that is asked twice gets an index, so that many
/// lookups stay linear. It serves one tree, and must be told of that tree's edits.
class ChildIndex {
public:
    using KeyOf = std::function<std::string(const Node& child)>;

    /// The children for which `keyOf` gives `key`, in order. `facet` names that function.
    std::vector<Node> find(const Node& parent, const std::string& facet, const KeyOf& keyOf,
                           std::string_view key);

    /// `node` was added, or something in it changed. Removals and moves need no notice.
    void noteEdit(const Node& node);
    /// All that lies below `node` is new.
    void noteReplaced(const Node& node);
    void clear() { m_parents.clear(); }

private:
    struct Facet {
        std::size_t lookups = 0;
        std::unordered_multimap<std::size_t, NodeId> byHash; ///< May hold stale entries; lookups verify.
        std::vector<NodeId> edited;
    };

    std::unordered_map<NodeId, std::map<std::string, Facet>> m_parents;
};

} // namespace sw

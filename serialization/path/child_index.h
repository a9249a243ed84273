#pragma once

#include "serialization/tree/tree.h"

#include <functional>
#include <map>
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
    /// A child under the hash of its key. It may be stale; lookups verify.
    using Entry = std::pair<std::uint32_t, NodeId>;

    struct Facet {
        std::vector<Entry> entries; ///< As the first lookup found them; the second sorts them.
        bool isSorted = false;
        std::unordered_multimap<std::uint32_t, NodeId> later; ///< The children that were edited since.
        std::vector<NodeId> edited;                           ///< Not in `later` yet.
    };

    std::unordered_map<NodeId, std::map<std::string, Facet>> m_parents;
};

} // namespace sw

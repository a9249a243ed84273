#pragma once

#include "model/graph/record_finder.h"

namespace sw {

/// A list of records that name their outers by position, as `OuterID` does. It holds ids, so it serves
/// for any later state of its tree.
class IndexedList {
public:
    /// Nothing for any other node.
    static std::optional<IndexedList> of(const ObjectGraph& graph, const Node& list);

    /// Null where the field is left to its default.
    Node linkOf(const Node& record) const { return record.child(m_list.outerIndexName); }
    const std::string& linkName() const { return m_list.outerIndexName; }
    std::int64_t numberOf(const Node& record) const;
    /// A record, an entry of the external outers, or a null node.
    Node outerOf(const Node& record) const;
    /// The number that names `outer`.
    std::int64_t numberFor(const Node& outer) const;

    NodeId externalOuters() const { return m_list.externalOuters; }
    /// The lists that have an element for each record.
    const std::vector<NodeId>& parallel() const { return m_list.parallel; }

private:
    explicit IndexedList(RecordList list)
        : m_list(std::move(list))
    {
    }

    RecordList m_list;
};

/// False for an actor: it belongs to its level, whatever its number says.
bool hasIndexedOuter(const ObjectGraph& graph, const Node& record);

} // namespace sw

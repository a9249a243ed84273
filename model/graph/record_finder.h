#pragma once

#include "model/graph/object_graph.h"
#include "model/graph/record_fields.h"

namespace sw {

/// Records that lie side by side, and what must be kept in step with them.
struct RecordList {
    NodeId node = noNode;  ///< An array or a map; noNode for a single record that is a property.
    NodeId scope = noNode; ///< The struct that holds it. Lists of one scope describe one world.
    const RecordRule* rule = nullptr;
    RecordEvidence evidence{};
    std::string outerIndexName{};   ///< Empty unless outers are given by position.
    NodeId externalOuters = noNode; ///< The array that negative positions count in.
    std::vector<NodeId> parallel{};
    bool namesByRow = false;    ///< Some record has no name but its position.
    bool hasLooseIndex = false; ///< Some outer's position lies beyond the end.

    bool isIndexed() const { return !outerIndexName.empty(); }
};

struct FoundRecord {
    NodeId node = noNode;
    RecordFields fields{};
    std::uint32_t list = 0;
    ObjectIndex holder = noObject; ///< The record whose bytes hold this one.
};

struct FoundRecords {
    std::vector<RecordList> lists;
    std::vector<FoundRecord> records; ///< In file order.
};

/// The records that `profiles` list and, unless one of them forbids it, those that look like records.
FoundRecords findRecords(const Tree& tree, std::span<const std::shared_ptr<const Profile>> profiles);
/// What findRecords() would find in one element of a list. The first list stands for that one, with the
/// evidence of this element alone. Nothing if the paths of a profile cannot be judged so near.
std::optional<FoundRecords> findRecordsIn(const Node& element, const RecordRule* rule,
                                          std::span<const std::shared_ptr<const Profile>> profiles);

} // namespace sw

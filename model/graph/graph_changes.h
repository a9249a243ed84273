#pragma once

#include "model/graph/record_reader.h"

#include <map>
#include <set>

namespace sw {

/// What the edits since a graph was read mean for it.
struct GraphChanges {
    /// An element of a list of records that lies in no record. It is read again whole.
    struct Element {
        std::uint32_t list = 0;
        bool isPlaced = false; ///< It came, went or moved.
        FoundRecords before{}, after{};
        std::vector<Node> guidsBefore{}, guidsAfter{};
    };

    std::map<NodeId, Element> elements;
    std::vector<ObjectIndex> renumbered;  ///< Their outer index has another value.
    std::set<std::uint32_t> shiftedLists; ///< A position in these may now mean another record.
    bool changesOtherGuids = false;       ///< Outside the elements.

    /// Nothing if they may change which lists hold records. The nodes live as long as the two trees.
    static std::optional<GraphChanges> between(const RecordReader& reader, const Tree& before,
                                               const Tree& after);
};

} // namespace sw

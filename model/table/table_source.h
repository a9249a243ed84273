#pragma once

#include "model/table/table.h"

namespace sw {

/// What a table lists: all objects of a class, or else the elements of a list.
struct TableSource {
    std::string className{};
    NodeId list = noNode;

    bool isEmpty() const { return className.empty() && list == noNode; }
    /// None when the list is no longer in the save.
    std::vector<NodeId> rows(const Snapshot& snapshot) const;
    bool operator==(const TableSource&) const = default;
};

struct TableOffer {
    TableSource source;
    std::size_t rowCount = 0;
};

/// Each class, the most numerous first, and then the lists of records that lie in no other list.
std::vector<TableOffer> tablesOffered(const Snapshot& snapshot);
/// The list of records at or around `node`, or the class of the object that holds it. May be empty.
TableSource tableAround(const Snapshot& snapshot, const Node& node);
/// A screenful of columns to start with: an object's own properties and its location.
std::vector<std::uint32_t> likelyColumns(const Snapshot& snapshot, const Table& table);

} // namespace sw

#pragma once

#include "model/table/table.h"

#include <QString>

namespace sw {

/// Nodes that the user chose, in one opening of a save.
struct PickedNodes {
    std::vector<NodeId> nodes;
    QString description;
    bool areHits = false; ///< Then the rows are the elements and objects that hold them.
};

/// What a table lists. One of these is set.
struct TableSource {
    std::string className{};
    NodeId list = noNode;
    std::string structType{};
    std::shared_ptr<const PickedNodes> picked{};

    bool isEmpty() const { return *this == TableSource(); }
    /// Without what is no longer in the save.
    std::vector<NodeId> rows(const Snapshot& snapshot) const;
    bool operator==(const TableSource&) const = default;
};

struct TableOffer {
    TableSource source;
    std::size_t rowCount = 0;
};

/// Each class, then each struct type, the most numerous first; and then the lists of records that lie in no
/// other list.
std::vector<TableOffer> tablesOffered(const Snapshot& snapshot);
/// The list of records at or around `node`, or the class of the object that holds it. May be empty.
TableSource tableAround(const Snapshot& snapshot, const Node& node);
/// The type of the innermost struct at or around `node` within its object, and that of its element; each
/// once.
std::vector<TableSource> structTablesAround(const Snapshot& snapshot, const Node& node);
/// A screenful of columns to start with: an object's own properties and its location.
std::vector<std::uint32_t> likelyColumns(const Snapshot& snapshot, const Table& table);
/// The first few columns that hold one of a source's search hits.
std::vector<std::uint32_t> columnsOfHits(const Snapshot& snapshot, const Table& table,
                                         const TableSource& source);

} // namespace sw

#pragma once

#include "model/document/snapshot.h"

#include <limits>
#include <unordered_map>

namespace sw {

/// Records as rows, with a column for each leaf that any of them has. It holds ids and no nodes, so it can
/// be read against any tree of the same opening.
class Table {
public:
    /// From a node to one of its children.
    struct Step {
        std::string name{};       ///< Empty for an element.
        std::uint32_t index = 0;  ///< An element's row, or the index in a C array.
        std::uint32_t repeat = 0; ///< Among the children of that name and index.
        std::uint32_t place = 0;  ///< The same for the steps of all columns that lead to one member.

        /// Whether a member has this name and index, whichever repeat it is.
        bool takesName(const Shape& member) const;
    };
    struct Column {
        std::string path; ///< From a row to its leaf.
        std::vector<Step> route;
        NodeId example = noNode;
        bool inList = false; ///< It lies in an array, set or map within the row.
    };
    struct Options {
        /// Of each list within a row.
        std::uint32_t mostElements = std::numeric_limits<std::uint32_t>::max();
        Progress* progress = nullptr;
    };

    Table() = default;
    Table(const Tree& tree, std::vector<NodeId> rows, const Options& options);

    const std::vector<NodeId>& rows() const { return m_rows; }
    const std::vector<Column>& columns() const { return m_columns; }
    /// By its path, or else by the end of its path, without regard to case.
    std::optional<std::uint32_t> columnNamed(std::string_view name) const;

    /// Null where the row lacks that leaf.
    Node cell(const Tree& tree, std::uint32_t row, std::uint32_t column) const;
    /// The struct or list that holds the cell, or would; null where the row lacks that too.
    Node parentOfCell(const Tree& tree, std::uint32_t row, std::uint32_t column) const;
    /// The last node on the way to an absent cell, and the step that it lacks. A null step if none is
    /// lacking.
    std::pair<Node, const Step*> firstLack(const Tree& tree, std::uint32_t row, std::uint32_t column) const;

private:
    class ColumnFinder;
    /// Where the members of a struct with very many lay, so that finding one takes no search.
    struct WideStruct {
        Stamp stamp = 0;
        std::unordered_map<std::uint32_t, std::pair<std::uint32_t, NodeId>> rowAndIdByPlace{};
    };
    using WideStructs = std::unordered_map<NodeId, WideStruct>;

    Node takeStep(const Node& node, const Step& step) const;

    WideStructs m_wideStructs;
    std::vector<NodeId> m_rows;
    std::vector<Column> m_columns;
};

/// The elements of an array, set or map; the objects declared in a script object.
std::vector<NodeId> rowsOfList(const Node& list);
/// `className` is a class's path, or its name with or without `_C`.
std::vector<NodeId> rowsOfClass(const ObjectGraph& graph, std::string_view className);
/// What `@struct[type]` selects.
std::vector<NodeId> rowsOfStruct(const Tree& tree, std::string_view type);

} // namespace sw

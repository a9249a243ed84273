#pragma once

#include "model/graph/object_graph.h"
#include "model/graph/torque_statements.h"
#include "model/items/narrowing.h"
#include "model/items/row_sort.h"

#include <QString>

namespace sw {

enum class Grouping : std::uint8_t { ByOuter, ByClass };

/// The rows of the object tree for one snapshot: the save with its header and large containers, then the
/// objects. It is built in a job, and never changes.
class Outline {
public:
    using Index = std::uint32_t;
    static constexpr Index top = 0; ///< The invisible parent of the top rows, and the answer for "none".

    enum class Kind : std::uint8_t {
        Top,
        Section,
        Statements,
        Object,
        Class,
        Holder, ///< An element that is no object, but has objects without an outer in it.
    };
    struct Item {
        Kind kind = Kind::Top;
        NodeId node = noNode;          ///< A section, a holder, or an object's record.
        ObjectIndex object = noObject; ///< For a class, its first object; for statements, their group.
        Index parent = top;
        Index firstChild = 0; ///< Siblings are adjacent.
        std::uint32_t childCount = 0;

        bool operator==(const Item&) const = default;
    };

    /// With a filter, only the rows that hold one of its nodes, and their ancestors.
    Outline(SnapshotPtr snapshot, Grouping grouping, const std::vector<NodeId>* filter = nullptr);
    Outline(SnapshotPtr snapshot, Grouping grouping, const std::vector<NodeId>* filter, RowSort sort);

    const Snapshot& snapshot() const { return *m_snapshot; }
    /// For the property tree. Null without a filter.
    const std::shared_ptr<const Narrowing>& narrowing() const { return m_narrowing; }
    const std::vector<Item>& items() const { return m_items; }
    /// Of a section or a record.
    Index find(NodeId node) const;
    /// The section or the group of statements that holds a node.
    Index sectionHolding(const Node& node) const;
    /// What the statements of a Kind::Statements act on.
    const std::string& subjectOf(const Item& item) const { return m_groups[item.object].subject; }
    const std::vector<NodeId>& statementsOf(const Item& item) const
    {
        return m_groups[item.object].statements;
    }
    /// The two columns of a row.
    QString nameOf(const Item& item) const;
    QString classOf(const Item& item) const;
    /// The item that is what `index` is in another outline.
    Index find(const Outline& other, Index index) const;

private:
    void append(Index parent, const Item& item);
    void addSorted(Index parent, std::vector<Item> items);
    void addObjects(Index parent, std::span<const ObjectIndex> objects);
    /// By the holder that they lie in, or noNode.
    std::unordered_map<NodeId, std::vector<Item>> topItems() const;
    void addSections(Index parent);
    void addStatements(Index parent);
    /// The objects of each class, by its first.
    std::unordered_map<ObjectIndex, std::vector<ObjectIndex>> addClasses();
    void keepHolders(const std::vector<NodeId>& nodes, Grouping grouping);
    std::string_view keyOf(const Item& item) const;

    SnapshotPtr m_snapshot;
    const ObjectGraph& m_graph;
    RowSort m_sort;
    std::shared_ptr<const Narrowing> m_narrowing;
    std::vector<bool> m_kept; ///< By object.
    std::vector<Item> m_items;
    std::size_t m_sectionCount = 0;
    std::vector<Index> m_byObject;
    std::vector<StatementGroup> m_groups;
    std::unordered_map<NodeId, Index> m_sections;
    std::unordered_map<NodeId, Index> m_statements;
    std::unordered_map<std::string_view, Index> m_byKey; ///< The items that are no node.
};

} // namespace sw

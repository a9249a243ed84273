#pragma once

#include "model/items/property_rows.h"

namespace sw {

/// The rows under one node, as they show: its data in order with what is absent, then the categories, then
/// the bookkeeping.
class PropertyListing {
public:
    struct Group {
        QString title; ///< Empty for the bookkeeping.
        std::uint32_t position = 0;
        std::vector<PropertyRow> rows{};
    };
    struct Place {
        std::optional<std::uint32_t> group;
        std::uint32_t position;
    };

    PropertyListing(const PropertyRows& tree, const Node& holder);

    const std::vector<PropertyRow>& rows() const { return m_rows; }
    const std::vector<Group>& groups() const { return m_groups; }
    /// Null for a child that does not show.
    const Place* placeOf(NodeId child) const;

private:
    void addRows(const std::vector<PropertyRow>& rows);
    void addGroup(NodeId holder, Group group);

    std::vector<PropertyRow> m_rows;
    std::vector<Group> m_groups;
    std::unordered_map<NodeId, Place> m_places;
};

} // namespace sw

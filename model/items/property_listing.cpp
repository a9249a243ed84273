#include "model/items/property_listing.h"

#include "model/base/text.h"
#include "model/items/bookkeeping.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/items/property_model.h"

namespace sw {
namespace {

std::vector<PropertyRow> rowsInStoredOrder(const PropertyRows& tree, const Node& holder)
{
    const bool isStandIn = !tree.snapshot->node(holder.id());
    const PropertyRow::Kind kind = isStandIn ? PropertyRow::Kind::Absent : PropertyRow::Kind::Node;
    const auto absent = isStandIn ? tree.absent.end() : tree.absent.find(holder.id());
    std::vector<std::pair<std::uint32_t, PropertyRow>> placed;
    if (absent != tree.absent.end()) {
        for (const AbsentProperty& property : absent->second)
            placed.emplace_back(property.row, PropertyRow{PropertyRow::Kind::Absent, property.standIn});
    }
    if (const std::vector<NodeId>* kept =
            tree.narrowing ? tree.narrowing->childrenOf(holder.id()) : nullptr) {
        std::erase_if(placed,
                      [&](const auto& each) { return tree.narrowing->placeOf(each.second.node) == nullptr; });
        for (const NodeId id : *kept) {
            // The narrowing may be of an earlier state.
            if (holder.tree().contains(id))
                placed.emplace_back(holder.tree().node(id).row(), PropertyRow{kind, id});
        }
    } else {
        const std::uint32_t count = holder.id() == tree.root ? tree.topCount : holder.childCount();
        for (std::uint32_t row = 0; row < count; ++row)
            placed.emplace_back(row, PropertyRow{kind, holder.child(row).id()});
    }
    std::ranges::stable_sort(placed, {}, &decltype(placed)::value_type::first);
    std::vector<PropertyRow> rows(placed.size());
    std::ranges::transform(placed, rows.begin(), &decltype(placed)::value_type::second);
    return rows;
}

SortKey sortKeyOf(const PropertyRows& tree, PropertyRow row)
{
    const Node node = tree.nodeAt(row);
    const PropertyTexts& texts = tree.textsFor(row);
    if (tree.sort.column != PropertyModel::ValueColumn)
        return SortKey::ofText(toStdString(
            tree.sort.column == PropertyModel::NameColumn ? texts.name(node) : displayType(node)));
    if (!tree.hasKnownValue(row))
        return {};
    const Node value = valueNode(node);
    const bool isNumber =
        value.kind() == Kind::Integer || value.kind() == Kind::Float || formOf(value) == ValueForm::Float;
    return isNumber ? SortKey::of(value) : SortKey::ofText(toStdString(texts.value(node)));
}

} // namespace

PropertyListing::PropertyListing(const PropertyRows& tree, const Node& holder)
{
    std::vector<PropertyRow> rows = rowsInStoredOrder(tree, holder);
    tree.sort.apply(rows, [&tree](PropertyRow row) { return sortKeyOf(tree, row); });
    if (holder.kind() != Kind::Struct || !tree.snapshot->node(holder.id())) {
        addRows(rows);
        return;
    }

    const ObjectGraph& objects = tree.snapshot->objects();
    const ObjectIndex object = objects.objectOfRecord(holder.id());
    const NodeId transform =
        object != noObject && tree.sort.column < 0 ? objects.object(object).transform : noNode;
    const bool hasCategories = !holder.parent() || holder.role() == Role::Properties;
    std::vector<PropertyRow> data;
    std::vector<Group> categories;
    Group bookkeeping;
    for (const PropertyRow row : rows) {
        const Node node = tree.nodeAt(row);
        const QString category = hasCategories ? tree.textsFor(row).category(node) : QString();
        if (isBookkeeping(node, objects))
            bookkeeping.rows.push_back(row);
        else if (category.isEmpty())
            data.push_back(row);
        else if (const auto found = std::ranges::find(categories, category, &Group::title);
                 found != categories.end())
            found->rows.push_back(row);
        else
            categories.push_back({.title = category, .rows = {row}});
    }
    std::stable_partition(data.begin(), data.end(),
                          [transform](PropertyRow row) { return row.node != transform; });

    addRows(data);
    for (Group& category : categories) {
        // A heading over everything tells nothing.
        if (data.empty() && categories.size() == 1)
            addRows(category.rows);
        else
            addGroup(holder.id(), std::move(category));
    }
    if (m_rows.empty() || bookkeeping.rows.size() < 2)
        addRows(bookkeeping.rows);
    else
        addGroup(holder.id(), std::move(bookkeeping));
}

void PropertyListing::addRows(const std::vector<PropertyRow>& rows)
{
    for (const PropertyRow row : rows) {
        m_places[row.node] = {std::nullopt, static_cast<std::uint32_t>(m_rows.size())};
        m_rows.push_back(row);
    }
}

void PropertyListing::addGroup(NodeId holder, Group group)
{
    const auto number = static_cast<std::uint32_t>(m_groups.size());
    for (std::uint32_t position = 0; position < group.rows.size(); ++position)
        m_places[group.rows[position].node] = {number, position};
    group.position = static_cast<std::uint32_t>(m_rows.size());
    m_rows.push_back({PropertyRow::Kind::Group, holder, number});
    m_groups.push_back(std::move(group));
}

const PropertyListing::Place* PropertyListing::placeOf(NodeId child) const
{
    const auto found = m_places.find(child);
    return found == m_places.end() ? nullptr : &found->second;
}

} // namespace sw

#include "model/table/table_source.h"

#include "model/graph/object_graph.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

bool isListOfRecords(const Node& node)
{
    return node.shape().isSequence() && node.childCount() > 0 && !node.child(0U).isLeaf();
}

enum class ColumnWorth : std::uint8_t { Property, Location, Detail, None };

ColumnWorth worthOf(const Snapshot& snapshot, const Table::Column& column, bool rowsAreObjects)
{
    const Node leaf = snapshot.node(column.example);
    if (leaf.kind() == Kind::Opaque || leaf.kind() == Kind::ByteArray)
        return ColumnWorth::None;
    const ObjectGraph& graph = snapshot.objects();
    const ObjectIndex holder = rowsAreObjects ? graph.objectHolding(leaf) : noObject;
    const SavedObject object = holder == noObject ? SavedObject() : graph.object(holder);
    const bool isBesidePrimary =
        !leaf.shape().primary && !column.route.empty() && leaf.parent().primaryLeaf();
    if (column.inList || isBesidePrimary)
        return ColumnWorth::Detail;
    for (Node at = leaf; at && holder != noObject; at = at.parent()) {
        if (at.id() == object.transform)
            return at.role() != Role::Transform || leaf.parent().name() == "Translation"
                ? ColumnWorth::Location
                : ColumnWorth::Detail;
        if (at.shape().pinned && at.id() != object.properties)
            return ColumnWorth::Detail;
        if (at.id() == object.properties)
            return ColumnWorth::Property;
    }
    return holder == noObject ? ColumnWorth::Property : ColumnWorth::Detail;
}

} // namespace

std::vector<NodeId> TableSource::rows(const Snapshot& snapshot) const
{
    if (!className.empty())
        return rowsOfClass(snapshot.objects(), className);
    return snapshot.tree().contains(list) ? rowsOfList(snapshot.node(list)) : std::vector<NodeId>();
}

std::vector<TableOffer> tablesOffered(const Snapshot& snapshot)
{
    constexpr std::size_t mostOfEach = 1000;
    const ObjectGraph& graph = snapshot.objects();
    std::map<std::string_view, std::size_t> counts;
    for (const SavedObject& object : graph.objects().first(graph.savedCount())) {
        if (!object.className.empty())
            ++counts[object.className];
    }
    std::vector<TableOffer> offers;
    offers.reserve(counts.size());
    for (const auto& [className, count] : counts)
        offers.push_back({{std::string(className)}, count});
    std::stable_sort(offers.begin(), offers.end(),
                     [](const TableOffer& a, const TableOffer& b) { return a.rowCount > b.rowCount; });
    offers.resize(std::min(offers.size(), mostOfEach));

    const std::size_t most = offers.size() + mostOfEach;
    walk(snapshot.root(), [&](const Node& node) {
        if (node.role() == Role::Header || node.role() == Role::ScriptObject || offers.size() == most)
            return false;
        if (isListOfRecords(node))
            offers.push_back({{.list = node.id()}, node.childCount()});
        return !node.shape().isSequence();
    });
    return offers;
}

TableSource tableAround(const Snapshot& snapshot, const Node& node)
{
    const ObjectGraph& graph = snapshot.objects();
    for (Node at = node; at; at = at.parent()) {
        if (const ObjectIndex object = graph.objectOfRecord(at.id());
            object != noObject && !graph.object(object).className.empty())
            return {std::string(graph.object(object).className)};
        if (isListOfRecords(at) || (at == node && at.shape().isSequence() && at.childCount() > 0))
            return {.list = at.id()};
    }
    return {};
}

std::vector<std::uint32_t> likelyColumns(const Snapshot& snapshot, const Table& table)
{
    constexpr std::size_t mostProperties = 20;
    const bool rowsAreObjects =
        !table.rows().empty() && snapshot.objects().objectOfRecord(table.rows().front()) != noObject;
    std::map<ColumnWorth, std::vector<std::uint32_t>> byWorth;
    for (std::uint32_t column = 0; column < table.columns().size(); ++column) {
        std::vector<std::uint32_t>& group =
            byWorth[worthOf(snapshot, table.columns()[column], rowsAreObjects)];
        if (group.size() < mostProperties)
            group.push_back(column);
    }
    std::vector<std::uint32_t> chosen = byWorth[ColumnWorth::Property];
    chosen.insert(chosen.end(), byWorth[ColumnWorth::Location].begin(), byWorth[ColumnWorth::Location].end());
    return chosen.empty() ? byWorth[ColumnWorth::Detail] : chosen;
}

} // namespace sw

#include "model/table/table_source.h"

#include "model/graph/object_graph.h"
#include "model/graph/shape_cache.h"
#include "model/search/word_search.h"
#include "model/titles/short_value.h"

#include <algorithm>
#include <map>
#include <unordered_set>

namespace sw {
namespace {

bool isListOfRecords(const Node& node)
{
    return node.shape().isSequence() && node.childCount() > 0 && !node.child(0U).isLeaf();
}

/// Empty unless it is a struct that the game declares.
std::string_view structTypeOf(const Shape& shape)
{
    if (shape.kind != Kind::Struct || shape.role != Role::None)
        return {};
    return (shape.type.name == "Struct" ? shape.type.parameter(0) : shape.type).name;
}

/// Its element or object; outside both, the struct around it.
NodeId rowOfHit(const Snapshot& snapshot, const Node& hit)
{
    if (!structTypeOf(hit.shape()).empty() && !soleLeaf(hit))
        return hit.id();
    if (const Node element = elementHolding(snapshot, hit))
        return element.id();
    const ObjectGraph& graph = snapshot.objects();
    if (const ObjectIndex object = graph.objectHolding(hit); object != noObject)
        return graph.object(object).record;
    return hit.parent() ? hit.parent().id() : hit.id();
}

std::vector<NodeId> rowsOfPicked(const Snapshot& snapshot, const PickedNodes& picked)
{
    std::vector<NodeId> rows;
    for (const NodeId id : picked.nodes) {
        if (!snapshot.tree().contains(id))
            continue;
        const Node node = snapshot.node(id);
        if (picked.areHits && isListOfRecords(node)) {
            const std::vector<NodeId> elements = rowsOfList(node);
            rows.insert(rows.end(), elements.begin(), elements.end());
        } else {
            rows.push_back(picked.areHits ? rowOfHit(snapshot, node) : id);
        }
    }
    std::unordered_set<NodeId> seen;
    std::erase_if(rows, [&seen](NodeId row) { return !seen.insert(row).second; });
    return rows;
}

using TypeCounts = std::map<std::string_view, std::size_t>;

TypeCounts countStructs(const Snapshot& snapshot)
{
    TypeCounts counts;
    ShapeCache<std::size_t*> counters;
    const auto counterOf = [&counts](const Shape& shape) { return &counts[structTypeOf(shape)]; };
    walk(snapshot.root(), [&](const Node& node) {
        const Shape& shape = node.shape();
        if (shape.isLeaf())
            return false;
        ++*counters.get(shape, counterOf);
        return shape.element == nullptr || !structTypeOf(*shape.element).empty();
    });
    std::erase_if(counts, [](const auto& entry) { return entry.first.empty() || entry.second < 2; });
    return counts;
}

constexpr std::size_t mostOffersOfEach = 1000;

void offerCommonest(std::vector<TableOffer>& offers, const TypeCounts& counts, std::string TableSource::*type)
{
    std::vector<std::pair<std::string_view, std::size_t>> ranking(counts.begin(), counts.end());
    std::stable_sort(ranking.begin(), ranking.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    ranking.resize(std::min(ranking.size(), mostOffersOfEach));
    for (const auto& [name, count] : ranking)
        offers.emplace_back(TableOffer{{}, count}).source.*type = name;
}

enum class ColumnWorth : std::uint8_t { Property, Location, Id, Detail, None };

ColumnWorth worthOf(const Snapshot& snapshot, const Table::Column& column, bool rowsAreObjects)
{
    const Node leaf = snapshot.node(column.example);
    if (leaf.kind() == Kind::Opaque || leaf.kind() == Kind::ByteArray)
        return ColumnWorth::None;
    const ObjectGraph& graph = snapshot.objects();
    const ObjectIndex holder = rowsAreObjects ? graph.objectHolding(leaf) : noObject;
    const SavedObject object = holder == noObject ? SavedObject() : graph.object(holder);
    constexpr std::uint32_t mostBesidePrimary =
        64; // Asking a wider struct for each column would be quadratic.
    const bool isBesidePrimary = !leaf.shape().primary && !column.route.empty()
        && leaf.parent().childCount() <= mostBesidePrimary && leaf.parent().primaryLeaf();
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
    if (holder != noObject)
        return ColumnWorth::Detail;
    return leaf.kind() == Kind::Guid ? ColumnWorth::Id : ColumnWorth::Property;
}

} // namespace

std::vector<NodeId> TableSource::rows(const Snapshot& snapshot) const
{
    if (picked)
        return rowsOfPicked(snapshot, *picked);
    if (!structType.empty())
        return rowsOfStruct(snapshot.tree(), structType);
    if (!className.empty())
        return rowsOfClass(snapshot.objects(), className);
    return snapshot.tree().contains(list) ? rowsOfList(snapshot.node(list)) : std::vector<NodeId>();
}

std::vector<TableOffer> tablesOffered(const Snapshot& snapshot)
{
    const ObjectGraph& graph = snapshot.objects();
    TypeCounts counts;
    for (const SavedObject& object : graph.objects().first(graph.savedCount())) {
        if (!object.className.empty())
            ++counts[object.className];
    }
    std::vector<TableOffer> offers;
    offerCommonest(offers, counts, &TableSource::className);
    offerCommonest(offers, countStructs(snapshot), &TableSource::structType);

    const std::size_t most = offers.size() + mostOffersOfEach;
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

std::vector<TableSource> structTablesAround(const Snapshot& snapshot, const Node& node)
{
    std::vector<TableSource> sources;
    const Node element = elementHolding(snapshot, node);
    for (Node at = node; at.parent() && snapshot.objects().objectOfRecord(at.id()) == noObject;
         at = at.parent()) {
        const Node value = at == node && isListOfRecords(at) ? at.child(0U) : at;
        const TableSource source{.structType = std::string(structTypeOf(value.shape()))};
        if (!source.isEmpty() && (sources.empty() || (at == element && source != sources.front())))
            sources.push_back(source);
    }
    return sources;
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
    for (const ColumnWorth worth : {ColumnWorth::Location, ColumnWorth::Id})
        chosen.insert(chosen.end(), byWorth[worth].begin(), byWorth[worth].end());
    return chosen.empty() ? byWorth[ColumnWorth::Detail] : chosen;
}

std::vector<std::uint32_t> columnsOfHits(const Snapshot& snapshot, const Table& table,
                                         const TableSource& source)
{
    constexpr std::size_t mostKinds = 20;
    std::vector<std::uint32_t> columns;
    if (!source.picked || !source.picked->areHits)
        return columns;
    std::unordered_set<const Shape*> kinds;
    for (const NodeId id : source.picked->nodes) {
        const Node hit = snapshot.node(id);
        const Node leaf = hit ? soleLeaf(hit) : Node();
        if (!leaf || kinds.size() == mostKinds || !kinds.insert(&hit.shape()).second)
            continue;
        const auto row = std::find(table.rows().begin(), table.rows().end(), rowOfHit(snapshot, hit));
        for (std::uint32_t column = 0; row != table.rows().end() && column < table.columns().size();
             ++column) {
            if (table.cell(snapshot.tree(), static_cast<std::uint32_t>(row - table.rows().begin()), column)
                    == leaf
                && std::find(columns.begin(), columns.end(), column) == columns.end())
                columns.push_back(column);
        }
    }
    return columns;
}

} // namespace sw

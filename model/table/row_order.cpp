#include "model/table/row_order.h"

#include "model/graph/object_graph.h"
#include "model/search/text_matcher.h"
#include "serialization/archive/unicode.h"
#include "serialization/value/comparison.h"

#include <algorithm>

namespace sw {
namespace {

class RowFilter {
public:
    RowFilter(const Snapshot& snapshot, const Table& table, const RowOrder& order)
        : m_snapshot(snapshot)
        , m_table(table)
        , m_order(order)
        , m_matcher(*TextMatcher::make({std::string(trimmed(order.filter))}))
    {
        const std::string_view filter = order.filter;
        const std::size_t at = filter.find_first_of("<>=!");
        if (at == std::string_view::npos)
            return;
        const std::size_t end = std::min(filter.find_first_not_of("<>=!", at), filter.size());
        m_column = table.columnNamed(trimmed(filter.substr(0, at)));
        m_relation = filter.substr(at, end - at);
        m_operandText = trimmed(filter.substr(end));
    }

    bool passes(std::uint32_t row) const
    {
        if (m_column)
            return passesTest(m_table.cell(m_snapshot.tree(), row, *m_column));
        const ObjectGraph& graph = m_snapshot.objects();
        const ObjectIndex object = graph.objectOfRecord(m_table.rows()[row]);
        return (object != noObject && m_matcher.matches(graph.object(object).name))
            || (m_order.nameOf && m_matcher.matches(m_order.nameOf(m_table.rows()[row])))
            || std::any_of(m_order.searched.begin(), m_order.searched.end(), [&](std::uint32_t column) {
                   const Node cell = m_table.cell(m_snapshot.tree(), row, column);
                   return cell && m_matcher.matches(cell.text());
               });
    }

private:
    bool passesTest(const Node& cell) const
    {
        if (m_operandText.empty())
            return true; // It is still being typed.
        if (!cell)
            return false;
        const std::partial_ordering order = compareWithTyped(cell, m_operandText);
        const auto allows = [this](char sign) { return m_relation.find(sign) != std::string_view::npos; };
        if (allows('!') || m_relation == "<>")
            return std::is_neq(order);
        return (std::is_eq(order) && allows('=')) || (std::is_lt(order) && allows('<'))
            || (std::is_gt(order) && allows('>'));
    }

    const Snapshot& m_snapshot;
    const Table& m_table;
    const RowOrder& m_order;
    TextMatcher m_matcher;
    std::optional<std::uint32_t> m_column;
    std::string_view m_relation;
    std::string_view m_operandText;
};

} // namespace

std::vector<std::uint32_t> orderedRows(const Snapshot& snapshot, const Table& table, const RowOrder& order,
                                       Progress* progress)
{
    const RowFilter filter(snapshot, table, order);
    std::vector<std::uint32_t> rows;
    for (std::uint32_t row = 0; row < table.rows().size() && !isCancelled(progress); ++row) {
        if (order.filter.empty() || filter.passes(row))
            rows.push_back(row);
    }
    if (!order.sortColumn || isCancelled(progress))
        return rows;

    std::vector<std::optional<SortKey>> keys(table.rows().size());
    for (const std::uint32_t row : rows) {
        if (const Node cell = table.cell(snapshot.tree(), row, *order.sortColumn))
            keys[row] = SortKey::of(cell);
    }
    std::stable_sort(rows.begin(), rows.end(), [&](std::uint32_t a, std::uint32_t b) {
        const std::optional<SortKey>& first = keys[a];
        const std::optional<SortKey>& second = keys[b];
        if (!first || !second)
            return first && !second;
        return order.descending ? *second < *first : *first < *second;
    });
    return rows;
}

} // namespace sw

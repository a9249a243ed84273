#include "model/table/row_order.h"

#include "model/graph/object_graph.h"
#include "model/search/text_matcher.h"
#include "serialization/archive/unicode.h"
#include "serialization/tree/ticks.h"

#include <algorithm>
#include <cmath>
#include <compare>

namespace sw {
namespace {

/// Text in which each run of digits starts with its length, so that `Enemy_9` sorts before `Enemy_10`.
std::string naturalKey(std::string_view text)
{
    const std::string lower = lowerCased(text);
    std::string key;
    for (std::size_t at = 0; at < lower.size();) {
        const std::size_t digits = std::min(lower.find_first_not_of("0123456789", at), lower.size()) - at;
        if (digits > 0)
            key.append(1, '0').append(1, static_cast<char>(std::min<std::size_t>(digits, 127)));
        key.append(lower, at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return key;
}

/// Numbers come before texts.
struct SortKey {
    bool isText = false;
    double number = 0;
    std::int64_t lowBits = 0; ///< What a double loses of a large integer.
    std::string text{};

    static SortKey ofText(std::string_view typed)
    {
        if (const Result<std::int64_t> whole = asSigned(std::string(typed), INT64_MIN, INT64_MAX))
            return ofValue(*whole);
        const Result<double> real = asDouble(std::string(typed));
        return real && !std::isnan(*real) ? SortKey{.number = *real}
                                          : SortKey{.isText = true, .text = naturalKey(typed)};
    }

    static SortKey ofValue(const Scalar& value)
    {
        constexpr std::int64_t exactUpTo = std::int64_t{1} << 53;
        constexpr std::int64_t step = 1 << 12;
        if (const auto* whole = std::get_if<std::int64_t>(&value);
            whole != nullptr && (*whole > exactUpTo || *whole < -exactUpTo))
            return {.number = static_cast<double>(*whole - *whole % step), .lowBits = *whole % step};
        if (const auto* whole = std::get_if<std::uint64_t>(&value); whole != nullptr && *whole > exactUpTo)
            return {.number = static_cast<double>(*whole - *whole % step),
                    .lowBits = static_cast<std::int64_t>(*whole % step)};
        if (std::holds_alternative<std::int64_t>(value) || std::holds_alternative<std::uint64_t>(value))
            return {.number = toDouble(value).value_or(0)};
        // A float goes by what is shown, so that `= 0.1` finds the float nearest to 0.1.
        return ofText(toText(value));
    }

    static SortKey ofCell(const Node& cell)
    {
        return cell.kind() == Kind::Guid ? SortKey{.isText = true, .text = lowerCased(cell.text())}
                                         : ofValue(cell.value());
    }

    auto operator<=>(const SortKey&) const = default;
};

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
        m_operand = SortKey::ofText(m_operandText);
        const std::optional<std::int64_t> ticks = ticksFromIso(m_operandText);
        m_dateOperand = ticks ? SortKey::ofValue(*ticks) : m_operand;
    }

    bool passes(std::uint32_t row) const
    {
        if (m_column)
            return passesTest(m_table.cell(m_snapshot.tree(), row, *m_column));
        const ObjectGraph& graph = m_snapshot.objects();
        const ObjectIndex object = graph.objectOfRecord(m_table.rows()[row]);
        return (object != noObject && m_matcher.matches(graph.object(object).name))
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
        const std::partial_ordering order = compareWithOperand(cell);
        const auto allows = [this](char sign) { return m_relation.find(sign) != std::string_view::npos; };
        if (allows('!') || m_relation == "<>")
            return std::is_neq(order);
        return (std::is_eq(order) && allows('=')) || (std::is_lt(order) && allows('<'))
            || (std::is_gt(order) && allows('>'));
    }

    /// A number is neither less nor more than a text, such as the `1,5` of a decimal comma.
    std::partial_ordering compareWithOperand(const Node& cell) const
    {
        const std::string text = cell.text();
        const std::string_view enumerator =
            std::string_view(text).substr(cell.role() == Role::Enum ? text.rfind(':') + 1 : 0);
        if (equalsIgnoringCase(enumerator, m_operandText) || equalsIgnoringCase(text, m_operandText))
            return std::partial_ordering::equivalent;
        const SortKey key = SortKey::ofCell(cell);
        const SortKey& operand = cell.role() == Role::DateTime ? m_dateOperand : m_operand;
        return key.isText == operand.isText ? key <=> operand : std::partial_ordering::unordered;
    }

    const Snapshot& m_snapshot;
    const Table& m_table;
    const RowOrder& m_order;
    TextMatcher m_matcher;
    std::optional<std::uint32_t> m_column;
    std::string_view m_relation;
    std::string_view m_operandText;
    SortKey m_operand, m_dateOperand;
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
            keys[row] = SortKey::ofCell(cell);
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

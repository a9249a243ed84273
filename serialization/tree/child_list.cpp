#include "serialization/tree/child_list.h"

#include <algorithm>
#include <numeric>

namespace sw {

ChildList::ChildList(NodeId first, std::uint32_t count)
{
    assign({{first, count, 0}});
}

std::size_t ChildList::runAt(std::uint32_t row) const
{
    const auto after =
        std::partition_point(m_runs.begin(), m_runs.end(), [row](const Run& run) { return run.row <= row; });
    return static_cast<std::size_t>(after - m_runs.begin()) - 1;
}

NodeId ChildList::at(std::uint32_t row) const
{
    const Run& run = m_runs[runAt(row)];
    return run.first + (row - run.row);
}

std::optional<std::uint32_t> ChildList::rowOf(NodeId id) const
{
    const auto after = std::partition_point(m_runsById.begin(), m_runsById.end(),
                                            [&](std::uint32_t run) { return m_runs[run].first <= id; });
    if (after == m_runsById.begin())
        return std::nullopt;
    const Run& run = m_runs[*(after - 1)];
    return id - run.first < run.count ? std::optional(run.row + (id - run.first)) : std::nullopt;
}

void ChildList::insert(std::uint32_t row, NodeId id)
{
    if (row == m_size) {
        const auto place = std::partition_point(m_runsById.begin(), m_runsById.end(),
                                                [&](std::uint32_t run) { return m_runs[run].first < id; });
        m_runsById.insert(place, static_cast<std::uint32_t>(m_runs.size()));
        m_runs.push_back({id, 1, m_size++});
        return;
    }
    std::vector<Run> runs = m_runs;
    const std::size_t index = runAt(row);
    const Run split = runs[index];
    const std::uint32_t before = row - split.row;
    runs[index].count = before;
    runs.insert(runs.begin() + static_cast<std::ptrdiff_t>(index) + 1,
                {{id, 1, 0}, {split.first + before, split.count - before, 0}});
    assign(runs);
}

void ChildList::remove(std::span<const std::uint32_t> rows)
{
    std::vector<Run> runs;
    auto next = rows.begin();
    for (const Run& run : m_runs) {
        std::uint32_t from = 0;
        for (; next != rows.end() && *next < run.row + run.count; ++next) {
            runs.push_back({run.first + from, *next - run.row - from, 0});
            from = *next - run.row + 1;
        }
        runs.push_back({run.first + from, run.count - from, 0});
    }
    assign(runs);
}

void ChildList::assign(const std::vector<Run>& runs)
{
    m_runs.clear();
    m_size = 0;
    for (const Run& run : runs) {
        if (run.count == 0)
            continue;
        if (!m_runs.empty() && m_runs.back().first + m_runs.back().count == run.first)
            m_runs.back().count += run.count;
        else
            m_runs.push_back({run.first, run.count, m_size});
        m_size += run.count;
    }
    m_runsById.resize(m_runs.size());
    std::iota(m_runsById.begin(), m_runsById.end(), 0U);
    const auto byId = [this](std::uint32_t a, std::uint32_t b) { return m_runs[a].first < m_runs[b].first; };
    if (!std::is_sorted(m_runsById.begin(), m_runsById.end(), byId))
        std::sort(m_runsById.begin(), m_runsById.end(), byId);
}

} // namespace sw

#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace sw {

/// Entries that come in batches of any size, as a few sorted arrays that each must be searched.
/// A short array is merged with one of about its length, so adding takes logarithmic time on average.
template <typename Entry>
class SortedRuns {
public:
    void add(std::vector<Entry> run)
    {
        if (run.empty())
            return;
        if (!std::is_sorted(run.begin(), run.end()))
            std::sort(run.begin(), run.end());
        while (!m_runs.empty() && m_runs.back().size() <= 2 * run.size()) {
            std::vector<Entry> merged(m_runs.back().size() + run.size());
            std::merge(m_runs.back().begin(), m_runs.back().end(), run.begin(), run.end(), merged.begin());
            run = std::move(merged);
            m_runs.pop_back();
        }
        m_runs.push_back(std::move(run));
    }

    std::span<const std::vector<Entry>> runs() const { return m_runs; }

private:
    std::vector<std::vector<Entry>> m_runs;
};

} // namespace sw

#pragma once

#include "serialization/tree/segment.h"

namespace sw {

/// The children of an edited branch, as runs of adjacent ids: an edit to a million rows stays small,
/// and both directions of lookup are a binary search.
class ChildList {
public:
    ChildList(NodeId first, std::uint32_t count);

    std::uint32_t size() const { return m_size; }
    NodeId at(std::uint32_t row) const;
    std::optional<std::uint32_t> rowOf(NodeId id) const;

    void insert(std::uint32_t row, NodeId id);
    /// `rows` is sorted and has no repeats.
    void remove(std::span<const std::uint32_t> rows);

private:
    struct Run {
        NodeId first;
        std::uint32_t count, row;
    };

    std::size_t runAt(std::uint32_t row) const;
    void assign(const std::vector<Run>& runs);

    std::vector<Run> m_runs;
    std::vector<std::uint32_t> m_runsById;
    std::uint32_t m_size = 0;
};

} // namespace sw

#pragma once

#include "serialization/tree/id_map.h"

namespace sw {

/// The children of an edited branch, as a B-tree of runs of adjacent ids. An edit to a million rows stays
/// small, a copy takes constant time, and all else takes logarithmic time.
class ChildList {
public:
    ChildList(NodeId first, std::uint32_t count);

    std::uint32_t size() const { return m_top.count; }
    NodeId at(std::uint32_t row) const;
    std::optional<std::uint32_t> rowOf(NodeId id) const;

    void insert(std::uint32_t row, NodeId id);
    /// `rows` is sorted and has no repeats.
    void remove(std::span<const std::uint32_t> rows);

private:
    struct Page;
    using PagePtr = std::shared_ptr<Page>;
    /// A run of ids, or else a page and its number.
    struct Part {
        std::uint32_t first, count;
        PagePtr page{};
    };
    struct Page {
        std::vector<Part> parts;
    };

    void change(std::uint32_t row, NodeId added);
    void changeIn(Part& holder, std::uint32_t row, NodeId added);
    void changeRun(Part& holder, std::size_t at, std::uint32_t offset, NodeId added);
    Part splitOff(Part& full);
    void noteHome(const Part& part, const Part& holder);
    const Page& pageNumbered(std::uint32_t number, std::uint32_t& firstRow) const;

    Part m_top;
    std::uint32_t m_pageCount = 1;
    // The number of the page that holds each run and each page. Both are empty while there is one page.
    IdMap<std::uint32_t> m_runHomes, m_pageHomes;
};

} // namespace sw

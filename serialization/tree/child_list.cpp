#include "serialization/tree/child_list.h"

#include <algorithm>

namespace sw {
namespace {

constexpr std::size_t mostPartsInPage = 32;

} // namespace

ChildList::ChildList(NodeId first, std::uint32_t count)
    : m_top{0, count, std::make_shared<Page>()}
{
    if (count > 0)
        m_top.page->parts.push_back({first, count});
}

NodeId ChildList::at(std::uint32_t row) const
{
    const Part* part = &m_top;
    while (part->page) {
        for (part = part->page->parts.data(); row >= part->count; ++part)
            row -= part->count;
    }
    return part->first + row;
}

/// Adds the rows before that page to `firstRow`.
const ChildList::Page& ChildList::pageNumbered(std::uint32_t number, std::uint32_t& firstRow) const
{
    if (number == m_top.first)
        return *m_top.page;
    const Part* part = pageNumbered(*m_pageHomes.find(number), firstRow).parts.data();
    for (; part->first != number; ++part)
        firstRow += part->count;
    return *part->page;
}

std::optional<std::uint32_t> ChildList::rowOf(NodeId id) const
{
    const std::uint32_t* home = m_pageCount == 1 ? &m_top.first : m_runHomes.findAtOrBefore(id);
    if (home == nullptr)
        return std::nullopt;
    std::uint32_t row = 0;
    for (const Part& run : pageNumbered(*home, row).parts) {
        if (id - run.first < run.count)
            return row + (id - run.first);
        row += run.count;
    }
    return std::nullopt;
}

void ChildList::insert(std::uint32_t row, NodeId id)
{
    change(row, id);
}

void ChildList::remove(std::span<const std::uint32_t> rows)
{
    for (auto row = rows.rbegin(); row != rows.rend(); ++row)
        change(*row, noNode);
}

/// Puts `added` at this row, or with noNode removes the row.
void ChildList::change(std::uint32_t row, NodeId added)
{
    changeIn(m_top, row, added);
    if (m_top.page->parts.size() <= mostPartsInPage)
        return;
    const bool isFirstSplit = m_pageCount == 1;
    Part top{m_pageCount++, m_top.count, std::make_shared<Page>()};
    for (std::size_t at = 0; isFirstSplit && at < m_top.page->parts.size(); ++at)
        noteHome(m_top.page->parts[at], m_top);
    const Part second = splitOff(m_top);
    top.page->parts = {m_top, second};
    for (const Part& part : top.page->parts)
        noteHome(part, top);
    m_top = std::move(top);
}

void ChildList::changeIn(Part& holder, std::uint32_t row, NodeId added)
{
    makeUnsharedAs<Page>(holder.page);
    std::vector<Part>& parts = holder.page->parts;
    const bool adds = added != noNode;
    holder.count = adds ? holder.count + 1 : holder.count - 1;
    // What is added between two parts goes to the first, whose run it may continue.
    std::size_t at = 0;
    for (; at < parts.size() && row >= parts[at].count + (adds ? 1 : 0); ++at)
        row -= parts[at].count;
    if (parts.empty() || !parts[at].page)
        return changeRun(holder, at, row, added);
    changeIn(parts[at], row, added);
    if (parts[at].page->parts.size() > mostPartsInPage) {
        Part second = splitOff(parts[at]);
        noteHome(second, holder);
        parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(at) + 1, std::move(second));
    }
}

void ChildList::changeRun(Part& holder, std::size_t at, std::uint32_t offset, NodeId added)
{
    std::vector<Part>& runs = holder.page->parts;
    const Part old = runs.empty() ? Part{0, 0} : runs[at];
    if (old.count > 0 && offset == old.count && added == old.first + old.count) {
        ++runs[at].count;
        return;
    }
    auto place = runs.begin() + static_cast<std::ptrdiff_t>(at);
    if (offset > 0) {
        (place++)->count = offset;
    } else if (old.count > 0) {
        place = runs.erase(place);
        if (m_pageCount > 1)
            m_runHomes.erase(old.first);
    }
    const std::uint32_t restAt = added == noNode ? offset + 1 : offset;
    for (const Part& run : {Part{old.first + restAt, old.count - restAt}, Part{added, added != noNode}}) {
        if (run.count == 0)
            continue;
        place = runs.insert(place, run);
        if (m_pageCount > 1)
            noteHome(run, holder);
    }
}

/// Moves the second half of its parts to a new page.
ChildList::Part ChildList::splitOff(Part& full)
{
    std::vector<Part>& parts = full.page->parts;
    const auto middle = parts.begin() + std::ssize(parts) / 2;
    Part second{m_pageCount++, 0, std::make_shared<Page>()};
    second.page->parts.assign(middle, parts.end());
    parts.erase(middle, parts.end());
    for (const Part& part : second.page->parts) {
        second.count += part.count;
        noteHome(part, second);
    }
    full.count -= second.count;
    return second;
}

void ChildList::noteHome(const Part& part, const Part& holder)
{
    (part.page ? m_pageHomes : m_runHomes).assign(part.first, holder.first);
}

} // namespace sw

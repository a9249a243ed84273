#include "app/gui/diff/diff_branch.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

ChangeKind overallKind(const ChangeCounts& counts)
{
    const auto only = std::find_if(allChangeKinds.begin(), allChangeKinds.end(),
                                   [&](ChangeKind kind) { return counts.of(kind) == counts.total(); });
    return only == allChangeKinds.end() ? ChangeKind::Changed : *only;
}

} // namespace

void DiffModel::setExpanded(const QModelIndex& index, bool expanded)
{
    branchAt(index).expanded = expanded;
}

bool DiffModel::isExpanded(const QModelIndex& index) const
{
    const auto& branches = static_cast<Branch*>(index.internalPointer())->branches;
    const auto found = branches.find(index.row());
    return found != branches.end() && found->second->expanded;
}

QModelIndexList DiffModel::expandedRows() const
{
    QModelIndexList rows;
    for (std::vector<Branch*> open{m_root.get()}; !open.empty();) {
        Branch* parent = open.back();
        open.pop_back();
        for (const auto& [place, branch] : parent->branches) {
            if (branch->expanded) {
                rows << createIndex(place, 0, parent);
                open.push_back(branch.get());
            }
        }
    }
    return rows;
}

DiffModel::Overview DiffModel::overview() const
{
    Overview overview;
    addMarks(*m_root, overview);
    return overview;
}

void DiffModel::addMarks(const Branch& branch, Overview& overview) const
{
    int passed = 0;
    auto opened = branch.branches.begin();
    // Counts the lines above `place`, with those of the open rows among them.
    const auto advanceTo = [&](int place) {
        for (; opened != branch.branches.end() && opened->first < place; ++opened) {
            overview.lineCount += opened->first + 1 - std::exchange(passed, opened->first + 1);
            if (opened->second->expanded)
                addMarks(*opened->second, overview);
        }
        overview.lineCount += place - std::exchange(passed, place);
    };
    const auto mark = [&](const Pairing& pairing, int place) {
        advanceTo(place);
        const bool isOpen =
            opened != branch.branches.end() && opened->first == place && opened->second->expanded;
        if (m_filter.shows(pairing) && (!isOpen || pairing.isChange()))
            overview.marks.push_back({overview.lineCount, overallKind(m_filter.countsAt(pairing))});
    };
    for (std::size_t place = 0; place < branch.chosen.size(); ++place)
        mark(*branch.chosen[place], static_cast<int>(place));
    if (branch.chosen.empty() && branch.count != 0 && branch.row.hasAlignedChildren()) {
        for (const Pairing& child : branch.row.pairing->children)
            mark(child, static_cast<int>(child.line));
    }
    advanceTo(branch.count);
}

} // namespace sw

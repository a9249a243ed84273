#pragma once

#include "model/search/replace.h"

namespace sw {

struct SearchResults {
    SnapshotPtr snapshot{};
    std::vector<SearchHit> hits{};
    /// Set while replacing; then these are listed instead of the hits.
    std::optional<std::vector<Replacement>> replacements{};

    std::size_t count() const { return replacements ? replacements->size() : hits.size(); }
    NodeId nodeAt(std::size_t row) const { return replacements ? (*replacements)[row].leaf : hits[row].node; }
};

/// For a job. What a pasted path selects, or else what matches; with a `replacement`, its preview too.
Result<SearchResults> runSearch(const SnapshotPtr& snapshot, const SearchQuery& query,
                                const std::optional<std::string>& replacement, Progress& progress);

} // namespace sw

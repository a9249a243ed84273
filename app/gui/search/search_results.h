#pragma once

#include "model/search/keepers.h"
#include "model/search/replace.h"

namespace sw {

struct SearchResults {
    SnapshotPtr snapshot{};
    KeepersPtr keepers{};
    std::vector<SearchHit> hits{};
    /// Set while replacing; then these are listed instead of the hits.
    std::optional<std::vector<Replacement>> replacements{};

    std::size_t count() const { return replacements ? replacements->size() : hits.size(); }
    NodeId nodeAt(std::size_t row) const { return replacements ? (*replacements)[row].leaf : hits[row].node; }
};

/// For a job. What a pasted path selects, or else what matches; with a `replacement`, its preview too.
/// Only the whole text can be replaced, so then it is not split into words.
Result<SearchResults> runSearch(const SnapshotPtr& snapshot, const KeepersPtr& keepers,
                                const SearchQuery& query, const std::optional<std::string>& replacement,
                                Progress& progress);

} // namespace sw

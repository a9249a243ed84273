#pragma once

#include "model/document/snapshot.h"
#include "model/search/text_matcher.h"

namespace sw {

struct SearchQuery {
    TextPattern pattern;
    bool names = true;
    bool values = true; ///< Text, numbers, bools and GUIDs, as they are printed, and text among bytes.
    bool types = false;
    bool classes = false; ///< Finds the records of objects.
};

struct SearchHit {
    NodeId node = noNode;
    bool inValue = false; ///< Otherwise only its name, type or class matches.
};

/// In file order. It runs on all cores, and fails for a bad or too costly pattern, or a cancel.
Result<std::vector<SearchHit>> search(const Snapshot& snapshot, const SearchQuery& query,
                                      Progress* progress = nullptr);

} // namespace sw

#pragma once

#include "model/search/keepers.h"
#include "model/search/search.h"

namespace sw {

/// search(), where a text of several words also finds what matches one of them and lies among the rest:
/// in its path, its owner, or the other values of its element. The best hits come first: the whole text,
/// then numbers and flags by their name. A text in double quotes, or an expression, is not split.
Result<std::vector<SearchHit>> searchWords(const Snapshot& snapshot, const SearchQuery& query,
                                           const Keepers& keepers, Progress* progress = nullptr);

/// The innermost element of a list that is or holds `node`, within its object; else a null node.
Node elementHolding(const Snapshot& snapshot, const Node& node);

} // namespace sw

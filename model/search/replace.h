#pragma once

#include "model/edit/editor.h"
#include "model/search/search.h"

namespace sw {

struct Replacement {
    NodeId leaf = noNode;
    std::string text; ///< Its whole new value.
};

/// What replacing would make of each hit that is in a value that can be edited. Nothing is changed.
Result<std::vector<Replacement>> planReplacements(const Snapshot& snapshot, std::span<const SearchHit> hits,
                                                  const TextPattern& pattern, std::string_view replacement,
                                                  Progress* progress = nullptr);

/// Warns of the references that no longer find their object, because only one of the two was changed.
Status applyReplacements(Editor& editor, std::span<const Replacement> replacements);

} // namespace sw

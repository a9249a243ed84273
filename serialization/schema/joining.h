#pragma once

#include "serialization/schema/facts.h"

namespace sw::schema {

/// Makes one whole of what several sources say: each type and tag once, from the best source that has it,
/// with the constructors folded into their types and the tags of the tag tables listed.
Facts joined(Facts facts);

/// For indexes that ignore case, as Unreal's names do.
struct FoldedHash {
    std::size_t operator()(std::string_view text) const;
};
struct FoldedEqual {
    bool operator()(std::string_view a, std::string_view b) const;
};

} // namespace sw::schema

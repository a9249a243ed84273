#pragma once

#include "model/merge/merge.h"

namespace sw {

/// A value within a conflict that is not the same in all three saves. Nodes are null where a save lacks them.
struct ConflictPart {
    std::string path; ///< From the conflict's own.
    Node base, ours, theirs;
};

/// Whether it is over more than a single value or a place.
bool hasParts(const Conflict& conflict);
/// The first `most` places where the three values differ.
std::vector<ConflictPart> partsOf(const Conflict& conflict, std::size_t most);

} // namespace sw

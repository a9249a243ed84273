#pragma once

#include "serialization/tree/segment.h"

#include <optional>
#include <string>
#include <vector>

namespace sw {

/// What is picked in the object tree, and shown in the property tree.
struct Subject {
    std::vector<NodeId> nodes{}; ///< One section, or any number of records.
    /// Narrows the root to the script statements that act on this.
    std::optional<std::string> statements{};

    /// Whether only some rows of its first node show.
    bool isNarrowed() const { return statements || nodes.size() > 1; }
    bool operator==(const Subject&) const = default;
};

} // namespace sw

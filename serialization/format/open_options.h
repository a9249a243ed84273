#pragma once

#include "serialization/archive/progress.h"
#include "serialization/archive/read_limits.h"

#include <memory>
#include <span>

namespace sw {

namespace layout {
class Layout;
}
namespace schema {
class Schema;
}

struct ByteRange {
    std::uint32_t begin, end;
};

/// One step that opening took: a container, or the format.
struct RouteStep {
    std::size_t row;        ///< Of the table in formats.cpp.
    std::size_t offset = 0; ///< See Unpacked::offset.
    bool keptBody = false;  ///< The format left the body undecoded, and so must the verification.
};

struct OpenOptions {
    Limits limits{};
    std::shared_ptr<const layout::Layout> layout{}; ///< The game's own description of its bytes.
    Progress* progress = nullptr;
    /// For verifying a save: sorted parts of the payload that were copied, and need not be decoded again.
    std::span<const ByteRange> copied{};
    /// For verifying a save: the Save::route to follow, in place of a search for the format.
    std::span<const RouteStep> route{};
    std::shared_ptr<const schema::Schema> schema{}; ///< What the game's project says about its types.
};

} // namespace sw

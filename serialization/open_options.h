#pragma once

#include "serialization/archive/progress.h"
#include "serialization/archive/read_limits.h"

#include <memory>

namespace sw {

namespace layout {
class Layout;
}

struct OpenOptions {
    Limits limits{};
    std::shared_ptr<const layout::Layout> layout{}; ///< The game's own description of its bytes.
    Progress* progress = nullptr;
};

} // namespace sw

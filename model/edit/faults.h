#pragma once

#include "serialization/archive/progress.h"
#include "serialization/value/engine_rules.h"

#include <functional>

namespace sw {

/// Reports what the engine does not allow in `top` and below it: the faults of values, and duplicate keys.
void forEachFault(const Node& top, const std::function<void(const Node&, Fault)>& report,
                  const Progress* progress = nullptr);

} // namespace sw

#pragma once

#include <cstddef>
#include <functional>

namespace sw {

/// Calls `work(0)` .. `work(count - 1)` on all cores and waits. An exception is rethrown here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace sw

#pragma once

#include <cstddef>
#include <functional>

/// The one thread pool. Whoever waits for work also does it, so nesting needs no further threads.
namespace sw {

/// For every thread that walks a tree. The default of 512 KiB on macOS is too small for deep ones.
inline constexpr unsigned workerStackBytes = 16U << 20;

/// Calls `work(0)` .. `work(count - 1)` on all cores and waits. An exception is rethrown here.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

/// Starts `work`, and returns the call that waits for it. That call must be made.
[[nodiscard]] std::function<void()> startInBackground(const std::function<void()>& work);

} // namespace sw

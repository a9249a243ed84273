#include "serialization/archive/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace sw {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t item = next++; item < count; item = next++)
            work(item);
    };
    const std::size_t threads = std::min<std::size_t>(count, std::thread::hardware_concurrency());
    std::vector<std::future<void>> workers;
    // Allowing `deferred` lets the work go on where no thread can be started.
    for (std::size_t started = 1; started < threads; ++started)
        workers.push_back(std::async(std::launch::async | std::launch::deferred, drain));
    drain();
    for (std::future<void>& worker : workers)
        worker.get();
}

} // namespace sw

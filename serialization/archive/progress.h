#pragma once

#include "serialization/archive/result.h"

#include <atomic>
#include <cstdint>

namespace sw {

/// Shared between a long job, which reports to it, and a thread that polls and may cancel it.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled.load(std::memory_order_relaxed); }

    void report(std::uint64_t done, std::uint64_t total)
    {
        m_permille.store(total == 0 ? 0 : static_cast<int>(done * 1000 / total), std::memory_order_relaxed);
    }
    /// Of the job's current step.
    int permille() const { return m_permille.load(std::memory_order_relaxed); }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<int> m_permille = 0;
};

inline bool isCancelled(const Progress* progress)
{
    return progress != nullptr && progress->cancelled();
}

inline Error cancelledError()
{
    return {Core::tr("cancelled").as(ErrorCode::Cancelled)};
}

} // namespace sw

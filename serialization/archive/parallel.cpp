#include "serialization/archive/parallel.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>

#ifdef _WIN32
#include <process.h>
#else
#include <pthread.h>
#endif

namespace sw {
namespace {

struct Batch {
    std::function<void(std::size_t)> work;
    std::size_t count = 0;
    std::atomic<std::size_t> next = 0;
    std::size_t finished = 0; ///< This and `failure` are guarded by the pool's mutex.
    std::exception_ptr failure;
};

class Pool {
public:
    const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());

    /// Never destroyed, because its workers wait in it until the program ends.
    static Pool& instance()
    {
        static Pool& pool = (new Pool)->startWorkers();
        return pool;
    }

    std::shared_ptr<Batch> start(std::size_t count, std::function<void(std::size_t)> work,
                                 std::size_t helpers)
    {
        auto batch = std::make_shared<Batch>();
        batch->work = std::move(work);
        batch->count = count;
        const std::lock_guard lock(m_mutex);
        m_offers.insert(m_offers.end(), helpers, batch);
        for (; helpers > 0; --helpers)
            m_offered.notify_one();
        return batch;
    }

    void finish(const std::shared_ptr<Batch>& batch)
    {
        drain(*batch);
        std::unique_lock lock(m_mutex);
        std::erase(m_offers, batch);
        m_finished.wait(lock, [&] { return batch->finished == batch->count; });
        if (batch->failure)
            std::rethrow_exception(std::exchange(batch->failure, nullptr));
    }

private:
    /// std::thread cannot be given a stack size. If no thread starts, the callers do all the work.
    Pool& startWorkers()
    {
#ifndef _WIN32
        // A forked process has none of the workers, and must not wait for a lock that one of them held.
        pthread_atfork(nullptr, nullptr, [] { new (&instance()) Pool; });
#endif
        for (std::size_t started = 0; started < cores; ++started) {
#ifdef _WIN32
            constexpr unsigned onlyReserveStack = 0x10000; // STACK_SIZE_PARAM_IS_A_RESERVATION
            _beginthreadex(nullptr, workerStackBytes, serve<unsigned>, this, onlyReserveStack, nullptr);
#else
            pthread_attr_t attributes;
            pthread_attr_init(&attributes);
            pthread_attr_setstacksize(&attributes, workerStackBytes);
            pthread_t thread{};
            pthread_create(&thread, &attributes, serve<void*>, this);
            pthread_attr_destroy(&attributes);
#endif
        }
        return *this;
    }

    template <typename ThreadResult>
    [[noreturn]] static ThreadResult serve(void* self)
    {
        for (Pool& pool = *static_cast<Pool*>(self);;) {
            std::unique_lock lock(pool.m_mutex);
            pool.m_offered.wait(lock, [&] { return !pool.m_offers.empty(); });
            const std::shared_ptr<Batch> batch = std::move(pool.m_offers.front());
            pool.m_offers.pop_front();
            lock.unlock();
            pool.drain(*batch);
        }
    }

    void drain(Batch& batch)
    {
        std::size_t done = 0;
        for (std::size_t item = batch.next++; item < batch.count; item = batch.next++, ++done) {
            try {
                batch.work(item);
            } catch (...) {
                const std::lock_guard lock(m_mutex);
                batch.failure = std::current_exception();
            }
        }
        const std::lock_guard lock(m_mutex);
        batch.finished += done;
        m_finished.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable m_offered, m_finished;
    std::deque<std::shared_ptr<Batch>> m_offers; ///< A batch is here once for each worker that may join it.
};

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    if (count == 1)
        work(0);
    if (count <= 1)
        return;
    Pool& pool = Pool::instance();
    pool.finish(pool.start(count, std::cref(work), std::min(count, pool.cores) - 1));
}

std::function<void()> startInBackground(const std::function<void()>& work)
{
    const std::shared_ptr<Batch> batch = Pool::instance().start(
        1, [work](std::size_t) { work(); }, 1);
    return [batch] { Pool::instance().finish(batch); };
}

} // namespace sw

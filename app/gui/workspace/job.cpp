#include "app/gui/workspace/job.h"

#include "serialization/archive/parallel.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMetaMethod>
#include <QSemaphore>
#include <QThreadPool>
#include <atomic>
#include <utility>

namespace sw {
namespace {

std::atomic<int> unfinishedRuns = 0;
/// Counted on both sides of each hand-over between threads, because TSan cannot see Qt's own locks.
std::atomic<unsigned> handOvers = 0;

QThreadPool& jobPool()
{
    static QThreadPool* const pool = [] {
        static QThreadPool threads;
        threads.setMaxThreadCount(16); // More than the cores, so that a long job never holds up an edit.
        threads.setStackSize(workerStackBytes);
        qAddPostRoutine([] { threads.waitForDone(); });
        return &threads;
    }();
    return *pool;
}

/// Unlike QRunnable::create(), it keeps no copy of its work, so only the worker drops what that holds.
class PoolTask final : public QRunnable {
public:
    static void start(std::function<void()> work)
    {
        auto* task = new PoolTask;
        task->m_work = std::move(work);
        ++handOvers;
        jobPool().start(task);
    }

    void run() override
    {
        ++handOvers;
        std::exchange(m_work, nullptr)();
    }

private:
    std::function<void()> m_work;
};

} // namespace

struct Job::Run {
    Progress progress;
    QSemaphore finished;
    QString failure;
    Job* owner = nullptr; ///< Used on the GUI thread only; null once the result is not wanted.
};

Job::Job(QObject* parent, OnCancel onCancel)
    : QObject(parent)
    , m_onCancel(onCancel)
{
}

Job::~Job()
{
    abandon();
}

void Job::run(std::function<void(Progress&)> work, std::function<void()> done)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_run->owner = this;
    m_done = std::move(done);
    ++unfinishedRuns;
    PoolTask::start([run = m_run, work = std::move(work)] {
        try {
            work(run->progress);
        } catch (const std::bad_alloc&) {
            run->failure = tr("There is not enough memory.");
        } catch (const std::exception& exception) {
            run->failure = tr("Internal error: %1").arg(QString::fromLocal8Bit(exception.what()));
        }
        ++handOvers;
        run->finished.release();
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [run] {
                ++handOvers;
                --unfinishedRuns;
                if (run->owner != nullptr)
                    run->owner->deliver();
            },
            Qt::QueuedConnection);
    });
    emit runningChanged(true);
}

void Job::finishIfQuick(int milliseconds)
{
    if (m_run && m_run->finished.tryAcquire(1, milliseconds))
        deliver();
}

void Job::finishIfQuick()
{
    constexpr int frameMilliseconds = 14;
    static std::optional<QDeadlineTimer> frame; // From the first wait in a turn of the event loop.
    if (!frame) {
        frame.emplace(frameMilliseconds, Qt::PreciseTimer);
        QMetaObject::invokeMethod(
            QCoreApplication::instance(), [] { frame.reset(); }, Qt::QueuedConnection);
    }
    finishIfQuick(static_cast<int>(frame->remainingTime()));
}

void Job::cancel()
{
    if (!m_run)
        return;
    m_run->progress.cancel();
    if (m_onCancel == OnCancel::Deliver)
        return;
    abandon();
    emit runningChanged(false);
    emit cancelled();
}

int Job::permille() const
{
    return m_run ? m_run->progress.permille() : 0;
}

bool Job::isFailureHeard() const
{
    return isSignalConnected(QMetaMethod::fromSignal(&Job::failed));
}

bool Job::anyRunning()
{
    return unfinishedRuns > 0;
}

void Job::release(std::shared_ptr<const void> garbage)
{
    PoolTask::start([garbage = std::move(garbage)]() mutable { garbage.reset(); });
}

void Job::abandon()
{
    if (!m_run)
        return;
    m_run->progress.cancel();
    m_run->owner = nullptr;
    m_run.reset();
    m_done = nullptr;
}

void Job::deliver()
{
    ++handOvers;
    const std::shared_ptr<Run> finished = std::exchange(m_run, nullptr);
    const std::function<void()> done = std::exchange(m_done, nullptr);
    finished->owner = nullptr;
    emit runningChanged(false);
    if (finished->failure.isEmpty())
        done();
    else
        emit failed(finished->failure);
}

} // namespace sw

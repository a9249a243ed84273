#pragma once

#include "serialization/archive/progress.h"

#include <QObject>

#include <functional>
#include <memory>
#include <optional>

namespace sw {

/// Runs one piece of work at a time off the GUI thread. Starting again, cancelling or destroying the job
/// drops the earlier result, so `done` never hears of stale work and may use the job's owner.
///
///     m_job.start([snapshot](Progress& progress) { return check(*snapshot, &progress); },
///                 [this](std::vector<Problem> problems) { show(std::move(problems)); });
class Job : public QObject {
    Q_OBJECT

public:
    enum class OnCancel : std::uint8_t {
        DropResult,
        Deliver, ///< For work with effects, such as saving, which may be past stopping.
    };

    explicit Job(QObject* parent = nullptr, OnCancel onCancel = OnCancel::DropResult);
    ~Job() override;

    /// `work(Progress&)` runs on another thread and may outlive the job: it captures by value, and reads
    /// a Snapshot. `done(result)` runs on the GUI thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work&, Progress&>;
        const auto outcome = std::make_shared<std::optional<Outcome>>();
        run([outcome,
             work = std::move(work)](Progress& progress) mutable { outcome->emplace(work(progress)); },
            [outcome, done = std::move(done)]() mutable { done(std::move(**outcome)); });
    }

    /// Delivers the result before returning if it comes this soon.
    void finishIfQuick(int milliseconds);
    /// The same within what is left of a frame, which all jobs share, so that quick work causes no flicker.
    void finishIfQuick();
    void cancel();
    bool isRunning() const { return m_run != nullptr; }
    int permille() const;
    /// Whether anything listens to failed().
    bool isFailureHeard() const;

    /// Whether the work of any job is under way or undelivered.
    static bool anyRunning();
    /// Lets go of something large, such as the last hold on a save, off the GUI thread.
    static void release(std::shared_ptr<const void> garbage);

signals:
    void runningChanged(bool running);
    /// The result was dropped by cancel().
    void cancelled();
    /// The work threw, most likely for want of memory, so `done` is not called.
    void failed(const QString& reason);

private:
    struct Run;

    void run(std::function<void(Progress&)> work, std::function<void()> done);
    void abandon();
    void deliver();

    OnCancel m_onCancel;
    std::shared_ptr<Run> m_run;
    std::function<void()> m_done;
};

} // namespace sw

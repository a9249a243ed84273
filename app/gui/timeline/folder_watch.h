#pragma once

#include "app/gui/workspace/job.h"
#include "model/history/recorder.h"

#include <QTimer>

namespace sw {

class Workspace;

/// Runs a Recorder off the GUI thread. The folder and the budget are remembered from run to run.
class FolderWatch : public QObject {
    Q_OBJECT

public:
    FolderWatch(const Workspace& workspace, QObject* parent);

    /// Takes up the folder of the last run, unless there is one already.
    void resume();
    void start(const QString& folder);
    void setPaused(bool paused);
    bool isPaused() const { return !m_timer.isActive(); }
    /// Empty until there is one.
    QString folder() const { return m_recorder ? m_recorder->folder() : QString(); }

    static qint64 budget();
    static void setBudget(qint64 bytes);

signals:
    void stateChanged();
    void versionsChanged(const std::vector<sw::Version>& versions);
    void failed(const sw::Error& error);

private:
    void open(const QString& folder, bool paused);
    void poll();

    const Workspace& m_workspace;
    std::shared_ptr<Recorder> m_recorder; ///< While the job runs, it is the job's.
    QTimer m_timer;
    Job m_job;
};

} // namespace sw

#pragma once

#include "app/gui/workspace/job.h"
#include "model/history/journal.h"

#include <QTimer>

namespace sw {

class Session;

/// Keeps a session's journal up with its edits. It is a child of that session.
class JournalKeeper : public QObject {
    Q_OBJECT

public:
    explicit JournalKeeper(Session& session);

    /// Carries on in the journal that the session's edits were recovered from.
    void adopt(std::shared_ptr<Journal> journal);
    /// The edits are saved, undone or given up.
    void discard();

private:
    void noteChange();
    void record();

    Session& m_session;
    std::shared_ptr<Journal> m_journal;
    std::weak_ptr<const Snapshot> m_recorded;
    std::weak_ptr<const Snapshot> m_recordedBase; ///< A save that ends after further edits changes only this.
    QTimer m_delay;
    Job m_job;
    bool m_hasWarned = false;
};

} // namespace sw

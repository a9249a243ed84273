#pragma once

#include "app/gui/workspace/job.h"
#include "model/document/save_file.h"

namespace sw {

class Session;
class Workspace;

/// Notices that an open file was rewritten, and offers to reload it and make the edits again.
/// It is a child of its session.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher(Workspace& workspace, Session& session);

private:
    void poll();
    void offerChoices();
    void withdrawOffer();
    void reloadAndReplay();

    Workspace& m_workspace;
    Session& m_session;
    Job m_looking;
    Job m_reading;
    FileStamp m_seen;
    /// What the banner is about, and whether there were edits then.
    std::optional<std::pair<FileStamp, bool>> m_offered;
};

} // namespace sw

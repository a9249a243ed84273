#pragma once

#include "app/gui/workspace/workspace.h"

namespace sw {

/// Writes one session to disk, with the questions that belong to that, and offers to salvage a damaged one.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Session& session, Workspace& workspace, QWidget* page);
    static Saver& of(const QWidget& page)
    {
        return *page.findChild<Saver*>(QString(), Qt::FindDirectChildrenOnly);
    }

    /// Each waits for the edits and the save that are under way.
    void save(Session::Done done = {});
    void saveAs(Session::Done done = {});
    bool isSaving() const { return m_job.isRunning(); }

signals:
    void saved(const sw::SavedFile& file);

private:
    void whenReady(const std::function<void()>& then);
    QString choosePath(const QString& title, const QString& suggestion) const;
    bool acceptsCautions();
    void write(const QString& path, const std::optional<FileStamp>& expected);
    void askAboutChangedFile();
    void fail(const QString& reason);
    void finish(bool succeeded);
    void showCondition();
    void salvage();

    Session& m_session;
    Workspace& m_workspace;
    Job m_job{nullptr, Job::OnCancel::Deliver};
    Session::Done m_done;
    bool m_cautioned = false;
};

} // namespace sw

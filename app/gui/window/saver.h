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
    void save(const Session::Done& done = {});
    void saveAs();
    /// From the first question to the outcome.
    bool isSaving() const { return m_isSaving; }
    /// Tells the outcome of the save that is under way.
    void whenSaved(Session::Done done);

signals:
    void saved(const sw::SavedFile& file);

private:
    /// Runs `steps`, which must end in finish(), once no edit and no other save is under way.
    void begin(const std::function<void()>& steps, const Session::Done& done);
    void writeElsewhere();
    QString choosePath(const QString& title, const QString& suggestion) const;
    bool acceptsCautions(const std::vector<Error>& all);
    void write(const QString& path, const std::optional<FileStamp>& expected);
    void writeSnapshot(const SnapshotPtr& snapshot, const QString& path,
                       const std::optional<FileStamp>& expected);
    void askAboutChangedFile();
    void fail(const QString& reason);
    void finish(bool succeeded);
    void showCondition();
    void showDamage();
    void salvage();

    Session& m_session;
    Workspace& m_workspace;
    Job m_job{nullptr, Job::OnCancel::Deliver};
    std::vector<Session::Done> m_listeners;
    bool m_isSaving = false;
    bool m_cautioned = false;
};

} // namespace sw

#pragma once

#include "app/gui/workspace/job.h"
#include "model/document/version_store.h"

namespace sw {

class Session;
class Workspace;

/// A time as lists of versions show it: the time of day, and the date unless it is today.
QString versionTime(const QDateTime& time);

/// What can be done with a kept version, be it a backup or part of a timeline. One for each window.
class VersionActions : public QObject {
    Q_OBJECT

public:
    static VersionActions& of(Workspace& workspace);

    /// As a new file beside its origin, so that saving can never alter the kept copy.
    void open(const Version& version, const QString& pathToReveal = {});
    void compare(const Version& before, const Version& after);
    void compareWithFile(const Version& version);
    void restore(const Version& version);
    /// Writes the session's save as it is now, edits included.
    void putInSlot(const Session& session, const QString& slot);
    /// Shows a banner for each slot that holds a test save.
    void remindOfLentSlots();

signals:
    /// The file or its backups are different now.
    void fileChanged(const QString& path);

private:
    explicit VersionActions(Workspace& workspace);

    void replace(const QString& path, const QString& progressText, std::function<Status(Progress&)> work,
                 std::function<void()> then);
    void remindOf(const Version& own);
    void showFailure(const Error& error);

    Workspace& m_workspace;
    Job m_reading;
    Job m_listing;
    QStringList m_lentSlots;
};

} // namespace sw

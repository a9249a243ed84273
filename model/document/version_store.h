#pragma once

#include "model/document/save_file.h"

#include <QStringList>

namespace sw {

/// A folder of the user's data that the window and the command line share, such as "backups".
QString dataFolder(const QString& name);
/// A name for the folder or file that holds what we keep about `path`.
QString storageKey(const QString& path);

/// A copy of a file as it once was.
struct Version {
    QString origin; ///< The file that it is a copy of.
    QString path;
    QDateTime time; ///< When it was kept. No two versions of a file have the same.
    qint64 size = 0;
    bool pinned = false;
    QString damage{}; ///< What was wrong with the file, where it was kept as a damaged one.
};

/// Plain copies of files, a folder for each origin. A copy is there whole or not at all, and any number of
/// threads and processes may share a store.
class VersionStore {
public:
    explicit VersionStore(QString root);

    const QString& root() const { return m_root; }
    /// Copies the file as it is now.
    Result<Version> keep(const QString& origin) const;
    Result<Version> keep(const QString& origin, ByteView bytes, const QDateTime& time,
                         const QString& damage = {}) const;

    /// Oldest first.
    std::vector<Version> versionsOf(const QString& origin) const;
    std::vector<Version> allVersions() const;

    /// A file has at most one pinned version, which trimming spares.
    Status pin(const Version& version) const;
    void unpin(const QString& origin) const;

    enum class Spare { NewestOfEachFile, NewestOfAll };
    /// Drops the oldest versions until the rest fit `budget` bytes. Returns whether it dropped any.
    bool trim(qint64 budget, Spare spare) const;

private:
    QString folderOf(const QString& origin) const;
    Result<Version> reserve(const QString& origin, QDateTime time) const;

    QString m_root;
};

} // namespace sw

#pragma once

#include "model/document/snapshot.h"

#include <QDateTime>
#include <QString>

/// Reading and writing saves on disk. These block, so the window calls them in a job.
namespace sw {

/// Enough about a file to tell that someone else has rewritten it since.
struct FileStamp {
    qint64 size = -1;
    QDateTime modified{};

    static FileStamp of(const QString& path);
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp&) const = default;
};

struct LoadSettings {
    OpenOptions options{};
    std::shared_ptr<const Profiles> profiles{};
};

struct LoadedFile {
    SnapshotPtr snapshot;
    QString path; ///< Absolute.
    FileStamp stamp;
};

/// Into memory, never mapped: a running game rewrites its files.
Result<Slice> readFile(const QString& path, const Limits& limits = {}, Progress* progress = nullptr);
Result<LoadedFile> loadFile(const QString& path, const LoadSettings& settings = {});

/// The old file or the new one is there at every moment. For reports and exports; saves use saveFile().
Status writeFile(const QString& path, ByteView bytes);

struct SaveSettings {
    WriteOptions options{};
    /// When set, the save is refused if the file is no longer this one. The window then asks, and retries
    /// without.
    std::optional<FileStamp> expected{};
};

struct SavedFile {
    FileStamp stamp;
    QString backupPath; ///< Empty when nothing was replaced.
};

/// Encodes and verifies, keeps a backup of what it replaces, and replaces atomically.
Result<SavedFile> saveFile(const Snapshot& snapshot, const QString& path, const SaveSettings& settings = {});

} // namespace sw

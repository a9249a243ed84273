#pragma once

#include "model/document/snapshot.h"

#include <QDateTime>
#include <QString>

#include <functional>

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

struct FileContents {
    Slice bytes;
    FileStamp stamp; ///< The same before and after the bytes were read.
};

/// Into memory, never mapped: a running game rewrites its files. A file that keeps changing is refused.
Result<FileContents> readStamped(const QString& path, const Limits& limits = {},
                                 Progress* progress = nullptr);
Result<Slice> readFile(const QString& path, const Limits& limits = {}, Progress* progress = nullptr);
Result<LoadedFile> loadFile(const QString& path, const LoadSettings& settings = {});

/// The old file or the new one is there at every moment. For reports and exports; saves use saveFile().
Status writeFile(const QString& path, ByteView bytes);

/// What a save has just done. The file is the old one until `Replaced`.
enum class SaveStep { Encoded, Staged, BackedUp, Replaced };

struct SaveSettings {
    WriteOptions options{};
    /// When set, the save is refused if the file is no longer this one. The window then asks, and retries
    /// without.
    std::optional<FileStamp> expected{};
    std::function<void(SaveStep)> onStep{}; ///< Called on the thread that saves.
};

struct SavedFile {
    FileStamp stamp;
    QString backupPath; ///< Empty when nothing was replaced.
};

/// Encodes and verifies, keeps a backup of what it replaces, and replaces atomically.
Result<SavedFile> saveFile(const Snapshot& snapshot, const QString& path, const SaveSettings& settings = {});
/// The same for bytes that are a whole save already, such as a backup.
Result<SavedFile> replaceFile(const QString& path, ByteView bytes, const SaveSettings& settings = {});

/// Whether a save was refused because of SaveSettings::expected.
bool isChangedOnDisk(const Error& error);

} // namespace sw

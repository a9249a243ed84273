#pragma once

#include "model/document/snapshot.h"

#include <QDateTime>
#include <QString>

/// Reading saves from disk. These block, so the window calls them in a job.
namespace sw {

/// Enough about a file to tell that someone else has rewritten it since.
struct FileStamp {
    qint64 size = -1;
    QDateTime modified{};
    /// Where we read or wrote the file. Saving compares these too, since a quick rewrite can keep size and
    /// time.
    std::optional<Slice> contents{};

    static FileStamp of(const QString& path);
    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp& other) const { return size == other.size && modified == other.modified; }
};

struct LoadSettings {
    OpenOptions options{};
    std::shared_ptr<const Profiles> profiles{};
};

struct LoadedFile {
    SnapshotPtr snapshot;
    QString path; ///< Absolute, or `-` for standard input.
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
/// Whether the file has exactly these bytes now.
bool fileHolds(const QString& path, ByteView bytes);
Result<LoadedFile> loadFile(const QString& path, const LoadSettings& settings = {});

} // namespace sw

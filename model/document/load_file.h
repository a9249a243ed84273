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

} // namespace sw

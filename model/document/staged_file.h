#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/result.h"

#include <QSaveFile>

namespace sw {

/// The file that writing to `path` reaches: absolute, with symbolic links followed. It need not exist.
QString resolvedPath(const QString& path);

/// Whether `path` is a device or a pipe, which can be written to but not replaced.
bool isStream(const QString& path);
Status writeStream(const QString& path, ByteView bytes);

/// Replaces whatever is there in one step. For Savewright's own data; a path that the user chose goes to
/// saveFile() or writeFile().
Status writeOwnFile(const QString& path, ByteView bytes);

/// A file's next contents, written beside it. Until commit() the file is untouched, and dropping this
/// object leaves no trace.
class StagedFile {
public:
    explicit StagedFile(const QString& path);

    /// Refuses a folder, a read-only file, and a folder that is missing or read-only.
    Status open();
    Status write(ByteView bytes);
    /// Waits until the bytes are on the disk, so that commit() is one quick rename.
    Status flush();
    Status commit();

private:
    Error writeFailure() const;

    QString m_path;
    QSaveFile m_file;
};

} // namespace sw

#pragma once

#include "serialization/archive/progress.h"

#include <QLockFile>

namespace sw {

/// Keeps Savewright's other threads and processes from replacing a file, until it is destroyed.
/// It lies in the user's data, and the lock of a killed process is taken over.
class FileLock {
public:
    /// Locks with different `purpose`s do not exclude each other.
    explicit FileLock(const QString& path, const QString& purpose = QStringLiteral("write"));

    /// Waits for the holder, if there is one.
    Status acquire(const Progress* progress = nullptr);

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace sw

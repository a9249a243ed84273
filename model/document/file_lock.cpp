#include "model/document/file_lock.h"

#include "model/base/file_error.h"
#include "model/document/version_store.h"

#include <QDeadlineTimer>
#include <QThread>

namespace sw {
namespace {

constexpr int lockPatienceMilliseconds = 60'000;
constexpr unsigned long lockRetryMilliseconds = 10;

QString locksFolder()
{
    return dataFolder(QStringLiteral("locks"));
}

} // namespace

FileLock::FileLock(const QString& path, const QString& purpose)
    : m_path(path)
    , m_lock(locksFolder() + '/' + storageKey(path) + '.' + purpose)
{
    // For a holder that was killed before it wrote its id. The system protects a living holder's lock.
    m_lock.setStaleLockTime(5000);
}

Status FileLock::acquire(const Progress* progress)
{
    QDir().mkpath(locksFolder());
    const QDeadlineTimer deadline(lockPatienceMilliseconds);
    // Where no lock can be made, no backup can either, so no save will be replaced.
    while (!m_lock.tryLock(0) && m_lock.error() == QLockFile::LockFailedError) {
        if (isCancelled(progress))
            return cancelledError();
        if (deadline.hasExpired())
            return fileError(m_path,
                             Core::tr("another program is writing the file; try again when it has finished"));
        QThread::msleep(lockRetryMilliseconds);
    }
    return {};
}

} // namespace sw

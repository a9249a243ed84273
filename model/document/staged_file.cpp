#include "model/document/staged_file.h"

#include "model/base/file_error.h"

#include <QFileInfo>

#include <algorithm>
#include <cerrno>
#include <tuple>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#else
#include <QDeadlineTimer>
#include <QRegularExpression>
#include <QThread>
#include <io.h>
#include <qt_windows.h>
#endif

namespace sw {
namespace {

constexpr int longestLinkChain = 40;
constexpr std::size_t writeBlockSize = std::size_t{8} << 20;

#ifdef Q_OS_UNIX

/// QSaveFile keeps the mode, but the file would belong to whoever saved it. Not every user may prevent that.
void keepOwner(const QSaveFile& file)
{
    struct stat old {};
    if (::stat(QFile::encodeName(file.fileName()).constData(), &old) != 0)
        return;
    if (::fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid);
}

bool syncHandle(int handle)
{
    return ::fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
}

/// Makes a rename survive a power cut.
void syncFolderOf(const QString& path)
{
    const int folder = ::open(QFile::encodeName(QFileInfo(path).path()).constData(), O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return;
    ::fsync(folder);
    ::close(folder);
}

Status checkName(const QString&)
{
    return {};
}

Status awaitRelease(const QString&)
{
    return {};
}

#else

void keepOwner(const QSaveFile&) {}

bool syncHandle(int handle)
{
    return ::_commit(handle) == 0;
}

void syncFolderOf(const QString&) {}

/// Windows would write to a device, to a hidden stream of another file, or under another name.
Status checkName(const QString& path)
{
    static const QRegularExpression reserved(
        QStringLiteral(R"(^(CON|PRN|AUX|NUL|(COM|LPT)[1-9\xb9\xb2\xb3]) *(\.|$)|[<>:"|?*\x00-\x1f]|[. ]$)"),
        QRegularExpression::CaseInsensitiveOption);
    if (QFileInfo(path).fileName().contains(reserved))
        return Core::tr("Windows does not allow a file to have this name");
    return {};
}

bool isHeldOpen(const QString& path)
{
    const HANDLE file = ::CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), DELETE, 0, nullptr,
                                      OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return ::GetLastError() == ERROR_SHARING_VIOLATION;
    ::CloseHandle(file);
    return false;
}

/// Windows replaces no file that is open. A virus scanner or an indexer lets go within moments.
Status awaitRelease(const QString& path)
{
    const QDateTime written = QFileInfo(path).lastModified();
    for (const QDeadlineTimer deadline(3000); isHeldOpen(path); QThread::msleep(20)) {
        if (deadline.hasExpired())
            return Core::tr("another program has the file open; close it there, and save again");
    }
    if (QFileInfo(path).lastModified() != written)
        return Core::tr("another program is writing the file; try again when it has finished");
    return {};
}

#endif

/// Lets the disk work on one block while the next is copied.
void startWriteBack([[maybe_unused]] int handle)
{
#ifdef Q_OS_LINUX
    ::sync_file_range(handle, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

} // namespace

QString resolvedPath(const QString& path)
{
    QFileInfo info(path);
    if (const QString canonical = info.canonicalFilePath(); !canonical.isEmpty())
        return canonical;
    for (int link = 0; link < longestLinkChain && info.isSymbolicLink(); ++link)
        info = QFileInfo(info.symLinkTarget());
    const QString folder = QFileInfo(info.path()).canonicalFilePath();
    return folder.isEmpty() ? info.absoluteFilePath() : QDir(folder).filePath(info.fileName());
}

bool isStream(const QString& path)
{
    const QFileInfo info(path);
    return info.exists() && !info.isFile() && !info.isDir();
}

Status writeStream(const QString& path, ByteView bytes)
{
    QFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(asText(bytes).data(), size) != size || !file.flush())
        return fileError(path, Core::tr("cannot write the file: %1").arg(reasonOf(file)));
    return {};
}

Status writeOwnFile(const QString& path, ByteView bytes)
{
    StagedFile file(path);
    SW_TRY(file.open());
    SW_TRY(file.write(bytes));
    SW_TRY(file.flush());
    return file.commit();
}

StagedFile::StagedFile(const QString& path)
    : m_path(path)
    , m_file(resolvedPath(path))
{
}

Status StagedFile::open()
{
    const QFileInfo target(m_file.fileName());
    const QFileInfo folder(target.path());
    if (m_path.isEmpty())
        return Core::tr("the file name is empty");
    if (target.isDir())
        return fileError(m_path, Core::tr("this is a folder, not a file"));
    if (const Status allowed = checkName(m_path); !allowed)
        return fileError(m_path, allowed.error().message);
    if (target.isSymbolicLink())
        return fileError(m_path, Core::tr("the symbolic link leads in a circle"));
    if (target.exists() && !target.isWritable())
        return fileError(m_path, Core::tr("the file is read-only"));
    if (!folder.isDir())
        return fileError(m_path, Core::tr("the folder %1 does not exist").arg(shownPath(folder.filePath())));
    if (m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        keepOwner(m_file);
        return {};
    }
    if (!folder.isWritable())
        return fileError(m_path, Core::tr("the folder %1 is read-only").arg(shownPath(folder.filePath())));
    return writeFailure();
}

Status StagedFile::write(ByteView bytes)
{
    while (!bytes.empty()) {
        const auto size = static_cast<qint64>(std::min(bytes.size(), writeBlockSize));
        // After a short write, the next one fails and gives the reason.
        const qint64 written = m_file.write(asText(bytes).data(), size);
        if (written <= 0)
            return writeFailure();
        startWriteBack(m_file.handle());
        bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
    return {};
}

Status StagedFile::flush()
{
    if (!m_file.flush())
        return writeFailure();
    // A network or a full disk may report a failed write only now, and QSaveFile would ignore it.
    if (!syncHandle(m_file.handle()))
        return fileError(m_path,
                         Core::tr("cannot write the file: %1").arg(toStdString(qt_error_string(errno))));
    return {};
}

Status StagedFile::commit()
{
    if (const Status released = awaitRelease(m_file.fileName()); !released)
        return fileError(m_path, released.error().message);
    if (!m_file.commit())
        return writeFailure();
    syncFolderOf(m_file.fileName());
    return {};
}

Error StagedFile::writeFailure() const
{
    return fileError(m_path, Core::tr("cannot write the file: %1").arg(reasonOf(m_file)));
}

} // namespace sw

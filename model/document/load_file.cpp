#include "model/document/load_file.h"

#include "model/base/file_error.h"
#include "model/base/folder.h"
#include "model/base/standard_input.h"
#include "serialization/archive/parallel.h"

#include <QFile>
#include <QFileInfo>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <utility>

namespace sw {
namespace {

constexpr qint64 readBlockSize = qint64{4} << 20;
constexpr qint64 smallestReadPart = qint64{8} << 20;
constexpr int readAttempts = 4;
constexpr unsigned long readRetryMilliseconds = 50;

Error unreadable(const QFile& file)
{
    return fileError(file.fileName(), Core::tr("cannot read the file: %1").arg(reasonOf(file)));
}

Error tooLargeToRead(const QString& path, const Limits& limits)
{
    return fileError(path,
                     Core::tr("the file is larger than the limit of %1 bytes")
                         .arg(limits.payloadBytes)
                         .as(ErrorCode::OverLimit));
}

/// A pipe has no size and can be read only once.
Result<Slice> readStream(const QString& path, const Limits& limits, Progress* progress)
{
    QFile file(path);
    const Result<bool> isOpen = openForReading(file, QIODevice::ReadOnly | QIODevice::Unbuffered);
    SW_TRY(isOpen);
    if (!*isOpen)
        return unreadable(file);
    Bytes bytes;
    while (!isCancelled(progress)) {
        const QByteArray block = file.read(qint64{1} << 16);
        if (file.error() != QFileDevice::NoError)
            return unreadable(file);
        if (block.isEmpty())
            return Slice(std::move(bytes));
        append(bytes, asBytes({block.constData(), static_cast<std::size_t>(block.size())}));
        if (bytes.size() > limits.payloadBytes)
            return tooLargeToRead(path, limits);
    }
    return cancelledError();
}

/// Copying out of the system's cache is bound by page faults, which cores take in parallel.
class PartReader {
public:
    PartReader(QString path, qint64 size, Progress* progress)
        : m_path(std::move(path))
        , m_size(size)
        , m_bytes(static_cast<std::size_t>(size))
        , m_progress(progress)
    {
    }

    Result<Slice> readAll() &&
    {
        const qint64 count = std::clamp<qint64>(m_size / smallestReadPart, 1, QThread::idealThreadCount());
        std::vector<Status> outcomes(static_cast<std::size_t>(count));
        parallelFor(outcomes.size(), [&](std::size_t index) {
            const auto part = static_cast<qint64>(index);
            outcomes[index] = readPart(m_size * part / count, m_size * (part + 1) / count);
        });
        for (const Status& outcome : outcomes)
            SW_TRY(outcome);
        return Slice(std::move(m_bytes));
    }

private:
    Status readPart(qint64 at, qint64 end)
    {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || !file.seek(at))
            return unreadable(file);
        while (at < end) {
            if (isCancelled(m_progress))
                return cancelledError();
            const qint64 got =
                file.read(reinterpret_cast<char*>(m_bytes.data()) + at, std::min(readBlockSize, end - at));
            if (got < 0)
                return unreadable(file);
            if (got == 0)
                return fileError(m_path, Core::tr("the file ends before its stated size"));
            at += got;
            if (m_progress)
                m_progress->report(m_done += static_cast<std::uint64_t>(got), m_bytes.size());
        }
        return {};
    }

    QString m_path;
    qint64 m_size;
    Bytes m_bytes;
    Progress* m_progress;
    std::atomic<std::uint64_t> m_done = 0;
};

} // namespace

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return {};
    return {info.size(), info.lastModified()};
}

Result<FileContents> readStamped(const QString& path, const Limits& limits, Progress* progress)
{
    const QFileInfo info(path);
    if (isStandardInput(path) || (info.exists() && !info.isFile() && !info.isDir())) {
        auto bytes = readStream(path, limits, progress);
        SW_TRY(bytes);
        return FileContents{*std::move(bytes), {}};
    }
    if (!info.exists())
        return whyMissing(path);
    if (info.isDir()) {
        SW_TRY(listFolder(path));
        return fileError(path, Core::tr("this is a folder, not a file"));
    }
    for (int attempt = 0; attempt < readAttempts; ++attempt) {
        const FileStamp stamp = FileStamp::of(path);
        if (stamp.size > static_cast<qint64>(limits.payloadBytes))
            return tooLargeToRead(path, limits);
        auto bytes = PartReader(path, std::max<qint64>(stamp.size, 0), progress).readAll();
        if (isCancelled(progress) || FileStamp::of(path) == stamp) {
            SW_TRY(bytes);
            return FileContents{*bytes, {stamp.size, stamp.modified, *bytes}};
        }
        QThread::msleep(readRetryMilliseconds);
    }
    return fileError(path, Core::tr("another program is writing the file; try again when it has finished"));
}

Result<Slice> readFile(const QString& path, const Limits& limits, Progress* progress)
{
    auto contents = readStamped(path, limits, progress);
    SW_TRY(contents);
    return std::move(contents->bytes);
}

bool fileHolds(const QString& path, ByteView bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) || file.size() != std::ssize(bytes))
        return false;
    Bytes block(std::size_t{256} << 10);
    while (!bytes.empty()) {
        const std::size_t wanted = std::min(block.size(), bytes.size());
        const qint64 got = file.read(reinterpret_cast<char*>(block.data()), static_cast<qint64>(wanted));
        if (std::cmp_not_equal(got, wanted) || !sameBytes(ByteView(block).first(wanted), bytes.first(wanted)))
            return false;
        bytes = bytes.subspan(wanted);
    }
    return true;
}

Result<LoadedFile> loadFile(const QString& path, const LoadSettings& settings)
{
    const auto contents = readStamped(path, settings.options.limits, settings.options.progress);
    SW_TRY(contents);
    auto save = openSave(contents->bytes, settings.options);
    if (!save)
        return inFile(path, save.error());
    return LoadedFile{Snapshot::of(*std::move(save), settings.profiles),
                      isStandardInput(path) ? path : QFileInfo(path).absoluteFilePath(), contents->stamp};
}

} // namespace sw

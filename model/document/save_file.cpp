#include "model/document/save_file.h"

#include "model/base/file_error.h"
#include "model/document/backups.h"
#include "model/document/file_lock.h"
#include "model/document/staged_file.h"
#include "serialization/archive/parallel.h"

#include <QFile>

namespace sw {
namespace {

constexpr int backupAttempts = 3;

/// A backup that is made while the save is encoded, and withdrawn unless the save goes through.
class PendingBackup {
public:
    PendingBackup(const QString& path, bool isWanted)
        : m_stamp(FileStamp::of(path))
    {
        if (isWanted && m_stamp.exists())
            m_awaitCopy = startInBackground([this, path] { m_copy = backupStore().keep(path); });
    }
    Q_DISABLE_COPY_MOVE(PendingBackup)
    ~PendingBackup()
    {
        if (wait() && m_version)
            QFile::remove(m_version->path);
    }

    /// Of the file that was copied.
    const FileStamp& stamp() const { return m_stamp; }

    Status wait()
    {
        if (!m_awaitCopy)
            return {};
        std::exchange(m_awaitCopy, nullptr)();
        SW_TRY(m_copy);
        m_version = *m_copy;
        return {};
    }

    /// The backup's path.
    QString confirm()
    {
        const std::optional<Version> version = std::exchange(m_version, std::nullopt);
        if (!version)
            return {};
        trimBackups(*version);
        return version->path;
    }

private:
    FileStamp m_stamp;
    std::function<void()> m_awaitCopy;
    Result<Version> m_copy = Message();
    std::optional<Version> m_version;
};

/// The steps of one save, in the order that keeps a whole file in place throughout.
class Replacement {
public:
    Replacement(const QString& path, const SaveSettings& settings)
        : m_path(path)
        , m_settings(settings)
        , m_lock(path)
        , m_staged(path)
    {
    }

    /// Whatever can be refused before the work of encoding.
    Status begin()
    {
        if (isStream(m_path))
            return {};
        SW_TRY(m_lock.acquire(m_settings.options.progress));
        SW_TRY(m_staged.open());
        SW_TRY(checkExpected(FileStamp::of(m_path)));
        m_backup.emplace(m_path, m_settings.keepsBackup);
        return {};
    }

    Result<SavedFile> finish(ByteView bytes)
    {
        if (!m_backup) {
            SW_TRY(writeStream(m_path, bytes));
            return SavedFile{};
        }
        report(SaveStep::Encoded);
        SW_TRY(m_staged.write(bytes));
        report(SaveStep::Staged);
        SW_TRY(m_staged.flush());
        SW_TRY(awaitBackupOfCurrentFile());
        if (isCancelled(m_settings.options.progress))
            return cancelledError();
        SW_TRY(m_staged.commit());
        const FileStamp stamp = FileStamp::of(m_path);
        report(SaveStep::Replaced);
        return SavedFile{stamp, m_backup->confirm()};
    }

private:
    void report(SaveStep step) const
    {
        if (m_settings.onStep)
            m_settings.onStep(step);
    }

    Status checkExpected(const FileStamp& found) const
    {
        if (m_settings.expected && *m_settings.expected != found)
            return fileError(m_path,
                             Core::tr("another program has changed the file since it was read")
                                 .as(ErrorCode::ChangedOnDisk));
        return {};
    }

    /// What the game wrote meanwhile is either refused or backed up too.
    Status awaitBackupOfCurrentFile()
    {
        for (int attempt = 0; attempt < backupAttempts; ++attempt) {
            const Status copied = m_backup->wait();
            report(SaveStep::BackedUp);
            const bool hasKnownBytes = !m_settings.expected || !m_settings.expected->contents
                || fileHolds(m_path, m_settings.expected->contents->view);
            const FileStamp found = FileStamp::of(m_path);
            SW_TRY(checkExpected(hasKnownBytes ? found : FileStamp()));
            if (found != m_backup->stamp()) {
                m_backup.emplace(m_path, m_settings.keepsBackup);
                continue;
            }
            if (copied)
                return {};
            return fileError(m_path,
                             Core::tr("not saved, because no backup could be made in %1: %2")
                                 .arg(shownPath(backupStore().root()))
                                 .arg(copied.error().message));
        }
        return fileError(m_path,
                         Core::tr("another program is writing the file; try again when it has finished"));
    }

    const QString& m_path;
    const SaveSettings& m_settings;
    FileLock m_lock;
    StagedFile m_staged;
    std::optional<PendingBackup> m_backup;
};

} // namespace

Result<SavedFile> saveFile(const Snapshot& snapshot, const QString& path, const SaveSettings& settings)
{
    Replacement replacement(path, settings);
    SW_TRY(replacement.begin());
    const auto bytes = writeSave(snapshot.save(), snapshot.tree(), settings.options);
    if (!bytes)
        return inFile(settings.source.isEmpty() ? path : settings.source, bytes.error());
    Result<SavedFile> saved = replacement.finish(bytes->view);
    if (saved && saved->stamp.exists())
        saved->stamp.contents = *bytes;
    return saved;
}

Result<SavedFile> replaceFile(const QString& path, ByteView bytes, const SaveSettings& settings)
{
    Replacement replacement(path, settings);
    SW_TRY(replacement.begin());
    return replacement.finish(bytes);
}

bool isChangedOnDisk(const Error& error)
{
    return error.code() == ErrorCode::ChangedOnDisk;
}

} // namespace sw

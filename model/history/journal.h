#pragma once

#include "model/document/save_file.h"

#include <QLockFile>

namespace sw {

/// The unsaved edits of one open save, kept on disk in case the program dies: a copy of the save as it was
/// read, since the game may rewrite the file, and a scenario that makes the edits again.
/// A journal is locked while this object lives, so only those of dead programs are offered back.
class Journal {
public:
    struct Entry {
        QString path;
        FileStamp stamp; ///< Of the file when it was read.
        QDateTime time;
        std::string edits{};
        bool copyHasEdits = false; ///< The copy is not what the file held, but has edits of its own.
    };

    struct Abandoned {
        std::shared_ptr<Journal> journal;
        Result<Entry> entry;
    };

    /// Nothing is on disk until the first record().
    static std::shared_ptr<Journal> create();
    static std::vector<Abandoned> takeAbandoned();

    explicit Journal(QString folder);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// It blocks. `savedHasEdits` says that `saved` already differs from what the file held.
    Status record(const LoadedFile& saved, const SnapshotPtr& current, bool savedHasEdits,
                  Progress* progress = nullptr);
    /// The copy, under the path and stamp of the file that it was made from. It blocks.
    Result<LoadedFile> loadCopy(const Entry& entry, const LoadSettings& settings);
    /// Takes effect at once, even during record() on another thread. The files go with this object.
    void discard();

private:
    Result<Entry> read();
    Result<QString> keepCopyOf(const Snapshot& snapshot, Progress* progress);

    QString m_folder;
    QLockFile m_lock;
    std::atomic<bool> m_discarded = false;
    std::mutex m_writing;
    QString m_copyName;                         ///< What the entry on disk refers to.
    std::optional<Stamp> m_copiedTree{};        ///< What that copy holds,
    std::weak_ptr<const Bytes> m_copiedOpening; ///< and of which opening.
};

} // namespace sw

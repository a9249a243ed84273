#pragma once

#include "model/document/load_file.h"
#include "model/document/output_file.h"

#include <functional>

/// Writing saves to disk. These block, so the window calls them in a job.
namespace sw {

/// What a save has just done. The file is the old one until `Replaced`.
enum class SaveStep { Encoded, Staged, BackedUp, Replaced };

struct SaveSettings {
    WriteOptions options{};
    /// When set, the save is refused if the file is no longer this one. The window then asks, and retries
    /// without.
    std::optional<FileStamp> expected{};
    std::function<void(SaveStep)> onStep{}; ///< Called on the thread that saves.
    QString source{};        ///< The file that errors about the contents name, where it is not the target.
    bool keepsBackup = true; ///< False only for another tool's temporary file.
};

struct SavedFile {
    FileStamp stamp;
    QString backupPath; ///< Empty when nothing was replaced.
};

/// Encodes and verifies, keeps a backup of what it replaces, and replaces atomically, under a FileLock.
Result<SavedFile> saveFile(const Snapshot& snapshot, const QString& path, const SaveSettings& settings = {});
/// The same for bytes that are a whole save already, such as a backup.
Result<SavedFile> replaceFile(const QString& path, ByteView bytes, const SaveSettings& settings = {});

/// Whether a save was refused because of SaveSettings::expected.
bool isChangedOnDisk(const Error& error);

} // namespace sw

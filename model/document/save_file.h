#pragma once

#include "model/document/load_file.h"

#include <functional>

/// Writing saves to disk. These block, so the window calls them in a job.
namespace sw {

/// The old file or the new one is there at every moment. For reports and exports; saves use saveFile().
Status writeFile(const QString& path, ByteView bytes);

/// What a save has just done. The file is the old one until `Replaced`.
enum class SaveStep { Encoded, Staged, BackedUp, Replaced };

struct SaveSettings {
    WriteOptions options{};
    /// When set, the save is refused if the file is no longer this one. The window then asks, and retries
    /// without.
    std::optional<FileStamp> expected{};
    std::function<void(SaveStep)> onStep{}; ///< Called on the thread that saves.
    QString source{}; ///< The file that errors about the contents name, where it is not the target.
};

struct SavedFile {
    FileStamp stamp;
    QString backupPath; ///< Empty when nothing was replaced.
};

/// Encodes and verifies, keeps a backup of what it replaces, and replaces atomically.
Result<SavedFile> saveFile(const Snapshot& snapshot, const QString& path, const SaveSettings& settings = {});
/// The same for bytes that are a whole save already, such as a backup.
Result<SavedFile> replaceFile(const QString& path, ByteView bytes, const SaveSettings& settings = {});

/// Whether a save was refused because of SaveSettings::expected.
bool isChangedOnDisk(const Error& error);

} // namespace sw

#pragma once

#include "model/diff/selection.h"
#include "model/document/load_file.h"

/// Comparing the saves of two folders.
namespace sw {

struct FilePair {
    QString name;         ///< Relative to both folders.
    BySide<QString> path; ///< Empty on the side that lacks it.
};

/// Pairs the saves in and below two folders by name, and then names that differ only in case. It fails
/// where neither holds a save. For `skipped`, see savesUnder().
Result<std::vector<FilePair>> pairFolders(const BySide<QString>& folders, std::vector<Error>& skipped);

enum class FileState : std::uint8_t { Equal, Changed, Added, Removed, Unreadable };

/// `=`, `~`, `+`, `-` or `!`.
char signOf(FileState state);

struct FileComparison {
    FileState state = FileState::Equal;
    DiffPtr diff{}; ///< Null unless both were read.
    ChangeSelection selection{};
    /// Why it is unreadable; or, for an equal pair, that a path of the filter is in neither file.
    std::optional<Error> error{};

    /// `3 changed, 1 added`, `only in the first folder`.
    QString text() const;
};

FileComparison compareFiles(const FilePair& pair,
                            const std::function<Result<LoadedFile>(const QString&)>& load,
                            const DiffOptions& options, const ChangeFilter& filter = {});

} // namespace sw

#pragma once

#include "model/base/folder.h"
#include "model/document/save_file.h"

#include <QStringList>

namespace sw {

struct FoundFile {
    QString path;
    FileStamp stamp;
};

/// The files in `folder` and a few levels below it, oldest first. It stops at a few thousand, in case the
/// folder is a whole disk. That, and what cannot be listed or named, is added to `skipped`.
std::vector<FoundFile> filesUnder(const QString& folder, std::vector<Error>* skipped = nullptr);

struct SaveFolder {
    QString game;
    QString path;
    std::vector<FoundFile> saves; ///< Newest first.
    std::vector<Error> skipped{};
};

/// A project's `Saved/SaveGames`; any other folder is its own.
QString saveFolderOf(const QString& folder);

/// The folders that hold `<Project>/Saved/SaveGames` on this system, Steam's Proton prefixes included.
QStringList usualProjectRoots();

/// The save folders of the projects under `roots`, and those that the user `added`, which may also be
/// projects. The most recently played comes first.
std::vector<SaveFolder> findSaveFolders(const QStringList& roots, const QStringList& added = {});

} // namespace sw

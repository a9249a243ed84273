#include "model/base/folder.h"

#include "model/base/file_error.h"

#include <algorithm>
#include <filesystem>

namespace sw {

Result<QFileInfoList> listFolder(const QString& folder)
{
    QFileInfoList entries;
    std::error_code failure;
    for (std::filesystem::directory_iterator at(QDir(folder).filesystemPath(), failure), end;
         !failure && at != end; at.increment(failure)) {
        if (const QFileInfo entry(QDir(folder), QFileInfo(at->path()).fileName()); !entry.isHidden())
            entries << entry;
    }
    if (failure)
        return fileError(
            folder,
            Core::tr("cannot read the folder: %1").arg(toStdString(qt_error_string(failure.value()))));
    std::sort(entries.begin(), entries.end(),
              [](const QFileInfo& a, const QFileInfo& b) { return a.filePath() < b.filePath(); });
    return entries;
}

QStringList savesUnder(const QString& folder, std::vector<Error>& skipped)
{
    static const QStringList noSaves{"scenario", "txt", "md", "json", "xml", "html",   "csv",   "log",
                                     "png",      "jpg", "h",  "ini",  "vdf", "ignore", "layout"};
    const Result<QFileInfoList> entries = listFolder(folder);
    if (!entries)
        return {folder};
    QStringList found;
    for (const QFileInfo& entry : *entries) {
        if (entry.isDir() && !entry.isSymbolicLink())
            found += savesUnder(entry.filePath(), skipped);
        else if (entry.exists() && !entry.isFile())
            skipped.push_back(fileError(
                entry.filePath(),
                Core::tr("skipped: links to folders, pipes and devices are read only where they are named")));
        else if (!noSaves.contains(entry.suffix(), Qt::CaseInsensitive))
            found += entry.filePath();
    }
    return found;
}

Error whyMissing(const QString& path)
{
    if (path.contains(QChar::ReplacementCharacter))
        return fileError(path, Core::tr("the name is not UTF-8, so it cannot be opened; rename it"));
    if (QFileInfo(path).isSymbolicLink())
        return fileError(path, Core::tr("there is no such file; the symbolic link leads nowhere"));
    return fileError(path, Core::tr("there is no such file"));
}

bool isNamedLikeSave(const QString& path)
{
    static const QStringList suffixes{"sav", "save", "sbp", "savegame", "dat", "mis", "cs", "tscript"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

} // namespace sw

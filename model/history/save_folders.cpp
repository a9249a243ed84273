#include "model/history/save_folders.h"

#include "model/base/file_error.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <deque>

namespace sw {
namespace {

constexpr int deepestSubfolder = 3;
constexpr qsizetype mostListedEntries = 5000;
constexpr auto projectSaveFolder = "/Saved/SaveGames";

QStringList subfoldersOf(const QString& folder)
{
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        paths << folder + '/' + name;
    return paths;
}

QStringList steamLibraries(const QString& home)
{
    static const QRegularExpression pathEntry(R"re("path"\s+"([^"]+)")re");
    QStringList libraries;
    for (const char* steam :
         {"/.steam/steam", "/.local/share/Steam", "/.var/app/com.valvesoftware.Steam/data/Steam"}) {
        libraries << home + steam;
        QFile list(home + steam + "/steamapps/libraryfolders.vdf");
        if (!list.open(QIODevice::ReadOnly))
            continue;
        for (auto matches = pathEntry.globalMatch(QString::fromUtf8(list.readAll())); matches.hasNext();)
            libraries << matches.next().captured(1);
    }
    return libraries;
}

SaveFolder listSaveFolder(const QString& path)
{
    const QString project =
        path.endsWith(projectSaveFolder) ? path.chopped(qstrlen(projectSaveFolder)) : path;
    SaveFolder folder{QDir(project).dirName(), path, {}};
    folder.saves = filesUnder(path, &folder.skipped);
    std::erase_if(folder.saves, [](const FoundFile& file) { return !isNamedLikeSave(file.path); });
    std::reverse(folder.saves.begin(), folder.saves.end());
    return folder;
}

QDateTime lastPlayed(const SaveFolder& folder)
{
    return folder.saves.empty() ? QDateTime::fromSecsSinceEpoch(0) : folder.saves.front().stamp.modified;
}

} // namespace

std::vector<FoundFile> filesUnder(const QString& folder, std::vector<Error>* skipped)
{
    const auto skip = [skipped](const Error& why) {
        if (skipped != nullptr)
            skipped->push_back(why);
    };
    std::vector<FoundFile> files;
    std::deque<std::pair<QString, int>> pending{{folder, 0}};
    for (qsizetype listed = 0; !pending.empty() && listed < mostListedEntries; pending.pop_front()) {
        const auto [path, depth] = pending.front();
        const Result<QFileInfoList> entries = listFolder(path);
        // A game may remove a folder or a temporary file at any time.
        if (!entries && QFileInfo::exists(path))
            skip(entries.error());
        for (const QFileInfo& entry : entries ? *entries : QFileInfoList()) {
            ++listed;
            if (entry.isFile())
                files.push_back({entry.absoluteFilePath(), {entry.size(), entry.lastModified()}});
            else if (!entry.exists() && entry.fileName().contains(QChar::ReplacementCharacter))
                skip(whyMissing(entry.filePath()));
            else if (entry.isDir() && depth < deepestSubfolder && !entry.isSymbolicLink())
                pending.emplace_back(entry.filePath(), depth + 1);
        }
    }
    if (!pending.empty())
        skip(fileError(folder,
                       Core::tr("this holds more than %1 files, so not all of its folders are looked at")
                           .arg(mostListedEntries)));
    std::stable_sort(files.begin(), files.end(), [](const FoundFile& a, const FoundFile& b) {
        return a.stamp.modified < b.stamp.modified;
    });
    return files;
}

QString saveFolderOf(const QString& folder)
{
    return QFileInfo::exists(folder + projectSaveFolder) ? folder + projectSaveFolder : folder;
}

QStringList usualProjectRoots()
{
    const QString home = QDir::homePath();
    QStringList roots{QDir::fromNativeSeparators(qEnvironmentVariable("LOCALAPPDATA")),
                      qEnvironmentVariable("XDG_CONFIG_HOME", home + "/.config") + "/Epic",
                      home + "/.config/Epic", home + "/Library/Application Support/Epic"};
    for (const QString& library : steamLibraries(home)) {
        for (const QString& prefix : subfoldersOf(library + "/steamapps/compatdata"))
            roots << prefix + "/pfx/drive_c/users/steamuser/AppData/Local";
    }
    roots.removeIf([](const QString& root) { return !QFileInfo(root).isDir(); });
    return roots;
}

std::vector<SaveFolder> findSaveFolders(const QStringList& roots, const QStringList& added)
{
    std::vector<SaveFolder> folders;
    QSet<QString> seen{QString()}; // The canonical path of a folder that is not there.
    const auto visit = [&](const QString& path, bool evenIfEmpty) {
        const QString canonical = QFileInfo(path).canonicalFilePath();
        if (seen.contains(canonical))
            return;
        seen.insert(canonical);
        if (SaveFolder folder = listSaveFolder(path);
            evenIfEmpty || !folder.saves.empty() || !folder.skipped.empty())
            folders.push_back(std::move(folder));
    };
    for (const QString& path : added)
        visit(saveFolderOf(path), true);
    for (const QString& root : roots) {
        for (const QString& project : subfoldersOf(root))
            visit(project + projectSaveFolder, false);
    }
    std::stable_sort(folders.begin(), folders.end(),
                     [](const SaveFolder& a, const SaveFolder& b) { return lastPlayed(a) > lastPlayed(b); });
    return folders;
}

} // namespace sw

#include "model/diff/folder_diff.h"

#include "model/base/file_error.h"
#include "model/base/folder.h"
#include "model/diff/report.h"
#include "serialization/archive/parallel.h"

#include <QCoreApplication>

namespace sw {

Result<std::vector<FilePair>> pairFolders(const BySide<QString>& folders, std::vector<Error>& skipped)
{
    std::map<QString, FilePair> byName;
    for (const Side side : bothSides) {
        SW_TRY(listFolder(folders[side]));
        for (const QString& path : savesUnder(folders[side], skipped)) {
            const QString name = QDir(folders[side]).relativeFilePath(QFileInfo(path).absoluteFilePath());
            byName.try_emplace(name, FilePair{name, {}}).first->second.path[side] = path;
        }
    }
    if (byName.empty())
        return Core::tr("neither folder holds a save");
    std::vector<FilePair> pairs;
    std::map<QString, std::size_t> alone; // By name without its case, which Windows does not keep apart.
    for (const auto& [name, pair] : byName) {
        const bool isAlone = pair.path.before.isEmpty() || pair.path.after.isEmpty();
        const Side side = pair.path.before.isEmpty() ? Side::After : Side::Before;
        const std::size_t twin =
            isAlone ? alone.try_emplace(name.toCaseFolded(), pairs.size()).first->second : pairs.size();
        if (twin < pairs.size() && pairs[twin].path[side].isEmpty())
            pairs[twin].path[side] = pair.path[side];
        else
            pairs.push_back(pair);
    }
    return pairs;
}

char signOf(FileState state)
{
    return std::string_view("=~+-!")[static_cast<std::size_t>(state)];
}

QString FileComparison::text() const
{
    if (state == FileState::Added)
        return QCoreApplication::translate("FolderDiff", "only in the second folder");
    if (state == FileState::Removed)
        return QCoreApplication::translate("FolderDiff", "only in the first folder");
    return state == FileState::Unreadable && error ? describe(*error) : describe(countsOf(*diff, selection));
}

FileComparison compareFiles(const FilePair& pair,
                            const std::function<Result<LoadedFile>(const QString&)>& load,
                            const DiffOptions& options, const ChangeFilter& filter)
{
    if (pair.path.before.isEmpty() || pair.path.after.isEmpty())
        return {pair.path.before.isEmpty() ? FileState::Added : FileState::Removed};
    std::vector<Result<LoadedFile>> files(2, LoadedFile());
    parallelFor(2, [&](std::size_t at) { files[at] = load(pair.path[bothSides[at]]); });
    for (const Result<LoadedFile>& file : files) {
        if (!file)
            return {.state = FileState::Unreadable, .error = file.error()};
    }
    DiffOptions forReader = options;
    forReader.usesDefaults = true;
    const Result<DiffPtr> diff = Diff::compare(files[0]->snapshot, files[1]->snapshot, forReader);
    if (!diff)
        return {.state = FileState::Unreadable, .error = diff.error()};

    // The files of a slot hold different things, so each path need only be in some of them.
    ChangeFilter fitting = filter;
    std::optional<Error> noMatch;
    std::erase_if(fitting.only, [&](const Path& path) {
        const Result<std::vector<Node>> after = select(*files[1]->snapshot, path);
        if (after || select(*files[0]->snapshot, path))
            return false;
        noMatch = after.error();
        return true;
    });
    if (noMatch && fitting.only.empty())
        return {FileState::Equal, *diff, {}, noMatch};
    const Result<ChangeSelection> selection = selectChanges(**diff, fitting, options.progress);
    if (!selection)
        return {.state = FileState::Unreadable, .error = selection.error()};
    return {selection->empty() ? FileState::Equal : FileState::Changed, *diff, *selection};
}

} // namespace sw

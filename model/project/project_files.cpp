#include "model/project/project_files.h"

#include "model/base/file_error.h"
#include "serialization/archive/parallel.h"
#include "serialization/archive/unicode.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>
#include <set>

namespace sw {
namespace {

// Qt's own listing takes several times as long, and a project has tens of thousands of files.
namespace fs = std::filesystem;

/// A folder that is yet to be listed, and what its place makes of the files in it.
struct ProjectFolder {
    enum class Part : std::uint8_t { Top, Plugins, Content, Source, Config, TagConfig, Saves };

    Part part = Part::Top;
    std::string path{}; ///< Relative; it ends in a slash unless it is empty.
    std::string
        scope{}; ///< The package path of content, the module of sources, the plugin of a config folder.
    bool isLink = false;
};

struct FolderEntry {
    std::string name;
    fs::directory_entry entry;
    bool isFolder;
};

struct FolderContents {
    std::vector<ProjectFile> files;
    std::vector<ProjectFolder> folders;
    std::vector<std::string> roots;
    std::error_code failure;
};

bool hasEnding(std::string_view name, std::string_view ending)
{
    return name.size() > ending.size()
        && equalsIgnoringCase(name.substr(name.size() - ending.size()), ending);
}

fs::path systemPath(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

ProjectFile stampedFile(ProjectFile file, const fs::directory_entry& entry)
{
    // Reading the file will say what is wrong with it.
    std::error_code ignored;
    file.size = entry.file_size(ignored);
    file.modified = entry.last_write_time(ignored).time_since_epoch().count();
    return file;
}

/// Sorts the entries of one folder into the files that matter and the folders to go on with.
class FolderLister {
public:
    explicit FolderLister(ProjectFolder folder)
        : m_folder(std::move(folder))
    {
    }

    FolderContents list(const QString& top) &&
    {
        std::error_code& failure = m_found.failure;
        for (fs::directory_iterator at(systemPath(top + u'/' + toQString(m_folder.path)), failure);
             !failure && at != fs::directory_iterator(); at.increment(failure)) {
            std::error_code ignored;
            const std::u8string name = at->path().filename().u8string();
            const bool isFolder = at->is_directory(ignored);
            if (!name.starts_with(u8'.') && (isFolder || at->is_regular_file(ignored)))
                m_entries.push_back({std::string(name.begin(), name.end()), *at, isFolder});
        }
        std::vector<const FolderEntry*> sorted;
        sorted.reserve(m_entries.size());
        for (const FolderEntry& entry : m_entries)
            sorted.push_back(&entry);
        std::sort(sorted.begin(), sorted.end(),
                  [](const FolderEntry* a, const FolderEntry* b) { return a->name < b->name; });

        noticeMarkers();
        for (const FolderEntry* entry : sorted) {
            if (entry->isFolder)
                takeFolder(*entry);
            else
                takeFile(*entry);
        }
        return std::move(m_found);
    }

private:
    using Part = ProjectFolder::Part;

    std::string stemOfFileEndingIn(std::string_view ending) const
    {
        for (const FolderEntry& entry : m_entries) {
            if (!entry.isFolder && hasEnding(entry.name, ending))
                return entry.name.substr(0, entry.name.size() - ending.size());
        }
        return {};
    }

    /// A `.uplugin` makes its folder the top of a plugin, and a `.Build.cs` that of a module.
    void noticeMarkers()
    {
        if (m_folder.part == Part::Top || m_folder.part == Part::Plugins) {
            if (std::string plugin = stemOfFileEndingIn(".uplugin"); !plugin.empty())
                m_folder = {Part::Top, m_folder.path, std::move(plugin)};
        } else if (m_folder.part == Part::Source) {
            if (std::string module = stemOfFileEndingIn(".Build.cs"); !module.empty()) {
                m_found.roots.push_back("/Script/" + module);
                m_folder.scope = std::move(module);
            }
        }
    }

    void enter(const FolderEntry& entry, Part part, std::string scope)
    {
        std::error_code ignored;
        m_found.folders.push_back(
            {part, m_folder.path + entry.name + '/', std::move(scope), entry.entry.is_symlink(ignored)});
    }

    void takeFolder(const FolderEntry& entry)
    {
        const auto is = [&](std::string_view name) { return equalsIgnoringCase(entry.name, name); };
        const std::string& scope = m_folder.scope;
        switch (m_folder.part) {
        case Part::Top:
            if (is("Content"))
                enter(entry, Part::Content,
                      m_found.roots.emplace_back(scope.empty() ? "/Game" : '/' + scope));
            else if (is("Source"))
                enter(entry, Part::Source, {});
            else if (is("Config"))
                enter(entry, Part::Config, scope);
            else if (is("Plugins") || is("Mods"))
                enter(entry, Part::Plugins, {});
            break;
        case Part::Content:
            // These hold a file for each actor of a level, and no assets.
            if (!is("__ExternalActors__") && !is("__ExternalObjects__"))
                enter(entry, Part::Content, scope + '/' + entry.name);
            break;
        case Part::Source:
            enter(entry, Part::Source, scope.empty() ? entry.name : scope);
            break;
        case Part::Config:
            if (is("Tags"))
                enter(entry, Part::TagConfig, {});
            break;
        default:
            enter(entry, m_folder.part, {});
        }
    }

    /// People keep stray copies beside the files that the engine reads.
    bool isEngineConfig(std::string_view name) const
    {
        const std::string& plugin = m_folder.scope;
        return equalsIgnoringCase(name, "DefaultEngine.ini")
            || equalsIgnoringCase(name, "DefaultGameplayTags.ini")
            || (!plugin.empty()
                && (equalsIgnoringCase(name, "Default" + plugin + ".ini")
                    || equalsIgnoringCase(name, "Base" + plugin + ".ini")
                    || equalsIgnoringCase(name, "Engine.ini")));
    }

    void takeFile(const FolderEntry& entry)
    {
        using Kind = ProjectFile::Kind;
        const std::string& name = entry.name;
        const Part part = m_folder.part;
        const auto add = [&](Kind kind, std::string scope) {
            m_found.files.push_back(stampedFile({kind, m_folder.path + name, std::move(scope)}, entry.entry));
        };
        if (part == Part::Content && (hasEnding(name, ".uasset") || hasEnding(name, ".umap")))
            add(Kind::Package, m_folder.scope + '/' + name.substr(0, name.rfind('.')));
        else if (part == Part::Source && (hasEnding(name, ".h") || hasEnding(name, ".cpp")))
            add(Kind::Cpp, m_folder.scope);
        else if ((part == Part::Config && isEngineConfig(name))
                 || (part == Part::TagConfig && hasEnding(name, ".ini")))
            add(Kind::Config, {});
        else if (part == Part::Saves && (m_folder.path.empty() || hasEnding(name, ".sav")))
            add(Kind::Save, {});
    }

    ProjectFolder m_folder;
    std::vector<FolderEntry> m_entries;
    FolderContents m_found;
};

/// Lists one level of folders at a time, on all cores.
Status listFolders(ProjectListing& listing, Progress* progress)
{
    std::vector<ProjectFolder> level{
        {listing.isProject ? ProjectFolder::Part::Top : ProjectFolder::Part::Saves}};
    std::set<QString> linkedFolders; // Plugins are often linked in, and a link may lead back up.
    while (!level.empty()) {
        std::vector<FolderContents> found(level.size());
        parallelFor(level.size(), [&](std::size_t index) {
            if (!isCancelled(progress))
                found[index] = FolderLister(level[index]).list(listing.folder);
        });
        if (isCancelled(progress))
            return cancelledError();
        const auto fullPath = [&](const ProjectFolder& folder) {
            return listing.folder + u'/' + toQString(folder.path);
        };
        std::vector<ProjectFolder> next;
        for (std::size_t index = 0; index < level.size(); ++index) {
            FolderContents& contents = found[index];
            std::move(contents.files.begin(), contents.files.end(), std::back_inserter(listing.files));
            std::move(contents.roots.begin(), contents.roots.end(), std::back_inserter(listing.roots));
            if (contents.failure)
                listing.unlisted.push_back(fileError(
                    fullPath(level[index]), Core::tr("cannot be read: %1").arg(contents.failure.message())));
            for (ProjectFolder& folder : contents.folders) {
                if (!folder.isLink
                    || linkedFolders.insert(QFileInfo(fullPath(folder)).canonicalFilePath()).second)
                    next.push_back(std::move(folder));
            }
        }
        level = std::move(next);
    }
    if (!listing.unlisted.empty())
        listing.roots.clear();
    return {};
}

} // namespace

QString ProjectListing::pathOf(const ProjectFile& file) const
{
    return folder + u'/' + toQString(file.path);
}

std::size_t ProjectListing::fingerprint() const
{
    std::size_t hash = qHashMulti(0, roots.size(), unlisted.size());
    for (const ProjectFile& file : files)
        hash = qHashMulti(hash, qHashBits(file.path.data(), file.path.size()), file.size, file.modified);
    return hash;
}

Result<ProjectListing> listProject(const QString& path, Progress* progress)
{
    const QFileInfo given(path);
    if (!given.exists())
        return fileError(path, Core::tr("there is no such file or folder"));
    const QStringList descriptors{"*.uproject", "*.uplugin"};
    ProjectListing listing{
        .folder = QDir::cleanPath(given.isDir() ? given.absoluteFilePath() : given.absolutePath())};
    listing.isProject = given.isDir() ? !QDir(path).entryList(descriptors, QDir::Files).isEmpty()
                                      : QDir::match(descriptors, given.fileName());
    if (listing.isProject || given.isDir()) {
        SW_TRY(listFolders(listing, progress));
    } else {
        std::error_code ignored;
        listing.files.push_back(stampedFile({.path = toStdString(given.fileName())},
                                            fs::directory_entry(systemPath(path), ignored)));
    }
    return listing;
}

QString projectOfSave(const QString& savePath)
{
    for (QDir folder = QFileInfo(savePath).absoluteDir(); !folder.isRoot();) {
        const bool isSaved = folder.dirName().compare(u"Saved", Qt::CaseInsensitive) == 0;
        if (!folder.cdUp())
            break;
        if (const QStringList projects =
                isSaved ? folder.entryList({"*.uproject"}, QDir::Files) : QStringList();
            !projects.isEmpty())
            return folder.filePath(projects.front());
    }
    return {};
}

} // namespace sw

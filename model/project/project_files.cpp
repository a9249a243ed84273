#include "model/project/project_files.h"

#include "model/base/file_error.h"
#include "serialization/archive/parallel.h"
#include "serialization/archive/unicode.h"

#include <QFileInfo>

#include <algorithm>
#include <filesystem>
#include <set>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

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
#ifdef Q_OS_LINUX
    // The standard library would ask twice, which is a sixth of a warm load.
    struct stat status = {};
    ::stat(entry.path().c_str(), &status);
    file.size = static_cast<std::uint64_t>(status.st_size);
    file.modified = status.st_mtim.tv_sec * 1'000'000'000LL + status.st_mtim.tv_nsec;
#else
    std::error_code ignored;
    file.size = entry.file_size(ignored);
    file.modified = entry.last_write_time(ignored).time_since_epoch().count();
#endif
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
            const std::u8string spelled = at->path().filename().u8string();
            const std::string name(spelled.begin(), spelled.end());
            if (name.starts_with('.'))
                continue;
            if (at->is_directory(ignored))
                m_subfolders.emplace_back(name, at->is_symlink(ignored));
            else if (at->is_regular_file(ignored))
                takeFile(name, *at);
        }
        std::sort(m_found.files.begin(), m_found.files.end(),
                  [](const ProjectFile& a, const ProjectFile& b) { return a.path < b.path; });
        std::sort(m_subfolders.begin(), m_subfolders.end());

        // Only now is it known whether this folder begins a module or a plugin.
        for (ProjectFile& file : m_found.files) {
            if (file.kind == ProjectFile::Kind::Cpp)
                file.scope = m_folder.scope;
        }
        for (const auto& [name, isLink] : m_subfolders)
            takeFolder(name, isLink);
        return std::move(m_found);
    }

private:
    using Part = ProjectFolder::Part;

    void takeFolder(const std::string& name, bool isLink)
    {
        const auto is = [&](std::string_view wanted) { return equalsIgnoringCase(name, wanted); };
        const auto enter = [&](Part part, std::string inner) {
            m_found.folders.push_back({part, m_folder.path + name + '/', std::move(inner), isLink});
        };
        const std::string& scope = m_folder.scope;
        switch (m_folder.part) {
        case Part::Top:
            if (is("Content"))
                enter(Part::Content, m_found.roots.emplace_back(scope.empty() ? "/Game" : '/' + scope));
            else if (is("Source"))
                enter(Part::Source, {});
            else if (is("Config"))
                enter(Part::Config, scope);
            else if (is("Plugins") || is("Mods"))
                enter(Part::Plugins, {});
            break;
        case Part::Content:
            // These hold a file for each actor of a level, and no assets.
            if (!is("__ExternalActors__") && !is("__ExternalObjects__"))
                enter(Part::Content, scope + '/' + name);
            break;
        case Part::Source:
            enter(Part::Source, scope.empty() ? name : scope);
            break;
        case Part::Config:
            if (is("Tags"))
                enter(Part::TagConfig, {});
            break;
        default:
            enter(m_folder.part, {});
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

    void takeFile(const std::string& name, const fs::directory_entry& entry)
    {
        using Kind = ProjectFile::Kind;
        constexpr std::string_view moduleEnding = ".Build.cs";
        const Part part = m_folder.part;
        const auto stem = [&] { return name.substr(0, name.rfind('.')); };
        const auto add = [&](Kind kind, std::string scope = {}) {
            m_found.files.push_back(stampedFile({kind, m_folder.path + name, std::move(scope)}, entry));
        };
        if (part == Part::Content && (hasEnding(name, ".uasset") || hasEnding(name, ".umap"))) {
            add(Kind::Package, m_folder.scope + '/' + stem());
        } else if (part == Part::Source && (hasEnding(name, ".h") || hasEnding(name, ".cpp"))) {
            add(Kind::Cpp);
        } else if (part == Part::Source && hasEnding(name, moduleEnding)) {
            m_folder.scope = name.substr(0, name.size() - moduleEnding.size());
            m_found.roots.push_back("/Script/" + m_folder.scope);
        } else if ((part == Part::Top || part == Part::Plugins) && hasEnding(name, ".uplugin")) {
            m_folder.part = Part::Top;
            m_folder.scope = stem();
        } else if ((part == Part::Config && isEngineConfig(name))
                   || (part == Part::TagConfig && hasEnding(name, ".ini"))) {
            add(Kind::Config);
        } else if (part == Part::Saves && (m_folder.path.empty() || hasEnding(name, ".sav"))) {
            add(Kind::Save);
        }
    }

    ProjectFolder m_folder;
    std::vector<std::pair<std::string, bool>> m_subfolders; ///< Each name, and whether it is a link.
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
    const QDir own = QFileInfo(savePath).absoluteDir();
    if (const QStringList beside = own.entryList({"*.uproject"}, QDir::Files); !beside.isEmpty())
        return own.filePath(beside.front());
    for (QDir folder = own; !folder.isRoot();) {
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

#pragma once

#include "serialization/archive/progress.h"

#include <QString>

namespace sw {

/// One file that can tell about a game's types.
struct ProjectFile {
    enum class Kind : std::uint8_t {
        Package,
        Cpp,
        Config,
        Save,  ///< One of a folder's files, which may turn out to be no save.
        Named, ///< Given by the user: mappings, a schema file or a save.
    };

    Kind kind = Kind::Named;
    std::string path{};  ///< Relative to the listing's folder, with forward slashes.
    std::string scope{}; ///< A package's name, `/Game/Items/Sword`; for C++, the module.
    std::uint64_t size = 0;
    std::int64_t modified = 0; ///< In the file system's own ticks.
};

struct ProjectListing {
    QString folder{};                 ///< Absolute.
    bool isProject = false;           ///< An Unreal project or plugin, not saves or a single file.
    std::vector<ProjectFile> files{}; ///< In the same order every time.
    std::vector<std::string> roots{}; ///< Those that were listed whole; see schema::Facts::roots.
    std::vector<Error> unlisted{};    ///< The folders that could not be read.

    QString pathOf(const ProjectFile& file) const;
    /// Differs when a file comes, goes or changes.
    std::size_t fingerprint() const;
};

/// The files that a project's path stands for. It opens none of them. It fails only if there is no such path,
/// or on a cancel.
Result<ProjectListing> listProject(const QString& path, Progress* progress = nullptr);

/// The `.uproject` that lies beside this save or whose `Saved` folder holds it, or nothing.
QString projectOfSave(const QString& savePath);

} // namespace sw

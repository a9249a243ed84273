#pragma once

#include "serialization/archive/progress.h"
#include "serialization/schema/schema.h"

#include <QStringList>

/// Loading what is known of a game. These block, so the window calls them in a job.
namespace sw {

struct Project {
    QStringList paths{};
    schema::SchemaPtr schema{};
    /// The files and folders that could not be read, each with the reason. The rest was loaded without them.
    std::vector<Error> skipped{};
    /// Why one of the paths gave nothing at all. A save still opens, but a check against it would be hollow.
    std::optional<Error> unusable{};
    std::size_t fingerprint = 0; ///< Of the files' names, sizes and times.
};

/// Each path is a `.uproject` or a `.uplugin` or its folder, a `.usmap`, a schema file, a save or a folder of
/// saves. They combine with each other, with the engine's types, and with `more`, such as what open saves
/// teach. Only the files that changed since the last time are read. It fails only for a path that does not
/// exist, or on a cancel.
Result<Project> loadProject(const QStringList& paths, Progress* progress = nullptr, schema::Facts more = {});

/// Whether loading it again would find a file added, removed or changed. It only lists the files.
bool hasChanged(const Project& project, Progress* progress = nullptr);

} // namespace sw

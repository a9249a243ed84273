#pragma once

#include "model/project/project_files.h"
#include "serialization/schema/facts.h"

namespace sw {

struct FileFacts {
    std::optional<schema::Facts> facts{}; ///< Nothing if the file could not be read.
    std::vector<Error> skipped{};         ///< Why not, or the lines that were left out.
};

/// Reads one file of a listing, as little of it as will do. Any thread may call it.
FileFacts readFileFacts(const ProjectListing& listing, const ProjectFile& file);

/// The origin of what a project's or a folder's file says.
schema::Origin originOf(const ProjectFile& file);

/// The facts of a `.usmap` file, compressed or not.
Result<schema::Facts> readMappingsFile(ByteView bytes);

} // namespace sw

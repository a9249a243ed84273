#pragma once

#include "model/project/project_files.h"
#include "serialization/schema/facts.h"

namespace sw {

/// Reads one file of a listing, as little of it as will do. Any thread may call it.
Result<schema::Facts> readFileFacts(const ProjectListing& listing, const ProjectFile& file);

/// The origin of what a project's or a folder's file says.
schema::Origin originOf(const ProjectFile& file);

/// The facts of a `.usmap` file, compressed or not.
Result<schema::Facts> readMappingsFile(ByteView bytes);

} // namespace sw

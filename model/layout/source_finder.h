#pragma once

#include "serialization/cpp/source_file.h"

namespace sw {

/// Finds included files beside the file that includes them, and then in the Source and Plugins of the project
/// that this file lies in, or else of `projectFolder`. It lists a project once, so make one for each reading.
cpp::FindSource sourceFinder(const std::string& projectFolder);

} // namespace sw

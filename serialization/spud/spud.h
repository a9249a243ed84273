#pragma once

#include "serialization/format/format.h"

/// Steve's Persistent Unreal Data: chunks of levels and objects, whose types each level lists once.
namespace sw::spud {

/// A whole save, or the file of one level from the plugin's cache.
Reading read(const Slice& payload, const OpenOptions& options);

} // namespace sw::spud

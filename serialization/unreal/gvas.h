#pragma once

#include "serialization/format/format.h"

namespace sw::unreal {

/// What follows the header, where that holds no tags.
inline constexpr const char* bodyName = "@body";

/// A SaveGameToSlot file.
Reading readGvas(const Slice& payload, const OpenOptions& options);

} // namespace sw::unreal

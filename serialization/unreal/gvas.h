#pragma once

#include "serialization/format/format.h"

namespace sw::unreal {

/// A SaveGameToSlot file.
Reading readGvas(const Slice& payload, const OpenOptions& options);

} // namespace sw::unreal

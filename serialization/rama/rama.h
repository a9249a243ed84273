#pragma once

#include "serialization/format/format.h"

/// Rama Save System: a static object and actors, whose values have a name and an absolute end but no type.
namespace sw::rama {

Reading read(const Slice& payload, const OpenOptions& options);

} // namespace sw::rama

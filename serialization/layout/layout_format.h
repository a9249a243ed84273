#pragma once

#include "serialization/format/format.h"

namespace sw::layout {

/// Reads a whole payload through `options.layout`, if that is set.
Reading read(const Slice& payload, const OpenOptions& options);

/// Applies `options.layout`, which is set, to the opaque structs, byte arrays and enums of a tagged save.
Status refine(Decoded& decoded, const OpenOptions& options);

} // namespace sw::layout

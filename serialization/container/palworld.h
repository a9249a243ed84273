#pragma once

#include "serialization/container/container.h"

namespace sw {

/// Two lengths, `PlZ` and a type, then the image under zlib once or twice. `PlM` is Oodle, and is refused.
Unpacking unpackPalworld(const Slice& file, const OpenOptions& options);

} // namespace sw

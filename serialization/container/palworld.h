#pragma once

#include "serialization/container/container.h"

namespace sw {

/// Two lengths, `PlZ` and a type, then the image under zlib once or twice. `PlM` is the same under Oodle.
Unpacking unpackPalworld(const Slice& file, const OpenOptions& options);

} // namespace sw

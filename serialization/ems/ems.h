#pragma once

#include "serialization/container/container.h"
#include "serialization/format/format.h"

/// Easy Multi Save: the level, player and object files of a slot.
namespace sw::ems {

/// The third generation's header, byte array and hash. The header and the array's count lead the payload.
Unpacking unpack(const Slice& file, const OpenOptions& options);
/// What that container holds.
Reading read(const Slice& payload, const OpenOptions& options);
/// The second generation, whose header begins with the letters of a GVAS file.
Reading readBehindGvas(const Slice& payload, const OpenOptions& options);
/// The first generation, which is known only by its whole shape.
Reading readUnmarked(const Slice& payload, const OpenOptions& options);

} // namespace sw::ems

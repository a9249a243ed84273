#pragma once

#include "serialization/format/format.h"

namespace sw {

/// What undecoded bytes appear to be: Oodle, encrypted data, or nothing that we know.
Message describeUnknown(ByteView bytes);

/// Any payload, as one opaque node.
Result<Decoded> readUnknown(const Slice& payload, const OpenOptions& options);

} // namespace sw

#pragma once

#include "serialization/format/format.h"

namespace sw {

/// Its nested lengths and offsets would be broken by an edit to the properties inside it.
bool isSpud(ByteView bytes);
Reading readSpud(const Slice& payload, const OpenOptions& options);

/// What undecoded bytes appear to be: SPUD, Oodle, encrypted data, or nothing that we know.
Message describeUnknown(ByteView bytes);

/// Any payload, as one opaque node.
Result<Decoded> readUnknown(const Slice& payload, const OpenOptions& options);

} // namespace sw

#pragma once

#include "serialization/format/format.h"

namespace sw {

/// What undecoded bytes appear to be: Oodle, encrypted data, or nothing that we know.
Message describeUnknown(ByteView bytes);

/// Any payload, as one opaque node.
Result<Decoded> readUnknown(const Slice& payload, const OpenOptions& options);

/// A database, a picture or JSON as one opaque node, so that nothing inside it is taken for the save.
Reading readAnnounced(const Slice& payload, const OpenOptions& options);

} // namespace sw

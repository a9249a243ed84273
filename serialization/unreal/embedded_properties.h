#pragma once

#include "serialization/unreal/file_reading.h"

/// Unreal data behind bytes of a game's own, found with no description of them.
namespace sw {

/// Reads the rest of the payload if it holds a property list, or byte arrays of properties, among unknown
/// bytes; and closes the root. False, with nothing added, if it does not.
bool readEmbeddedProperties(unreal::FileReading& file, const unreal::Dialect& likely);

/// A GVAS image behind a header, a slot from before GVAS, or properties with no header at all.
Reading readWrapped(const Slice& payload, const OpenOptions& options);

} // namespace sw

#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/unreal/dialect.h"

/// Tells Unreal's data that breaks off from a game's own bytes. The bytes given run to the end of the
/// payload, and zeros there count as not written.
namespace sw::unreal {

/// Whether the bytes are the beginning of a tag or of `None`, and stop before its type is whole.
bool breaksOffInTag(ByteView bytes);

/// The dialect in which the bytes are a run of tags that breaks off before its `None`.
std::optional<Dialect> dialectOfBrokenList(ByteView bytes, const Dialect& likely);

/// Whether the bytes are the beginning of a usual GVAS header, and stop inside it.
bool breaksOffInGvasHeader(ByteView bytes);

/// Passes a name or path in ASCII, or as much of it as there is. False if the bytes are anything else.
bool passBrokenName(ByteView& bytes);

} // namespace sw::unreal

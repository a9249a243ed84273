#pragma once

#include "serialization/format/format.h"
#include "serialization/unreal/dialect.h"

namespace sw::unreal {

/// What UEnhancedInputUserSettings writes after its properties: a table of key profiles with the keys that
/// the player has changed, then each profile's own properties. Nothing for any other bytes.
Reading readInputSettings(const Slice& trailer, const Dialect& dialect, const OpenOptions& options);

} // namespace sw::unreal

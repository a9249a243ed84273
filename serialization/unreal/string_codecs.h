#pragma once

#include "serialization/archive/reader.h"
#include "serialization/tree/codec.h"
#include "serialization/unreal/dialect.h"

namespace sw::unreal {

/// A soft object path's two or three strings as the one that people know: `/Package.Asset:SubPath`.
const ValueCodec& softPathCodec(Dialect::SoftPaths form);
/// Fails for parts that one string could not give back exactly.
bool skipSoftPath(Reader& in, Dialect::SoftPaths form);

/// A 4-byte bool and, if it is true, an FString.
const ValueCodec& optionalStringCodec();

} // namespace sw::unreal

#pragma once

#include "serialization/format/format.h"

namespace sw::unreal {

/// The headerless world save of the well-known tutorial: GameID, Timestamp, and a record for each actor.
Reading readActorFile(const Slice& payload, const OpenOptions& options);

} // namespace sw::unreal

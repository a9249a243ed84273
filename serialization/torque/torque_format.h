#pragma once

#include "serialization/format/format.h"

namespace sw::torque {

/// Recognises TorqueScript by its content, and reads it.
Reading read(const Slice& payload, const OpenOptions& options);

} // namespace sw::torque

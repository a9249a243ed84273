#pragma once

#include "serialization/archive/bytes.h"

#include <array>

namespace sw::satisfactory {

/// RFC 1321. It is here because this layer has no Qt, and a crypto library would be needed for nothing else.
std::array<Byte, 16> md5(ByteView bytes);

} // namespace sw::satisfactory

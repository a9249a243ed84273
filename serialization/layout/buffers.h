#pragma once

#include "serialization/cpp/cursor.h"

#include <set>

namespace sw::layout {

/// The name of the bytes that this archive works on in memory; else empty.
std::string bufferUnder(const cpp::Variable& archive);

/// The buffers that a function fills or reads through one archive, and passes through another with `<<`.
std::set<std::string> nestedBuffersIn(cpp::Tokens body);

} // namespace sw::layout

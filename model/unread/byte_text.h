#pragma once

#include "serialization/archive/bytes.h"

#include <functional>

namespace sw {

/// Calls `test` for each stretch of `bytes` that reads as UTF-8 or UTF-16 text, until it returns true.
/// A single character of ASCII is no text.
bool anyTextIn(ByteView bytes, const std::function<bool(std::string_view)>& test);

} // namespace sw

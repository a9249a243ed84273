#pragma once

#include "serialization/layout/spelling.h"

namespace sw::layout {

/// The bytes of `value` as `field`. What the value leaves out is zero. `environment` receives its values, and
/// those of the fields outside it that hold its length.
Result<Bytes> encodeField(const Field& field, const Value& value, const Spelling& spelling,
                          Environment& environment);

} // namespace sw::layout

#pragma once

#include "serialization/layout/field_reader.h"

namespace sw::layout {

/// readField() under whichever guesses fit best, starting from those in `spelling`.
Result<Fit> readBestFit(const Field& field, const Slice& bytes, Spelling spelling, std::uint64_t& steps,
                        Progress* progress);

} // namespace sw::layout

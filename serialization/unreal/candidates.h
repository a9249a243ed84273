#pragma once

#include "serialization/unreal/forms.h"

namespace sw::unreal {

/// The readings of a tag's type, likeliest first: each element type that an old tag may have omitted, then
/// the same in neighbouring dialects, for games whose versions do not tell the truth or are not recorded.
/// `listFirst` is for a tag which says that its value is a property list.
std::vector<Candidate> candidatesFor(const TypeName& type, const Dialect& dialect, bool listFirst);

/// Whether `bytes` could be a value of a guessed fixed-size shape. It tells an IntVector from a Vector.
bool isPlausible(const Shape& shape, const Byte* bytes);

} // namespace sw::unreal

#pragma once

#include "serialization/unreal/property_reader.h"

namespace sw::unreal {

/// After an object's `None`: the flag that says it has no GUID.
inline constexpr std::size_t usualZeros = 4;

struct ObjectStart {
    Dialect dialect;
    std::uint32_t controlSize = 0; ///< The bytes before the first tag.
};

/// Whether an object's properties begin at `in` and are closed within its region, and in which dialect:
/// `likely`, or another tag style. `in` does not move.
std::optional<ObjectStart> findObjectStart(PropertyReader::Impl& reader, const Reader& in,
                                           const Dialect& likely);

} // namespace sw::unreal

#pragma once

#include "serialization/container/container.h"
#include "serialization/format/format.h"

/// Satisfactory's saves (.sav) and blueprints (.sbp).
namespace sw::satisfactory {

inline constexpr std::string_view containerName = "satisfactory";

/// The payload is the plain header followed by the inflated body. Packing refreshes the header's MD5.
Unpacking unpack(const Slice& file, const OpenOptions& options);
Reading read(const Slice& payload, const OpenOptions& options);

} // namespace sw::satisfactory

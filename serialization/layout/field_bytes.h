#pragma once

#include "serialization/archive/reader.h"
#include "serialization/layout/program.h"

/// The parts of a field that make no node. Bytes that do not fit make the reader fail.
namespace sw::layout {

/// `fixedSize` is 0 for a value whose size is in its bytes.
void skipLeaf(Reader& in, const Type& type, std::uint32_t fixedSize);
/// Of a sequence or a byte array; for one that runs to the end, the most that it can be.
std::uint32_t readLength(Reader& in, const Type& type, std::uint32_t smallestElement,
                         Environment& environment);
Message wrongMagic(const Datum& wanted, const Datum& found);

} // namespace sw::layout

#pragma once

#include "serialization/layout/program.h"

namespace sw::layout {

/// An enum that is stored as a number and shown by name. A number with no name is shown as it is.
std::shared_ptr<const ValueCodec> numberedEnumCodec(std::shared_ptr<const Enumeration> enumeration,
                                                    Primitive stored);

/// FArchive::SerializeIntPacked(): seven bits a byte, lowest first, above a bit that says more follow.
std::shared_ptr<const ValueCodec> packedIntCodec();

/// Bytes whose number is fixed by the layout.
const ValueCodec& fixedBytesCodec();

} // namespace sw::layout

#pragma once

#include "serialization/asset/package.h"

namespace sw::asset {

/// A Blueprint variable's type, which is the native struct `EdGraphPinType`. The result has it as its `type`,
/// and the classes that its references allow as the children `class` and `keyClass`.
Value readPinType(Package& package, Reader& in);

/// `Struct(Item(/Game/Item))`, for a property's kind and its struct or enum. `kind` alone for no object.
TypeName typeNaming(std::string kind, const Package& package, ObjectRef named);

} // namespace sw::asset

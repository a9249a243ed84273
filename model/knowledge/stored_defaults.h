#pragma once

#include "serialization/schema/schema.h"
#include "serialization/tree/tree.h"

/// The schema's defaults, as a save would hold them.
namespace sw {

/// With the types that tags give, so that it can be inserted.
Value asStored(const schema::Schema& schema, Value declared);

/// Whether the node has this value, which is its own default; nothing where a part of that is unknown.
std::optional<bool> equalsDefault(const Node& node, const Value& wanted);

} // namespace sw

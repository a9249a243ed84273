#pragma once

#include "serialization/schema/schema.h"

/// Exact defaults, ready to be encoded: each Value has its name and declared type, and a struct has those of
/// its saved members whose defaults are known. A text is its string, and a null reference is `None`.
/// A vector's numbers are doubles whatever the engine, so compare through the codec of the save's leaf.
namespace sw::schema {

/// The member's default in a new `owner`, with every override applied; nothing if it is unknown.
std::optional<Value> defaultOf(const Schema& schema, const Type& owner, const Member& member,
                               std::uint32_t arrayIndex = 0);
/// The same for a new element of this type.
std::optional<Value> defaultOf(const Schema& schema, const TypeName& type);

} // namespace sw::schema

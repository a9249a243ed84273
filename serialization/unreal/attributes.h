#pragma once

#include "serialization/tree/shape.h"

/// The keys of Shape::attributes that let a Value be written as it was read. Exports and scenarios store
/// them.
namespace sw::unreal::attribute {

inline constexpr const char* propertyGuid = "guid";
inline constexpr const char* native = "native";   ///< The tag says that the value is not a property list.
inline constexpr const char* tagged = "tagged";   ///< A property list, despite a native struct's name.
inline constexpr const char* listed = "listed";   ///< A Vector_NetQuantize that has just these members.
inline constexpr const char* dialect = "dialect"; ///< Of undecoded bytes, or of a byte array's properties.
inline constexpr const char* removed = "removed"; ///< The default keys that a set or map drops, for people.
inline constexpr const char* removedBytes = "removedBytes";
inline constexpr const char* object = "object";   ///< Holds properties, even when there are none.
inline constexpr const char* control = "control"; ///< The bytes before an object's properties, if unusual.
inline constexpr const char* zeros = "zeros";     ///< How many zero bytes follow its `None`, if not four.
inline constexpr const char* layout = "layout";   ///< Decoded by a layout, not by the engine's rules.
inline constexpr const char* lengthPrefix = "lengthPrefix";

inline const std::string* find(const Attributes& attributes, const char* key)
{
    const auto found = attributes.find(key);
    return found == attributes.end() ? nullptr : &found->second;
}

} // namespace sw::unreal::attribute

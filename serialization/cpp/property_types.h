#pragma once

#include "serialization/cpp/cursor.h"
#include "serialization/tree/type_name.h"

#include <map>

namespace sw::cpp {

struct PropertyType {
    TypeName type;
    std::string allowedClass{};
    std::string allowedKeyClass{};
};

/// Nothing for a type that cannot be a UPROPERTY. A name that is not among the file's own delegates and
/// enums, the `declared`, is judged by its prefix.
std::optional<PropertyType> propertyTypeOf(const TypeRef& type,
                                           const std::map<std::string, TypeName>& declared);

/// `Door` for `ADoor`, `UDoor` and `FDoor`.
std::string withoutTypePrefix(std::string_view cppName);

} // namespace sw::cpp

#pragma once

#include "serialization/archive/result.h"

#include <string>
#include <vector>

namespace sw {

/// A type and its parameters, in Unreal's words without the "Property" suffix:
/// `Int`, `Struct(Vector(/Script/CoreUObject))`, `Array(Name)`, `Map(Name,Enum(EColour))`.
struct TypeName {
    std::string name;
    std::vector<TypeName> parameters{};

    /// The inverse of text(). It also takes `Array<Int>` and `IntProperty`, as people type them.
    static Result<TypeName> parse(std::string_view text);
    static TypeName ofStruct(std::string_view structName);

    /// All of it, enough to make another value of this type.
    std::string text() const;
    /// What users are shown: `Int`, `Vector`, `Array<Name>`, `Map<Name, EColour>`.
    std::string label() const;
    /// An empty type when there is no such parameter.
    const TypeName& parameter(std::size_t index) const;

    bool operator==(const TypeName& other) const;
};

/// Array, Set, Map and Optional, whose parameters are property types.
bool isContainerType(std::string_view name);

} // namespace sw

#pragma once

#include "serialization/tree/basic_codecs.h"

/// The types that a layout may use without declaring them, by their names in C++.
namespace sw::layout {

/// The engine's structs and constants, as C++ that comes before every layout.
std::string_view engineSource();

std::optional<Primitive> primitiveNamed(std::string_view name);
/// The engine's struct of which this is the spelling with a fixed width: FVector for FVector3f. Else empty.
std::string anyWidthName(const std::string& name);
Role roleOfStruct(const std::string& name);
/// Whether `name` is a number, a string or a container, and so no struct of the game's.
bool isEngineValueType(const std::string& name);
bool isByteType(std::string_view name);
bool isSoftPathType(std::string_view name);
/// Delegates, handles and locks, which mean nothing once the game has ended.
bool isRunTimeType(std::string_view name);
/// For a type that `<<` writes as a tagged save does, its name there.
std::optional<TypeName> taggedValueType(const std::string& name);

} // namespace sw::layout

#pragma once

#include "serialization/unreal/wire.h"

/// The engine's types that are not property lists.
namespace sw::unreal {

std::optional<Wire> fixedStruct(std::string_view name, const Dialect& dialect);
/// `/Script/CoreUObject` or the like for one of the engine's native structs; else empty.
std::string_view packageOfStruct(std::string_view name);
bool isNetVector(std::string_view name);
/// Null unless `name` is a native struct of varying size.
NativeTransfer variableStruct(std::string_view name);
/// One override of a PerPlatform struct.
NativeTransfer platformValue(std::string_view valueType);

void transferKindedReference(Transfer& ar);
void transferNumberedReference(Transfer& ar);
void transferDelegate(Transfer& ar);
void transferMulticastDelegate(Transfer& ar);
void transferFieldPath(Transfer& ar);
void transferActorRecord(Transfer& ar);
void transferKeyProfile(Transfer& ar);
void transferKeyMapping(Transfer& ar);
void transferEngineVersion(Transfer& ar);
void transferNamedCustomVersion(Transfer& ar);

void transferText(Transfer& ar);
void transferFormatArgument(Transfer& ar);
void transferNamedArgument(Transfer& ar);
void transferArgumentData(Transfer& ar);

} // namespace sw::unreal

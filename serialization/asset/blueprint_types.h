#pragma once

#include "serialization/asset/package.h"
#include "serialization/schema/facts.h"

/// The types that designers make in the editor, each from its export.
namespace sw::asset {

Result<schema::Type> readBlueprintEnum(Package& package, const PackageObject& exported);
Result<schema::Type> readBlueprintStruct(Package& package, const PackageObject& exported);
/// From the generated class, its default object, and the Blueprint that made them.
Result<schema::Type> readBlueprintClass(Package& package, const PackageObject& exported);

} // namespace sw::asset

#pragma once

#include "serialization/asset/export_reader.h"

namespace sw::asset {

/// What a Blueprint class and a Blueprint struct both hold after their properties: the base and the members,
/// without defaults. `reader` is left after it.
void readCompiledStruct(Package& package, ExportReader& reader, schema::Type& type);

/// Takes what the engine's property flags say about saving.
void applyPropertyFlags(schema::Member& member, std::uint64_t flags);
/// Takes a display name, category, tooltip or limit, and ignores any other key.
void applyMetadata(schema::Member& member, std::string_view key, std::string value);

} // namespace sw::asset

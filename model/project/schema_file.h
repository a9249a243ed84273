#pragma once

#include "serialization/schema/facts.h"

/// A schema as JSON, for people without the project. docs/projects.md describes it.
namespace sw {

/// Sorted, with a line for each fact. It leaves out the engine's types, which every Savewright has, and line
/// numbers, which would change with each edit to a header.
std::string schemaFileText(const schema::Facts& facts);

/// `origin` is that of the facts which state none. Errors carry the line.
Result<schema::Facts> parseSchemaFile(std::string_view text,
                                      const schema::Origin& origin = {schema::Source::Config});

/// The engine's common classes, structs and enums, from `resources/schema`.
schema::Facts engineFacts();

} // namespace sw

#pragma once

#include "serialization/schema/facts.h"

namespace sw::cpp {

/// The reflected types, default constructors and native gameplay tags of one .h or .cpp file of `module`.
///
/// No other file is read, so the result can be cached. What is not understood is passed over: its type is
/// then incomplete, or its default unknown. It fails only for text that no compiler would take, such as an
/// open comment. Origins have their line, but no file.
Result<schema::Facts> readReflection(std::string_view source, std::string_view module);

} // namespace sw::cpp

#pragma once

#include "serialization/cpp/declarations.h"

namespace sw::cpp {

/// Adds what `tokens` declare to `out`, which must keep them. `builtIn` marks the structs as the engine's.
Status parseDeclarations(Tokens tokens, bool builtIn, Declarations& out);

} // namespace sw::cpp

#pragma once

#include "serialization/archive/result.h"

#include <QString>

/// Where the user's Oodle library comes from. Loading it runs its code, so only the user and the records of
/// installed engines may name it: never a save, a project, or the working folder.
namespace sw {

/// From now on, a save that needs Oodle loads `chosen`. If that is empty it loads what SAVEWRIGHT_OODLE
/// names, or else the library of an installed engine. A folder stands for the library in that engine.
void useOodleLibrary(const QString& chosen);

/// Loads it at once, to tell the user whether it will serve.
Status checkOodleLibrary(const QString& chosen);

} // namespace sw

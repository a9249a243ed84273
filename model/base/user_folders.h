#pragma once

#include <QStandardPaths>

/// Where settings, backups and caches are kept: in the system's places, or below the folder that the variable
/// SAVEWRIGHT_HOME names.
namespace sw {

QString userFolder(QStandardPaths::StandardLocation location);
/// Gives the program the names that its settings go by. Call it before any are read.
void nameApplication();

} // namespace sw

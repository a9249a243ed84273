#pragma once

#include "serialization/format/format.h"

#include <QStringList>

/// Which project the window uses for which save. The choices are kept in the user's settings.
namespace sw {

/// What the user chose for saves of this class, or else for this folder, or else the project that the save
/// lies in. Empty for none.
QStringList projectPathsFor(const QString& savePath, const SaveInfo& info);

/// With no paths, such saves are opened without a project from now on.
void rememberProject(const QString& savePath, const SaveInfo& info, const QStringList& paths);

} // namespace sw

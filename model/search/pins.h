#pragma once

#include "serialization/format/format.h"

#include <QStringList>

namespace sw {

/// The same for all saves of one kind: their class, or their format where they name none.
/// It is safe as part of a QSettings key.
QString saveKindKey(const SaveInfo& info);

/// The paths of the user's favourite properties, kept in the settings for each kind of save.
QStringList pinnedPaths(const SaveInfo& info);
void setPinned(const SaveInfo& info, const QString& path, bool pinned);

} // namespace sw

#pragma once

#include "model/document/version_store.h"

namespace sw {

/// For the backups of all files together.
inline constexpr qint64 backupBudget = qint64{2} << 30;

/// What saving replaced. It lies in the user's data, because games and cloud sync read a save's own folder.
VersionStore backupStore();

/// Brings the backups within their budget, now that `added` is among them.
void trimBackups(const Version& added);

} // namespace sw

#pragma once

#include "serialization/archive/result.h"

#include <QFileInfo>

namespace sw {

/// What a folder holds and does not hide, by name. Unlike QDir, it says when the folder cannot be read, and
/// includes broken links and names that are not UTF-8. Those do not exist(), and reading them says why.
Result<QFileInfoList> listFolder(const QString& folder);

/// The files in and below a folder, except those named like text or pictures. What cannot be read is listed
/// too, so that it fails in its turn. Links to folders, pipes and devices are added to `skipped`.
QStringList savesUnder(const QString& folder, std::vector<Error>& skipped);

/// Why nothing can be read at a path that does not exist().
Error whyMissing(const QString& path);

/// Whether the name is one that games give their saves.
bool isNamedLikeSave(const QString& path);

} // namespace sw

#pragma once

#include "model/base/text.h"

#include <QDir>
#include <QIODevice>

namespace sw {

/// A path as the user's system spells it.
inline std::string shownPath(const QString& path)
{
    return toStdString(QDir::toNativeSeparators(path));
}

inline Error fileError(const QString& path, Message message)
{
    return {std::move(message), shownPath(path)};
}

/// Names the file in an error that names none yet.
inline Error inFile(const QString& path, Error error)
{
    if (error.file.empty())
        error.file = shownPath(path);
    return error;
}

/// The system's words for a device's last failure.
inline std::string reasonOf(const QIODevice& device)
{
    return toStdString(device.errorString());
}

} // namespace sw

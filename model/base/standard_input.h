#pragma once

#include "serialization/archive/result.h"

#include <QFile>

namespace sw {

/// Where a file is read, `-` stands for standard input.
inline bool isStandardInput(const QString& path)
{
    return path == u"-";
}

/// Opens a file for reading. Standard input can be opened only once; the device's error says why another
/// file cannot be.
Result<bool> openForReading(QFile& file, QIODevice::OpenMode mode = QIODevice::ReadOnly);

} // namespace sw

#pragma once

#include "serialization/archive/result.h"

#include <QString>

namespace sw {

/// A file that a person typed, as UTF-8 with `\n` for line ends. It may be UTF-8, UTF-16 or UTF-32, with or
/// without a BOM (UTF-32 only with); what is none of these is read as Windows-1252. Errors name the file.
Result<std::string> readTextFile(const QString& path);

/// The same for the file's bytes.
Result<std::string> decodeText(std::string_view bytes);

} // namespace sw

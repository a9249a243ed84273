#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/result.h"

#include <QString>

namespace sw {

/// For all that is no save, such as reports and exports. It refuses to replace what may be a save, unless
/// that is its own earlier output. The old file or the new one is there at every moment.
Status writeFile(const QString& path, ByteView bytes);

} // namespace sw

#pragma once

#include "serialization/layout/layout.h"

#include <QString>

namespace sw {

/// Reads and compiles a layout file. Errors name the file and the line.
Result<std::shared_ptr<const layout::Layout>> loadLayout(const QString& path);

} // namespace sw

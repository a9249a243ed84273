#pragma once

#include "serialization/layout/layout.h"

#include <QString>

namespace sw {

/// Reads and compiles a layout file. Errors name the file and the line.
Result<std::shared_ptr<const layout::Layout>> loadLayout(const QString& path);
/// Compiles the text of a layout, following its includes. `fileName` is empty for text that is in no file.
Result<std::shared_ptr<const layout::Layout>> parseLayout(std::string_view source, std::string fileName);

} // namespace sw

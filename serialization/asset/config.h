#pragma once

#include "serialization/schema/facts.h"

namespace sw::asset {

/// The gameplay tags and the redirects of one `.ini` file, given as UTF-8 with `\n` for line ends. A line
/// about them that is not well formed is an error. The caller sets the origins.
Result<schema::Facts> readConfig(std::string_view text);

} // namespace sw::asset

#pragma once

#include "serialization/schema/facts.h"

namespace sw::asset {

/// The gameplay tags and the redirects of one `.ini` file, given as UTF-8 with `\n` for line ends. A line
/// about them that is not well formed goes to `skipped`. The caller sets the origins.
schema::Facts readConfig(std::string_view text, std::vector<Error>& skipped);

} // namespace sw::asset

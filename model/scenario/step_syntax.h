#pragma once

#include "model/scenario/scenario.h"

namespace sw {

/// `line` holds no comment.
Result<Step> parseStep(std::string_view line, const Bindings& bindings);

} // namespace sw

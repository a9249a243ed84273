#pragma once

#include "model/scenario/step.h"

namespace sw {

/// Nothing if the expectation holds for every match of its path.
std::optional<StepFailure> testExpectation(const Node& root, const Step& step, PathContext context);

} // namespace sw

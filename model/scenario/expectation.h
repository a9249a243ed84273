#pragma once

#include "model/scenario/step.h"

namespace sw {

/// Nothing if the expectation holds for every match of its path.
/// An absent property is compared by its default, where that is known. It edits nothing.
std::optional<StepFailure> testExpectation(Editor& editor, const Step& step);

} // namespace sw

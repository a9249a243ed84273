#pragma once

#include "model/diff/selection.h"
#include "model/diff/to_scenario.h"

namespace sw {

/// The scenario that makes only the selected changes. It fails where they cannot be made without others,
/// as for a new component whose actor is left out.
Result<WrittenScenario> toScenario(const Diff& diff, const ChangeSelection& selection,
                                   Progress* progress = nullptr);

} // namespace sw

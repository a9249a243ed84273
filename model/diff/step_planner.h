#pragma once

#include "model/diff/diff.h"
#include "model/scenario/step.h"

#include <map>
#include <tuple>

namespace sw {

/// How often each change has been tried. A change that outlives a step gets a blunter one the next time.
using Attempts = std::map<std::tuple<Side, NodeId, int>, int>;

/// Steps that stand or fall together.
using StepGroup = std::vector<Step>;

/// The next steps from the Before side towards the After side; none when there is nothing left to try.
/// They are of one kind, and so ordered that none changes what the path of a later one selects.
std::vector<StepGroup> planSteps(const Diff& diff, Attempts& attempts);

} // namespace sw

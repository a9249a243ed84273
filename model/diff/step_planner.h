#pragma once

#include "model/diff/diff.h"
#include "model/scenario/lasting_path.h"

#include <map>
#include <tuple>

namespace sw {

/// How often each change has been tried. A change that outlives a step gets a blunter one the next time.
using Attempts = std::map<std::tuple<Side, NodeId, int>, int>;

/// Steps that stand or fall together.
struct StepGroup {
    std::vector<Step> steps;
    /// What their paths count on, in the save as it is before all the groups of their plan.
    std::vector<Step> guards;
};

/// The next steps from the Before side towards the After side; none when there is nothing left to try.
/// They are of one kind, and so ordered that none changes what the path of a later one selects.
/// `start` is the Before side as it was when the first steps were planned.
std::vector<StepGroup> planSteps(const Diff& diff, const Snapshot& start, Attempts& attempts,
                                 RunTimeNumbers numbers);

} // namespace sw

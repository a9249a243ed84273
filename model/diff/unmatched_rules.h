#pragma once

#include "model/diff/diff.h"

namespace sw {

/// A warning for each rule that matches nothing in any of the saves that were compared, as after a typing
/// mistake or a renamed property. It has the rule's line, if that came from a file.
std::vector<Error> unmatchedRules(const Diff& diff);
/// The same for comparisons under the same rules, such as the two of a merge.
std::vector<Error> unmatchedRules(const std::vector<const Diff*>& diffs);

} // namespace sw

#pragma once

#include "serialization/tree/tree.h"

namespace sw {

/// Checks that `found`, decoded from what was written for `expected`, holds the same.
Status verifySame(const Node& expected, const Node& found);

/// Names and row numbers from the root, for messages from below the model's path grammar.
std::string plainPathOf(const Node& node);

} // namespace sw

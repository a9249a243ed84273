#pragma once

#include "serialization/path/path.h"

namespace sw {

/// Checks that `found`, decoded from what was written for `expected`, holds the same.
Status verifySame(const Node& expected, const Node& found);

/// The same, where `found` was read without the layout that decoded some of the values in `expected`.
Status verifySameWithoutLayout(const Node& expected, const Node& found);

/// The released name of pathOf().
inline std::string plainPathOf(const Node& node)
{
    return pathOf(node);
}

} // namespace sw

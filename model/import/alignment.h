#pragma once

#include "model/json/json.h"
#include "serialization/tree/tree.h"

namespace sw {

inline constexpr std::uint32_t newElement = 0xFFFF'FFFF;

struct ElementSource {
    std::uint32_t row = newElement; ///< The element of the list that this one was, or is most like.
    bool isCopy = false;            ///< Another element stays in that row's place.
};

/// Where each element of an edited export comes from: by content, then by identity, then by position.
/// An element holds more than its export shows, such as types and versions, so the right one must be found.
std::vector<ElementSource> alignElements(const Node& list, const Json& edited);

} // namespace sw

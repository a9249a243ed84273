#pragma once

#include <optional>
#include <string_view>

namespace sw {

/// The float or double that all of `text` spells. Nothing if it is too large, or so small that it would be 0.
template <typename Real>
std::optional<Real> realFromText(std::string_view text);

} // namespace sw

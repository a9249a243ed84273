#pragma once

#include "serialization/schema/facts.h"

/// Unreal's text for values, in config files and in a Blueprint struct's defaults.
namespace sw::asset {

/// `(Key=Value,List=("a","b"))` as a loose value: scalars are text, and only a key gives a child a name.
/// Unknown if it is not well formed.
Value parseValueText(std::string_view text);

/// The loose default that the struct editor keeps as `text`. It has its own forms for strings, vectors,
/// transforms and dates.
Value parseDefaultText(std::string_view text, const TypeName& type);

} // namespace sw::asset

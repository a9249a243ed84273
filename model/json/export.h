#pragma once

#include "model/document/snapshot.h"
#include "serialization/path/path.h"

#include <functional>

/// The tree as plain JSON: a struct is an object, an array, set or map is an array, a leaf is its value.
namespace sw {

inline constexpr std::uint32_t exportVersion = 1;

/// The whole save, indented with one value a line. `write` receives it in pieces.
void exportJson(const Snapshot& snapshot, const std::function<void(std::string_view)>& write);

/// One node on one line, without its name and types.
std::string plainJson(const Node& node);

/// The key of a struct's child: its path segment, without quotes.
std::string exportKey(PathSpeller& speller, const Node& child);

} // namespace sw

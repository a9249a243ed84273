#pragma once

#include <string>
#include <string_view>

/// Unreal's paths of objects: `/Game/Maps/Sector.Sector:PersistentLevel.Vega.Colony`.
/// Where a save does not tell an object's level, its path is what follows the level: `Vega.Colony`.
namespace sw::object_path {

/// What separates a map's path from its actors' names.
inline constexpr std::string_view levelMarker = ":PersistentLevel.";
/// The engine's own limit. It keeps the paths of a long chain of outers from growing without bound.
inline constexpr std::size_t longest = 1024;

bool isNull(std::string_view path);
/// The level and the dot after it; empty when the path names none.
std::string_view levelOf(std::string_view path);
/// What follows the level, however that is spelled; the whole path if it names none.
std::string_view withoutLevel(std::string_view path);
std::string_view nameOf(std::string_view path);
inline bool endsInName(std::string_view path, std::string_view name)
{
    return path == name || nameOf(path) == name;
}
/// Whether it is an actor or lies under one.
inline bool isInLevel(std::string_view path)
{
    return !levelOf(path).empty();
}
/// Whether it starts at a package or a map, as opposed to an actor's name.
bool isComplete(std::string_view path);
std::string withName(std::string_view path, std::string_view name);
/// `Hog_C_` for `Hog_C_2147473519`: a packaged game numbers what it spawns from the top of 32 bits down, and
/// anew in each session. Empty for a name that ends in no such number.
std::string_view runTimeStem(std::string_view name);

/// How much of `text` spells `path`, when `text` leads to that object or under it. Otherwise 0.
std::size_t spelledLength(std::string_view text, std::string_view path);
/// `text` with `path` in place of its first `length` characters. It keeps its level if `path` has none.
std::string respelled(std::string_view text, std::size_t length, std::string_view path);

} // namespace sw::object_path

#pragma once

#include "serialization/tree/tree.h"

#include <functional>

namespace sw {

/// How well a field names its record; the best comes first.
enum class Naming : std::uint8_t { Path, ObjectName, Name, Id, AnyGuid, SomeName, SomeId, None };

/// How well a field of this label and kind names the element that holds it.
Naming aptnessOf(std::string_view label, Kind kind);
/// Whether a label speaks of something else than its record, as `OwnerId` does.
bool namesAnother(std::string_view label);
/// What a field with exactly this label, in any letter case, is to the object whose record holds it.
Naming objectNamingOf(std::string_view label);

/// The leaves whose values tell an element of an array, set or map from its siblings, in any file:
/// those of a map entry's key or a set's element; otherwise the child marked Shape::identifies, or
/// a record's path, name, id or GUID. None when only its position does. Siblings may still share one.
std::vector<Node> identityLeaves(const Node& element);

/// Their values as one string, for matching; empty when there are none.
std::string identityKey(const Node& element);
std::string identityKey(const Node& element, const std::function<std::string(const Node& leaf)>& textOf);

/// Equal for the elements of a set or map whose keys the engine takes for one; see engineText().
std::string engineKeyOf(const Node& element);

} // namespace sw

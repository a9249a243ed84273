#pragma once

#include "model/edit/editor.h"
#include "model/objects/object_edits.h"

/// The edits that users ask for, the same in the window, on the command line and in scenarios.
/// Each passes an object on to model/objects/object_edits.h, and any other node to the Editor.
namespace sw::verbs {

/// `typed` is taken as it is for a string, and may be a formula for a number. A vector, rotator or colour
/// takes its numbers in one text. An object's name changes alone, with a warning.
Status set(Editor& editor, NodeId id, std::string_view typed);
/// The same, except that typing over an object's name renames it, so that what refers to it follows.
Status enter(Editor& editor, NodeId id, std::string_view typed);
/// What set() stores in a leaf like this one: a formula's result, an enum's entry as the save spells it, a
/// path without the class in front.
Result<std::string> storedText(Editor& editor, const Node& leaf, std::string_view typed);

/// Adds an absent property. With no `type`, it comes from the project or from a like value in the save.
Result<NodeId> add(Editor& editor, NodeId parent, std::string_view name,
                   std::optional<std::string_view> typed, const std::optional<TypeName>& type = std::nullopt,
                   std::uint32_t arrayIndex = 0);
/// The same by the last segment of a path, which can tell a script's `a[0]` from its `a`.
Result<NodeId> addNamed(Editor& editor, NodeId parent, const PathSegment& named,
                        std::optional<std::string_view> typed, const std::optional<TypeName>& type);
/// The same for many structs.
Status addToEach(Editor& editor, std::span<const NodeId> parents, const PathSegment& named,
                 std::optional<std::string_view> typed, const std::optional<TypeName>& type);

/// Whether add() failed for want of a type.
bool isUntyped(const Result<NodeId>& added);

/// Appends to an array, set or map; for a map, `typed` is the key or `key=value`. Without it the element
/// has an unused key. A struct gets its members; see Knowledge::newElement().
Result<NodeId> append(Editor& editor, NodeId container, std::optional<std::string_view> typed = std::nullopt);

/// For `untold`, see removeObjects().
Status remove(Editor& editor, std::span<const NodeId> ids, Dangling dangling = Dangling::Keep,
              std::vector<NodeId>* untold = nullptr);
Result<NodeId> duplicate(Editor& editor, NodeId id, std::optional<std::string_view> name = std::nullopt);
Status rename(Editor& editor, NodeId id, std::string_view name);
/// Among its siblings; `row` is where it ends up.
Status move(Editor& editor, NodeId id, std::uint32_t row);
/// Adds a value from any save to `parent`. A property that is there already is overwritten.
Result<NodeId> paste(Editor& editor, NodeId parent, std::uint32_t row, const Value& value);
/// The game expects the width of float that its own save has, whatever the save that `value` came from had.
void keepFloatWidths(const Node& node, Value& value);
/// Gives a node a value from any save. Floats keep the width that they have here.
Status overwrite(Editor& editor, NodeId id, Value value);

} // namespace sw::verbs

#pragma once

#include "model/edit/editor.h"

/// Edits to objects that keep the whole save sound: outers, parallel lists, unique names and references.
/// What cannot be kept sound is refused, with the reason. Objects are given by their record's id.
namespace sw {

/// What becomes of references to what is removed. Kept ones are reported through Editor::warn().
enum class Dangling : std::uint8_t {
    Keep,
    Clear,
    /// Clears, with a warning, those that lead into an object that stays, which check() may count as errors.
    ClearErrors,
};

/// With their children. Given `untold`, the kept references are added to it in place of a warning.
Status removeObjects(Editor& editor, std::span<const NodeId> records, Dangling dangling,
                     std::vector<NodeId>* untold = nullptr);
/// Warns of those among `references` that lead nowhere now.
void warnOfDangling(Editor& editor, std::vector<NodeId> references);
/// With its children; references inside the copy point at the copy. Without `name` it gets an unused one.
Result<NodeId> duplicateObject(Editor& editor, NodeId record, std::optional<std::string_view> name);
/// Rewrites the references to it and to its descendants, unless told not to.
Status renameObject(Editor& editor, NodeId record, std::string_view name, bool updateReferences = true);
/// To another outer, or to none with noNode. Returns its record, which may be a new node.
Result<NodeId> moveObject(Editor& editor, NodeId record, NodeId outerRecord);
/// Within its list; `row` is where it ends up.
Status reorderObject(Editor& editor, NodeId record, std::uint32_t row);
/// Adds a record, perhaps from another save, to a list of records.
Result<NodeId> insertObject(Editor& editor, NodeId list, std::uint32_t row, const Value& record);
/// Points a reference at an object, or at nothing with noNode.
Status retarget(Editor& editor, NodeId reference, NodeId targetRecord);

/// The references to any of these objects or, with `descendants`, to what lies under them.
/// Links by GUID come last; those may also lead to an entry or an element that is no object.
std::vector<NodeId> referencesTo(const Snapshot& snapshot, std::span<const NodeId> records, bool descendants);
/// The references that removeObjects() would leave leading nowhere.
std::vector<NodeId> danglingAfterRemoval(const Snapshot& snapshot, std::span<const NodeId> records);

} // namespace sw

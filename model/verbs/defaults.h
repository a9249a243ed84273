#pragma once

#include "model/edit/editor.h"
#include "model/knowledge/knowledge.h"

/// Edits between a property and its default.
namespace sw::verbs {

/// Adds one of Knowledge::absentFrom() with its default; where that is unknown, zeroed and with its members.
Result<NodeId> putAbsent(Editor& editor, NodeId parent, const KnownProperty& property);
/// Adds a member where the engine would write it, unless the project says that it would not be loaded.
/// Without `needsEntries`, the caller gives an enum its entry.
Result<NodeId> insertMember(Editor& editor, const Node& list, const KnownProperty& property,
                            const Value& value, bool needsEntries = true);

/// Whether resetToDefault() would change the node's value. `known` is Knowledge::about() it.
bool canReset(const Node& node, const KnownProperty& known);
/// Leaves a property out, as the game does with a default, which then need not be known. What the game always
/// writes, such as an element and its members, is set to its default.
Status resetToDefault(Editor& editor, NodeId id);
/// Writes the default out.
Status setToDefault(Editor& editor, NodeId id);

/// Whether the project says that this empty byte array holds the names of an enum's entries.
bool isEmptyEnumArray(Editor& editor, const Node& node);

} // namespace sw::verbs

#pragma once

#include "model/edit/editor.h"

/// Values as Unreal's Details panel copies and pastes them: `(Pitch=10,Yaw=20,Roll=30)`.
namespace sw::unreal_text {

/// As the panel copies it: a lone string has no quotes, a map's entry gives its value, and a transform's
/// rotation is in degrees. Bytes that are not decoded are left out.
std::string exported(const Node& node);
/// As it stands inside a list.
std::string exportedPart(const Node& node);

/// Whether `typed` is in this form for such a node, and means more than its plain text.
bool isMeantFor(const Node& node, std::string_view typed);
/// A struct keeps the members that `typed` does not name, and a list becomes exactly what is given.
/// What is equal keeps its bytes. Users reach this through verbs::set().
Status importInto(Editor& editor, NodeId id, std::string_view typed);

} // namespace sw::unreal_text

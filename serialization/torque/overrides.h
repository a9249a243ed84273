#pragma once

#include "serialization/tree/tree.h"

#include <unordered_map>

/// A later assignment decides what a field or a global holds once the file has run. The earlier value says so
/// in its Shape::note, with the path of the last such assignment.
namespace sw::torque {

std::unordered_map<NodeId, Error> overrideNotes(const Node& root);
/// After the statements of the file or object `edited` were added, removed, moved or renamed.
void updateOverrideNotes(Tree& tree, NodeId edited);

} // namespace sw::torque

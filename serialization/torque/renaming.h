#pragma once

#include "serialization/tree/tree.h"

namespace sw::torque {

/// Renames an object, a field, an assignment or a call, and changes no other character.
Status renameStatement(Tree& tree, NodeId statement, std::string_view name);

} // namespace sw::torque

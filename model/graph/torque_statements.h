#pragma once

#include "serialization/tree/tree.h"

namespace sw {

/// The statements of a script that concern one thing, wherever they stand in the file.
struct StatementGroup {
    /// What they act on, as first written: `$SG_PLAYER`, `GameStates`, `$pref::Player`.
    /// Empty for plain globals, calls of functions, and unmodelled script.
    std::string subject;
    std::vector<NodeId> statements; ///< In file order.
};

/// All children of the root but the objects. Groups come in the order of their first statements.
std::vector<StatementGroup> groupStatements(const Node& root);

} // namespace sw

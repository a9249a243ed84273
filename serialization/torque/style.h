#pragma once

#include "serialization/torque/literals.h"
#include "serialization/tree/tree.h"

/// How the text around a place is laid out, so that new text can follow it. The defaults are the engine's.
namespace sw::torque {

struct Style {
    std::string indent{};
    std::string step = "   "; ///< What each level of nesting adds to the indent.
    std::string lineEnd = "\r\n";
    std::string equals = " = ";
    std::string comma = ", ";
    bool ownLine = true; ///< False among statements that share a line.
    bool bareNumbers = false;
};

/// For a new statement at `row` of the file, an object or a call.
Style styleAt(const Node& parent, std::uint32_t row, bool forObject);

std::string indentOf(const Node& statement);
/// The line end that is used at or nearest to a statement.
std::string lineEndNear(const Node& statement);
/// The separator that a call has between its arguments.
std::string commaOf(const Node& call);

} // namespace sw::torque

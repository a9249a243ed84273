#pragma once

#include "serialization/tree/tree.h"

/// Spells a Value as script, in UTF-8 and in the style of the place where it will stand.
/// Names are checked and values quoted, so nothing that was typed can become code.
namespace sw::torque {

/// For a file or an object. A value with the type `Object(Class)`, `Singleton(Class)` or `Datablock(Class)`
/// is an object, one with the type `Call` a call, and any other an assignment.
Result<std::string> statementText(const Node& parent, std::uint32_t row, const Value& value);
Result<std::string> argumentText(const Node& call, std::uint32_t row, const Value& value);

enum class NameUse : std::uint8_t { Field, Assignment, Call };

/// Refuses all but identifiers and variables, joined by dots, with whole numbers as indices.
Status checkName(std::string_view name, NameUse use);

} // namespace sw::torque

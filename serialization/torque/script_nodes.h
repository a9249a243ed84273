#pragma once

#include "serialization/torque/encoding.h"
#include "serialization/tree/tree.h"

/// How script shows in a tree. The root holds the statements; an object holds the pinned parts of its
/// declaration, then its fields, then its objects.
namespace sw::torque {

namespace node_name {
inline constexpr std::string_view condition = "@condition"; ///< In `if (...) new ...`, with the parentheses.
inline constexpr std::string_view variable = "@variable";   ///< In `%x = new ...`.
inline constexpr std::string_view className = classMemberName;
inline constexpr std::string_view source = "@source";     ///< The object whose fields are copied first.
inline constexpr std::string_view argument = "@argument"; ///< After the name; it may repeat.
inline constexpr std::string_view script = "@script";     ///< A statement that is kept but not modelled.
inline constexpr std::string_view damaged = "@damaged";   ///< All from a syntax error on.
} // namespace node_name

namespace node_type {
inline constexpr std::string_view root = "Script";
inline constexpr std::string_view object = "Object";
inline constexpr std::string_view singleton = "Singleton";
inline constexpr std::string_view datablock = "Datablock";
inline constexpr std::string_view call = "Call";
inline constexpr std::string_view value = "Str";
inline constexpr std::string_view expression = "Expression";
inline constexpr std::string_view code = "Code";
} // namespace node_type

/// Keys of Shape::attributes.
namespace attribute {
inline constexpr const char* spelling = spellingAttribute;
inline constexpr const char* fieldType = "fieldType";   ///< In `TypeBool x = "1";`.
inline constexpr const char* quoting = "quoting";       ///< `none` or `tagged`; absent for double quotes.
inline constexpr const char* expression = "expression"; ///< A value that equals this is not quoted.
inline constexpr const char* encoding = "encoding";     ///< Of the bytes of a `@script`.
inline constexpr const char* verbatim = "verbatim";     ///< A whole statement, to be taken as it is.
} // namespace attribute

/// Empty when it is absent.
std::string_view attributeOf(const Attributes& attributes, const char* key);

inline bool isObject(const Node& node)
{
    return node.role() == Role::ScriptObject;
}

inline bool isExpression(const Node& node)
{
    return node.shape().type.name == node_type::expression;
}

bool declaresObject(const Value& value);
inline bool hasIndex(const Shape& shape)
{
    return shape.hasIndex();
}
/// Makes a new field `a` be written as `a[0]`.
void spellZeroIndex(Value& field);

/// The first row after the pinned parts of a declaration.
std::uint32_t firstMemberRow(const Node& block);
/// The object or variable in front of a member's dot: `$player` for `$player.health`. Else empty.
std::string_view receiverOf(std::string_view statementName);

/// Of the file that holds `node`.
Encoding encodingOf(const Node& node);
/// A value that adds the statement again with its comments and spacing, indented to suit its new place.
Result<Value> verbatimValue(const Node& statement);

} // namespace sw::torque

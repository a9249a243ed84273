#include "serialization/torque/statement_text.h"

#include "serialization/archive/read_limits.h"
#include "serialization/archive/unicode.h"
#include "serialization/torque/script_nodes.h"
#include "serialization/torque/script_shapes.h"
#include "serialization/torque/style.h"

#include <algorithm>

namespace sw::torque {
namespace {

Result<std::string> literalOf(const Value& value, const Style& style)
{
    if (!value.children.empty())
        return Core::tr("a value in script is one text, but \"%1\" has parts").arg(value.name);
    if (style.bareNumbers && !value.hasScalar())
        return std::string("0"); // So that a number which is set next stays bare too.
    Result<std::string> text = scriptText(value.scalar);
    SW_TRY(text);
    if (*text == attributeOf(value.attributes, attribute::expression) && isExpression(*text))
        return text;
    const std::string_view quoting = attributeOf(value.attributes, attribute::quoting);
    if (quoting == "none" && formOf(*text) == LiteralForm::Number)
        return text;
    if (!quoting.empty())
        return spellLiteral(*text, quoting == "tagged" ? LiteralForm::Tagged : LiteralForm::Word);
    const bool isBare = style.bareNumbers && isPlainNumber(*text);
    return spellLiteral(*text, isBare ? LiteralForm::Number : LiteralForm::Quoted);
}

Result<std::string> targetOf(const Value& value, NameUse use)
{
    const std::string_view spelling = attributeOf(value.attributes, attribute::spelling);
    const std::optional<Target> spelled = parseTarget(spelling);
    if (spelled && spelled->name == value.name && spelled->index.value_or(0) == value.arrayIndex)
        return std::string(spelling);
    SW_TRY(checkName(value.name, use));
    const bool isIndexed = value.arrayIndex != 0 && !value.name.ends_with(']');
    return isIndexed ? value.name + '[' + std::to_string(value.arrayIndex) + ']' : value.name;
}

Result<std::string> assignmentText(const Value& value, const Style& style, NameUse use)
{
    const Result<std::string> target = targetOf(value, use);
    SW_TRY(target);
    const Result<std::string> literal = literalOf(value, style);
    SW_TRY(literal);
    const std::string fieldType(attributeOf(value.attributes, attribute::fieldType));
    const bool isTyped = use == NameUse::Field && isIdentifier(fieldType);
    return (isTyped ? fieldType + ' ' : "") + *target + style.equals + *literal + ';';
}

Result<std::string> callText(const Value& value, const Style& style)
{
    Result<std::string> text = targetOf(value, NameUse::Call);
    SW_TRY(text);
    std::vector<Value> arguments = value.children;
    if (arguments.empty() && !toText(value.scalar).empty())
        arguments.push_back({.scalar = value.scalar});
    *text += '(';
    for (const Value& argument : arguments) {
        const Result<std::string> literal = literalOf(argument, style);
        SW_TRY(literal);
        *text += (&argument == arguments.data() ? "" : style.comma) + *literal;
    }
    return *text + ");";
}

std::string partText(const Value& object, std::string_view name)
{
    const Value* part = object.child(name);
    return part == nullptr ? std::string() : toText(part->scalar);
}

bool isParenthesised(std::string_view text)
{
    const Units units(asBytes(text), Encoding::Utf8);
    Scanner scanner(units);
    return text.starts_with('(') && scanner.group().end == text.size() && !scanner.failure();
}

Result<std::string> objectNameOf(const Value& object)
{
    const std::string_view spelling = attributeOf(object.attributes, attribute::spelling);
    const bool isInternal =
        spelling.starts_with('[') && object.name.empty() && isExpression("a" + std::string(spelling));
    if (isInternal
        || (isExpression(spelling) && literalText(asBytes(spelling), Encoding::Utf8) == object.name))
        return std::string(spelling);
    if (!object.name.empty())
        SW_TRY(requireIdentifier(object.name));
    return object.name;
}

/// What may stand in front of the keyword, at the top of a file.
Result<std::string> declarationPrefix(const Value& object)
{
    std::string text;
    if (const std::string condition = partText(object, node_name::condition); !condition.empty()) {
        if (!isParenthesised(condition))
            return Core::tr("a condition must stand in parentheses");
        text = "if " + condition + ' ';
    }
    if (const std::string variable = partText(object, node_name::variable); !variable.empty()) {
        if (!parseTarget(variable))
            SW_TRY(checkName(variable, NameUse::Assignment));
        text += variable + " = ";
    }
    return text;
}

Result<std::string> declarationText(const Value& object, const Style& style)
{
    const std::string className = object.child(node_name::className) != nullptr
        ? partText(object, node_name::className)
        : object.type.parameter(0).name;
    if (!isParenthesised(className))
        SW_TRY(requireIdentifier(className));
    const Result<std::string> name = objectNameOf(object);
    SW_TRY(name);
    const std::string_view keyword = keywordFor(object.type.name);
    std::string text = std::string(keyword.empty() ? "new" : keyword) + ' ' + className + '(' + *name;
    if (const std::string source = partText(object, node_name::source); !source.empty()) {
        SW_TRY(requireIdentifier(source));
        text += (name->empty() ? ":" : " : ") + source;
    }
    for (const Value& part : object.children) {
        if (part.name != node_name::argument)
            continue;
        const Result<std::string> literal = literalOf(part, style);
        SW_TRY(literal);
        text += style.comma + *literal;
    }
    return text + ')';
}

bool isDeclarationPart(const Value& value)
{
    using namespace node_name;
    return value.name == className || value.name == source || value.name == argument || value.name == variable
        || value.name == condition;
}

Result<std::string> memberText(const Value& value, const Style& style, std::uint32_t depth);

Result<std::string> objectText(const Value& object, const Style& style, std::uint32_t depth)
{
    if (depth > Limits().depth)
        return Core::tr("is nested more than %1 levels deep, which is the limit").arg(Limits().depth);
    const Result<std::string> declaration = declarationText(object, style);
    SW_TRY(declaration);
    Style inner = style;
    inner.indent += style.step;
    inner.bareNumbers = false;
    std::string text = *declaration + " {" + style.lineEnd;
    bool followsField = false;
    for (const Value& member : object.children) {
        if (isDeclarationPart(member))
            continue;
        const Result<std::string> line = memberText(member, inner, depth + 1);
        SW_TRY(line);
        if (std::exchange(followsField, !declaresObject(member)) && !followsField)
            text += style.lineEnd;
        text += inner.indent + *line + style.lineEnd;
    }
    return text + style.indent + "};";
}

Result<std::string> memberText(const Value& value, const Style& style, std::uint32_t depth)
{
    if (value.type.name == node_type::call || value.type.name == node_type::code)
        return Core::tr("an object holds only fields and objects; other statements stand outside it");
    if (!declaresObject(value))
        return assignmentText(value, style, NameUse::Field);
    if (value.child(node_name::variable) != nullptr || value.child(node_name::condition) != nullptr)
        return Core::tr(
            "an object that has a condition or is assigned to a variable cannot be inside another");
    return objectText(value, style, depth);
}

Result<std::string> unmodelledText(const Value& value)
{
    const auto* given = std::get_if<Bytes>(&value.scalar);
    const std::optional<Bytes> bytes = given != nullptr ? *given : fromHex(toText(value.scalar));
    const std::optional<Encoding> encoding =
        encodingNamed(attributeOf(value.attributes, attribute::encoding));
    if (!bytes || !encoding)
        return Core::tr("script can be copied from a file, but not typed in");
    return decodeText(*bytes, *encoding);
}

Result<std::string> topLevelText(const Value& value, const Style& style)
{
    if (value.type.name == node_type::code)
        return unmodelledText(value);
    if (value.type.name == node_type::call)
        return callText(value, style);
    if (!declaresObject(value))
        return assignmentText(value, style, NameUse::Assignment);
    const Result<std::string> prefix = declarationPrefix(value);
    SW_TRY(prefix);
    const Result<std::string> text = objectText(value, style, 1);
    SW_TRY(text);
    return *prefix + *text;
}

/// Whether a field that was typed as `a` is the missing `a[0]` of an array.
bool completesArray(const Node& parent, const Value& value)
{
    if (!isObject(parent) || !value.type.name.empty() || value.arrayIndex != 0 || !value.attributes.empty())
        return false;
    for (const Node& member : parent.children()) {
        if (isObject(member))
            break;
        if (member.shape().arrayIndex != 0 && equalsIgnoringCase(member.name(), value.name))
            return true;
    }
    return false;
}

/// Whether the index that was typed counts repeats, as in `Node[2]` after two `Node`, and so is not written.
bool countsRepeats(const Node& parent, const Value& value)
{
    if (value.arrayIndex == 0 || value.attributes.contains(attribute::spelling))
        return false;
    if (value.type.name == node_type::call)
        return true;
    std::uint32_t repeats = 0;
    for (const Node& member : parent.children()) {
        if (!equalsIgnoringCase(member.name(), value.name))
            continue;
        if (member.shape().attributes.contains(attribute::spelling))
            return false;
        ++repeats;
    }
    return repeats > 1 && value.arrayIndex <= repeats;
}

/// Shifts every line by as much as the first must move.
std::string reindented(std::string_view text, const Style& style)
{
    const std::string_view oldIndent = text.substr(0, text.find_first_not_of(" \t"));
    std::string shifted;
    while (!text.empty()) {
        const std::size_t lineEnd = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = text.substr(0, lineEnd);
        if (line.starts_with(oldIndent) && !trimmed(line).empty())
            shifted.append(style.indent).append(line.substr(oldIndent.size()));
        else
            shifted += line;
        shifted += style.lineEnd;
        text.remove_prefix(
            std::min(text.size(), lineEnd + (text.substr(lineEnd).starts_with("\r\n") ? 2 : 1)));
    }
    return shifted;
}

} // namespace

Result<std::string> statementText(const Node& parent, std::uint32_t row, const Value& value)
{
    const bool forObject = declaresObject(value);
    if (forObject && parent.shape().type.name == node_type::datablock)
        return Core::tr("a datablock cannot hold objects");
    if (completesArray(parent, value)) {
        Value element = value;
        spellZeroIndex(element);
        return statementText(parent, row, element);
    }
    if (countsRepeats(parent, value)) {
        Value repeat = value;
        repeat.arrayIndex = 0;
        return statementText(parent, row, repeat);
    }
    const Style style = styleAt(parent, row, forObject);
    const Result<std::string> text =
        isObject(parent) ? memberText(value, style, 1) : topLevelText(value, style);
    SW_TRY(text);
    if (const std::string_view verbatim = attributeOf(value.attributes, attribute::verbatim);
        !verbatim.empty())
        return reindented(verbatim, style);
    return style.indent + *text + (style.ownLine || forObject ? style.lineEnd : "");
}

Result<std::string> argumentText(const Node& call, std::uint32_t row, const Value& value)
{
    return literalOf(value, styleAt(call, row, false));
}

Status checkName(std::string_view name, NameUse use)
{
    const std::optional<Target> target = parseTarget(name);
    const bool isPlain =
        target && !target->isComputed && name.find_first_of(" \t\r\n\f\v/\"'") == std::string_view::npos;
    const Token first = tokenAt(name, 0);
    const bool isVariable = first.kind == Token::Kind::Variable;
    if (use == NameUse::Field) {
        if (!isPlain || isVariable || target->isMember || target->name.find(':') != std::string::npos)
            return requireIdentifier(name);
        return first.is("datablock") ? Status() : requireIdentifier(first.text);
    }
    if (!isPlain)
        return requireIdentifier(name);
    if (!isVariable)
        SW_TRY(requireIdentifier(first.text));
    if (use == NameUse::Assignment && !isVariable && !target->isMember)
        return Core::tr("outside an object, assign to a global such as $%1 or a member such as Player.%1")
            .arg(name);
    if (use == NameUse::Call && ((isVariable && !target->isMember) || name.ends_with(']')))
        return Core::tr("%1 is no function or method").arg(quotedExcerpt(std::string(name)));
    return {};
}

} // namespace sw::torque

#include "serialization/torque/script_shapes.h"

#include "serialization/torque/script_codecs.h"
#include "serialization/torque/script_nodes.h"
#include "serialization/tree/basic_codecs.h"

#include <array>

namespace sw::torque {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 3> typesByKeyword{
    {{"new", node_type::object}, {"singleton", node_type::singleton}, {"datablock", node_type::datablock}}};

Shape branchShape(std::string_view typeName, std::shared_ptr<const BranchCodec> codec)
{
    Shape shape;
    shape.type.name = typeName;
    shape.resizable = true;
    shape.branch = std::move(codec);
    return shape;
}

void noteSpelling(Shape& shape, std::string_view spelling)
{
    // A name that would be refused if it were typed, such as `1`, is vouched for by its spelling.
    const bool isOdd = shape.role == Role::ScriptObject
        ? !isIdentifier(spelling)
        : isKeyword(spelling) || spelling.find('[') != std::string_view::npos;
    if (spelling.empty() || (spelling == shape.name && !isOdd))
        shape.attributes.erase(attribute::spelling);
    else
        shape.attributes[attribute::spelling] = spelling;
}

} // namespace

Shape rootShape(Encoding encoding)
{
    return branchShape(node_type::root, blockCodec(encoding, false));
}

Shape objectShape(std::string_view keyword, std::string name, std::string_view spelling, Encoding encoding,
                  bool isLoose)
{
    Shape shape = branchShape(node_type::object, blockCodec(encoding, isLoose));
    for (const auto& entry : typesByKeyword) {
        if (entry.first == keyword)
            shape.type.name = entry.second;
    }
    shape.name = std::move(name);
    shape.role = Role::ScriptObject;
    noteSpelling(shape, spelling);
    return shape;
}

std::string_view keywordFor(std::string_view typeName)
{
    for (const auto& entry : typesByKeyword) {
        if (entry.second == typeName)
            return entry.first;
    }
    return {};
}

Shape callShape(Encoding encoding)
{
    Shape shape = branchShape(node_type::call, callCodec(encoding));
    shape.kind = Kind::Array;
    shape.role = Role::ScriptCall;
    return shape;
}

Shape valueShape(std::string_view literal, Encoding encoding)
{
    Shape shape;
    shape.kind = Kind::String;
    shape.role = Role::ScriptValue;
    shape.codec = &literalCodec(encoding);
    describeLiteral(shape, literal, encoding);
    return shape;
}

Shape declarationPartShape(std::string_view name, Encoding encoding)
{
    Shape shape;
    shape.name = name;
    shape.type.name = node_type::value;
    shape.kind = Kind::String;
    shape.role = name == node_name::source ? Role::ScriptValue : Role::None;
    shape.pinned = true;
    shape.readOnly = name == node_name::condition || name == node_name::variable;
    shape.codec = &identifierCodec(encoding);
    return shape;
}

Shape unmodelledShape(const std::string& firstLine, Encoding encoding)
{
    Shape shape;
    shape.name = node_name::script;
    shape.type.name = node_type::code;
    shape.kind = Kind::Opaque;
    shape.codec = &opaqueCodec();
    shape.readOnly = true;
    shape.note = Error{Core::tr("script that is kept as it is: %1").arg(quotedExcerpt(firstLine))};
    shape.attributes[attribute::encoding] = nameOf(encoding);
    return shape;
}

void nameAfter(Shape& shape, const Target& target, std::string_view spelling)
{
    shape.name = target.name;
    shape.arrayIndex = target.index.value_or(0);
    noteSpelling(shape, spelling);
}

void describeLiteral(Shape& shape, std::string_view literal, Encoding encoding)
{
    const LiteralForm form = formOf(literal);
    shape.attributes.erase(attribute::quoting);
    shape.attributes.erase(attribute::expression);
    shape.type.name = form == LiteralForm::Expression ? node_type::expression : node_type::value;
    shape.branch = form == LiteralForm::Expression ? expressionCodec(encoding) : nullptr;
    if (form == LiteralForm::Expression)
        shape.attributes[attribute::expression] = literal;
    else if (form != LiteralForm::Quoted)
        shape.attributes[attribute::quoting] = form == LiteralForm::Tagged ? "tagged" : "none";
}

} // namespace sw::torque

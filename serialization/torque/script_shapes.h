#pragma once

#include "serialization/torque/literals.h"
#include "serialization/torque/scanner.h"
#include "serialization/tree/shape.h"

/// The shapes of the nodes that script_nodes.h describes.
namespace sw::torque {

Shape rootShape(Encoding encoding);
/// `spelling` is the name as it is written. In a loose object, fields follow child objects.
Shape objectShape(std::string_view keyword, std::string name, std::string_view spelling, Encoding encoding,
                  bool isLoose);
/// The keyword that declares an object of this type, or nothing.
std::string_view keywordFor(std::string_view typeName);
Shape callShape(Encoding encoding);
/// Without a name, as for an argument.
Shape valueShape(std::string_view literal, Encoding encoding);
/// One of the pinned parts of a declaration, other than an argument.
Shape declarationPartShape(std::string_view name, Encoding encoding);
Shape unmodelledShape(const std::string& firstLine, Encoding encoding);

/// Names a value or a call after `target`, which is written as `spelling`.
void nameAfter(Shape& shape, const Target& target, std::string_view spelling);
/// Makes a value's shape tell how `literal` is written.
void describeLiteral(Shape& shape, std::string_view literal, Encoding encoding);

} // namespace sw::torque

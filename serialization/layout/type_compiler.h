#pragma once

#include "serialization/layout/record_builder.h"

namespace sw::layout {

/// Follows a call with its object and its arguments.
using RunFunction =
    std::function<void(const FunctionDecl&, std::optional<Place>, const std::vector<std::optional<Place>>&)>;

/// Turns a C++ type into the Type that says how it is stored.
struct TypeCompiler {
    Site& site;
    Variables& variables;
    Evaluator& evaluator;
    RecordBuilder& records;
    std::function<void(const StructDecl&, const Place&)> emitStruct;
    RunFunction run;

    Type& typeOf(const Place& written) const;
    Type& leafType(Primitive primitive) const;
    Type* structType(const Place& written) const;
    Type& bytesType(const Place& place) const;
    const Field& elementField(const TypeRef& type) const;

private:
    Type* engineType(const TypeRef& type) const;
    Type* containerType(const Place& place) const;
    Type& enumType(const EnumDecl& declared, const TypeRef& storedAs) const;
    Type& eitherType(Guess guess, const Type& usual, const Type& other) const;
};

} // namespace sw::layout

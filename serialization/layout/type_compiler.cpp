#include "serialization/layout/type_compiler.h"

#include "serialization/layout/engine_types.h"
#include "serialization/layout/value_codecs.h"

namespace sw::layout {

Type& TypeCompiler::typeOf(const Place& written) const
{
    const auto nested = site.descend();
    Place place = written;
    place.type = site.declarations.resolved(written.type);
    const bool asByte = place.type.name == "TEnumAsByte" && !place.type.arguments.empty();
    const TypeRef& enumName = asByte ? place.type.arguments[0] : place.type;
    const EnumDecl* enumeration = site.declarations.enums.find(enumName.name, enumName.scope);
    if (place.castTo && place.castTo->name != place.type.name
        && (enumeration == nullptr || !primitiveNamed(place.castTo->name)))
        return typeOf({*place.castTo, place.name, place.key, 0, place.declaration});
    if (Type* type = containerType(place))
        return *type;
    if (enumeration != nullptr) {
        const bool isCast = place.castTo && primitiveNamed(place.castTo->name);
        return enumType(*enumeration, isCast ? *place.castTo : asByte ? TypeRef{"uint8"} : TypeRef());
    }
    if (asByte)
        return leafType(Primitive::UInt8);
    if (Type* type = engineType(place.type))
        return *type;
    if (Type* type = structType(place))
        return *type;
    if (place.type.name.empty())
        site.fail(
            Core::tr("the type of %1 is not known; add its declaration to the layout, or say it with @type")
                .arg(place.name));
    site.fail(
        Core::tr("the type %1 is not declared in the layout; add it, or mark the member with @skip if it is "
                 "not saved")
            .arg(place.type.name));
}

Type& TypeCompiler::leafType(Primitive primitive) const
{
    if (primitive == Primitive::Bool32 && site.style.mode != Style::Mode::Archive)
        primitive = Primitive::Bool8;
    const TypeName name = primitive == Primitive::Bool32 ? TypeName{"Bool"} : primitiveShape(primitive).type;
    return site.newType({Type::Form::Leaf, name, primitive});
}

Type* TypeCompiler::engineType(const TypeRef& type) const
{
    if (type.pointer)
        return site.serializers.operatorFor(type) == nullptr && !primitiveNamed(type.name)
            ? &leafType(Primitive::ObjectPath)
            : nullptr;
    if (const std::optional<Primitive> primitive = primitiveNamed(type.name))
        return &leafType(*primitive);
    if (lastName(type.name) == "FReal") {
        return site.style.doubles ? &leafType(*site.style.doubles ? Primitive::Double : Primitive::Float)
                                  : &site.newType({Type::Form::Real});
    }
    const std::optional<TypeName> tagged = taggedValueType(type.name);
    return tagged ? &site.newType({Type::Form::Engine, *tagged}) : nullptr;
}

Type* TypeCompiler::structType(const Place& written) const
{
    Place place = written;
    const std::string anyWidth =
        site.declarations.structOf(place.type) == nullptr ? anyWidthName(place.type.name) : "";
    const Scoped doubles(site.style.doubles,
                         anyWidth.empty() ? site.style.doubles : place.type.name.ends_with('d'));
    const StructDecl* declared =
        site.declarations.structOf(anyWidth.empty() ? place.type : TypeRef{anyWidth});
    const FunctionDecl* function = site.serializers.operatorFor(place.type);
    if (declared == nullptr && function == nullptr)
        return nullptr;
    Place self = place;
    self.name.clear();
    self.arrayIndex = 0;
    self.declaration = nullptr;
    self.castTo.reset();
    if (declared == nullptr)
        return &records.recordType(place, function, {}, [&] {
            run(*function, std::nullopt, {std::nullopt, self});
        });
    // One of several that share a name cannot be found by that name.
    if (place.key.ends_with(']'))
        place.name.clear();
    return &records.recordType(place, declared, {}, [&] {
        site.record->role = roleOfStruct(declared->name);
        emitStruct(*declared, self);
    });
}

Type* TypeCompiler::containerType(const Place& place) const
{
    const TypeRef& type = place.type;
    const bool isCArray = !type.extents.empty();
    const bool isMap = isListed(type.name, "TMap TMultiMap TSortedMap");
    const auto pair = [&](const char* first, const char* second, Role role) -> Type& {
        Place whole = variables.fresh({"Pair"}, {});
        return records.recordType(whole, nullptr, {}, [&] {
            site.record->role = role;
            const Scoped statement(site.statement, site.statement.last(site.statement.empty() ? 0 : 1));
            for (const std::size_t index : {0, 1}) {
                const Place part = variables.fresh(type.arguments[index], {});
                records.addRead(records.newField(index == 0 ? first : second, typeOf(part)));
            }
        });
    };
    if (!isCArray && isListed(type.name, "TPair TTuple") && type.arguments.size() == 2)
        return &pair("Key", "Value", Role::None);
    if (type.name == "FBufferArchive")
        return &bytesType(place);
    if (!isCArray && !isMap && !isListed(type.name, "TArray TArray64 TSet TOptional"))
        return nullptr;
    if (!isCArray && (type.arguments.size() < (isMap ? 2U : 1U) || type.name == "TArray64"))
        site.fail(Core::tr("expected a container such as TArray<int32> or TMap<FName, float>, found %1")
                      .arg(type.name));
    if (!isCArray && site.style.mode == Style::Mode::Memory)
        site.failWithoutImage(type.name);

    const TypeRef element = site.declarations.resolved(site.declarations.elementTypeOf(type));
    const bool ofBytes =
        (isCArray || type.name == "TArray") && element.extents.empty() && isByteType(element.name);
    Type& result = ofBytes ? bytesType(place) : records.sequenceType([&]() -> const Field& {
        // The engine writes a TArray of one-byte elements as it lies in memory.
        if (!isCArray && type.name == "TArray" && element.name == "bool" && element.extents.empty()
            && site.style.mode == Style::Mode::Archive)
            return records.newField(
                {}, eitherType(Guess::WideBools, leafType(Primitive::Bool8), leafType(Primitive::Bool32)));
        return isMap && !isCArray ? records.newField({}, pair("key", "value", Role::MapEntry))
                                  : elementField(element);
    });
    if (isCArray) {
        result.lengthFrom = Type::Length::Given;
        result.length = Expr::of(evaluator.constantNumber(type.extents[0], type.scope));
    } else if (isMap || type.name == "TSet") {
        const std::vector<Step>* parts = isMap ? &result.element->type->record->steps : nullptr;
        result.kind = isMap ? Kind::Map : Kind::Set;
        result.name = isMap ? TypeName{"Map", {(*parts)[0].field->type->name, (*parts)[1].field->type->name}}
                            : TypeName{"Set", result.name.parameters};
        result.hasRemovals = site.style.mode == Style::Mode::BinaryProperties;
    } else if (type.name == "TOptional") {
        result.isOptional = true;
        result.name.name = "Optional";
    }
    return &result;
}

Type& TypeCompiler::bytesType(const Place& place) const
{
    Type& type = site.newType({Type::Form::Bytes, {"Array", {{"Byte"}}}});
    const std::optional<std::string> held = site.noteOn(place, "holds");
    if (!held || *held == "properties")
        return type;
    const std::optional<TypeRef> heldType = site.parseType(*held);
    const Scoped mode(site.style.mode, Style::Mode::Archive);
    const Type* inner = heldType ? structType(variables.fresh(*heldType, {})) : nullptr;
    if (inner == nullptr)
        site.fail(Core::tr("@holds needs a struct that the layout declares, found \"%1\"").arg(*held));
    type.form = Type::Form::Nested;
    type.name = inner->name;
    type.record = inner->record;
    return type;
}

const Field& TypeCompiler::elementField(const TypeRef& type) const
{
    return records.newField({}, typeOf(variables.fresh(type, {})));
}

Type& TypeCompiler::enumType(const EnumDecl& declared, const TypeRef& storedAs) const
{
    const std::shared_ptr<const Enumeration> enumeration = orStop(evaluator.enumerationOf(declared));
    std::optional<Primitive> stored = primitiveNamed(
        site.declarations.resolved(storedAs.name.empty() ? declared.underlying : storedAs).name);
    const FunctionDecl* function = site.serializers.operatorFor({declared.name});
    if (function != nullptr && storedAs.name.empty() && site.style.mode == Style::Mode::Archive
        && site.frame->function != function) {
        const Place self = variables.fresh({declared.name}, {});
        const std::vector<Step>& steps =
            records.recordType(self, nullptr, {},
                               [&] {
                                   run(*function, std::nullopt, {std::nullopt, self});
                               })
                .record->steps;
        const bool isOneLeaf =
            steps.size() == 1 && steps[0].field != nullptr && steps[0].field->type->form == Type::Form::Leaf;
        stored = isOneLeaf ? std::optional(steps[0].field->type->primitive) : std::nullopt;
    }
    const Kind kind = stored ? primitiveShape(*stored).kind : Kind::Opaque;
    if (kind != Kind::Integer && kind != Kind::String)
        site.fail(Core::tr("the enum %1 must be stored as one integer or one name").arg(declared.name));
    Type& type = leafType(*stored);
    type.name = {"Enum", {{enumeration->name}}};
    type.enumeration = enumeration;
    type.codec = kind == Kind::Integer ? numberedEnumCodec(enumeration, *stored) : nullptr;
    if (site.style.mode != Style::Mode::BinaryProperties)
        return type;
    Type& named = leafType(Primitive::Name);
    named.name = type.name;
    named.enumeration = enumeration;
    return eitherType(Guess::NumberedEnums, named, type);
}

Type& TypeCompiler::eitherType(Guess guess, const Type& usual, const Type& other) const
{
    Type& either = site.newType({Type::Form::Either, usual.name});
    either.length = Expr::ofGuess(guess);
    either.alternatives = {&records.newField({}, usual), &records.newField({}, other)};
    return either;
}

} // namespace sw::layout

#include "serialization/layout/compiler.h"

#include "serialization/layout/engine_types.h"
#include "serialization/layout/value_codecs.h"

namespace sw::layout {

Type& Compiler::typeOf(const Place& written)
{
    const Scoped nesting(m_nesting, m_nesting + 1);
    spend();
    Place place = written;
    place.type = m_declarations.resolved(written.type);
    const bool asByte = place.type.name == "TEnumAsByte" && !place.type.arguments.empty();
    const TypeRef& enumName = asByte ? place.type.arguments[0] : place.type;
    const EnumDecl* enumeration = m_declarations.enums.find(enumName.name, enumName.scope);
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
        fail(Core::tr("the type of %1 is not known; add its declaration to the layout, or say it with @type")
                 .arg(place.name));
    fail(Core::tr("the type %1 is not declared in the layout; add it, or mark the member with @skip if it is "
                  "not saved")
             .arg(place.type.name));
}

Type& Compiler::leafType(Primitive primitive)
{
    if (primitive == Primitive::Bool32 && m_style.mode != Style::Mode::Archive)
        primitive = Primitive::Bool8;
    const TypeName name = primitive == Primitive::Bool32 ? TypeName{"Bool"} : primitiveShape(primitive).type;
    return m_program.types.emplace_back(Type{Type::Form::Leaf, name, primitive});
}

Type* Compiler::engineType(const TypeRef& type)
{
    if (type.pointer)
        return m_serializers.operatorFor(type) == nullptr && !primitiveNamed(type.name)
            ? &leafType(Primitive::ObjectPath)
            : nullptr;
    if (const std::optional<Primitive> primitive = primitiveNamed(type.name))
        return &leafType(*primitive);
    if (lastName(type.name) == "FReal") {
        return m_style.doubles ? &leafType(*m_style.doubles ? Primitive::Double : Primitive::Float)
                               : &m_program.types.emplace_back(Type{Type::Form::Real});
    }
    if (type.name != "FText" && !isSoftPathType(type.name))
        return nullptr;
    return &m_program.types.emplace_back(
        Type{Type::Form::Engine, {type.name == "FText" ? "Text" : "SoftObject"}});
}

Type* Compiler::structType(const Place& written)
{
    Place place = written;
    const std::string anyWidth =
        m_declarations.structOf(place.type) == nullptr ? anyWidthName(place.type.name) : "";
    const Scoped style(m_style,
                       {m_style.mode, anyWidth.empty() ? m_style.doubles : place.type.name.ends_with('d')});
    const StructDecl* declared = m_declarations.structOf(anyWidth.empty() ? place.type : TypeRef{anyWidth});
    const FunctionDecl* function = m_serializers.operatorFor(place.type);
    if (declared == nullptr && function == nullptr)
        return nullptr;
    Place self = place;
    self.name.clear();
    self.arrayIndex = 0;
    self.declaration = nullptr;
    self.castTo.reset();
    if (declared == nullptr)
        return &recordType(place, function, {}, [&] { run(*function, std::nullopt, {std::nullopt, self}); });
    // One of several that share a name cannot be found by that name.
    if (place.key.ends_with(']'))
        place.name.clear();
    return &recordType(place, declared, {}, [&] {
        m_context->record->role = roleOfStruct(declared->name);
        emitStruct(*declared, self);
    });
}

Type* Compiler::containerType(const Place& place)
{
    const TypeRef& type = place.type;
    const bool isCArray = !type.extents.empty();
    const bool isMap = isListed(type.name, "TMap TMultiMap TSortedMap");
    const auto pair = [&](const char* first, const char* second, Role role) -> Type& {
        Place whole = fresh({"Pair"}, {});
        return recordType(whole, nullptr, {}, [&] {
            m_context->record->role = role;
            const Scoped statement(m_statement, m_statement.last(m_statement.empty() ? 0 : 1));
            for (const std::size_t index : {0, 1}) {
                const Place part = fresh(type.arguments[index], {});
                m_context->steps->push_back(
                    {Step::Form::Read, &newField(index == 0 ? first : second, typeOf(part))});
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
        fail(Core::tr("expected a container such as TArray<int32> or TMap<FName, float>, found %1")
                 .arg(type.name));
    if (!isCArray && m_style.mode == Style::Mode::Memory)
        failWithoutImage(type.name);

    const TypeRef element = m_declarations.resolved(elementTypeOf(type));
    const bool ofBytes =
        (isCArray || type.name == "TArray") && element.extents.empty() && isByteType(element.name);
    Type& result = ofBytes ? bytesType(place) : sequenceType([&]() -> const Field& {
        // The engine writes a TArray of one-byte elements as it lies in memory.
        if (!isCArray && type.name == "TArray" && element.name == "bool" && element.extents.empty()
            && m_style.mode == Style::Mode::Archive)
            return newField(
                {}, eitherType(Guess::WideBools, leafType(Primitive::Bool8), leafType(Primitive::Bool32)));
        return isMap && !isCArray ? newField({}, pair("key", "value", Role::MapEntry))
                                  : elementField(element);
    });
    if (isCArray) {
        result.lengthFrom = Type::Length::Given;
        result.length = Expr::of(constantNumber(type.extents[0], type.scope));
    } else if (isMap || type.name == "TSet") {
        const std::vector<Step>* parts = isMap ? &result.element->type->record->steps : nullptr;
        result.kind = isMap ? Kind::Map : Kind::Set;
        result.name = isMap ? TypeName{"Map", {(*parts)[0].field->type->name, (*parts)[1].field->type->name}}
                            : TypeName{"Set", result.name.parameters};
        result.hasRemovals = m_style.mode == Style::Mode::BinaryProperties;
    } else if (type.name == "TOptional") {
        result.isOptional = true;
        result.name.name = "Optional";
    }
    return &result;
}

Type& Compiler::bytesType(const Place& place)
{
    Type& type = m_program.types.emplace_back(Type{Type::Form::Bytes, {"Array", {{"Byte"}}}});
    const std::optional<std::string> held = noteOn(place, "holds");
    if (!held || *held == "properties")
        return type;
    const std::optional<TypeRef> heldType = parseType(*held);
    const Scoped style(m_style, {Style::Mode::Archive, m_style.doubles});
    const Type* inner = heldType ? structType(fresh(*heldType, {})) : nullptr;
    if (inner == nullptr)
        fail(Core::tr("@holds needs a struct that the layout declares, found \"%1\"").arg(*held));
    type.form = Type::Form::Nested;
    type.name = inner->name;
    type.record = inner->record;
    return type;
}

Type& Compiler::sequenceType(const std::function<const Field&()>& element)
{
    const std::size_t firstUse = m_uses.size();
    const auto firstSlot = static_cast<std::uint32_t>(m_program.slotTable.size());
    Type& type = m_program.types.emplace_back(Type{Type::Form::Sequence});
    type.element = &element();
    type.name = {"Array", {type.element->type->name}};
    type.inputs = usesSince(firstUse, firstSlot);
    return type;
}

const Field& Compiler::elementField(const TypeRef& type)
{
    return newField({}, typeOf(fresh(type, {})));
}

Type& Compiler::enumType(const EnumDecl& declared, const TypeRef& storedAs)
{
    const Result<std::shared_ptr<const Enumeration>> enumeration = compile(declared);
    if (!enumeration)
        throw Stop{enumeration.error()};
    std::optional<Primitive> stored =
        primitiveNamed(m_declarations.resolved(storedAs.name.empty() ? declared.underlying : storedAs).name);
    const FunctionDecl* function = m_serializers.operatorFor({declared.name});
    if (function != nullptr && storedAs.name.empty() && m_style.mode == Style::Mode::Archive
        && m_frame->function != function) {
        const Place self = fresh({declared.name}, {});
        const std::vector<Step>& steps = recordType(self, nullptr, {}, [&] {
                                             run(*function, std::nullopt, {std::nullopt, self});
                                         }).record->steps;
        const bool isOneLeaf =
            steps.size() == 1 && steps[0].field != nullptr && steps[0].field->type->form == Type::Form::Leaf;
        stored = isOneLeaf ? std::optional(steps[0].field->type->primitive) : std::nullopt;
    }
    const Kind kind = stored ? primitiveShape(*stored).kind : Kind::Opaque;
    if (kind != Kind::Integer && kind != Kind::String)
        fail(Core::tr("the enum %1 must be stored as one integer or one name").arg(declared.name));
    Type& type = leafType(*stored);
    type.name = {"Enum", {{(*enumeration)->name}}};
    type.enumeration = *enumeration;
    type.codec = kind == Kind::Integer ? numberedEnumCodec(*enumeration, *stored) : nullptr;
    if (m_style.mode != Style::Mode::BinaryProperties)
        return type;
    Type& named = leafType(Primitive::Name);
    named.name = type.name;
    named.enumeration = *enumeration;
    return eitherType(Guess::NumberedEnums, named, type);
}

Type& Compiler::eitherType(Guess guess, const Type& usual, const Type& other)
{
    Type& either = m_program.types.emplace_back(Type{Type::Form::Either, usual.name});
    either.length = Expr::ofGuess(guess);
    either.alternatives = {&newField({}, usual), &newField({}, other)};
    return either;
}

Result<std::shared_ptr<const Enumeration>> Compiler::compile(const EnumDecl& type)
{
    if (const auto known = m_enums.find(&type); known != m_enums.end())
        return known->second;
    // `namespace EColour { enum Type { Red }; }` is how enums were scoped before C++11.
    const bool isNamespaced = lastName(type.name) == "Type" && !outerName(type.name).empty();
    Enumeration result{std::string(lastName(isNamespaced ? outerName(type.name) : type.name))};
    SW_TRY(attempt([&] {
        for (const std::string& name : type.enumerators) {
            const ConstantDecl* constant = m_declarations.constants.find(type.name + "::" + name);
            const ExprPtr value = constantValue(*constant);
            if (!value) {
                m_statement = constant->value.empty() ? m_statement : constant->value;
                fail(Core::tr("the value of %1 cannot be worked out").arg(constant->name));
            }
            result.names.push_back(type.isScoped || isNamespaced ? result.name + "::" + name : name);
            result.values.push_back(toInteger(value->constant));
        }
        return nullptr;
    }));
    return m_enums[&type] = std::make_shared<const Enumeration>(std::move(result));
}

std::optional<TypeRef> Compiler::parseType(const std::string& text)
{
    Cursor cursor(m_declarations.keepCode(text));
    std::optional<TypeRef> type = cursor.takeType();
    if (!type || !cursor.atEnd())
        return std::nullopt;
    setScope(*type, m_frame->scope);
    return type;
}

std::optional<bool> Compiler::widthFrom(const std::optional<std::string>& note) const
{
    if (note && !isListed(*note, "float double"))
        fail(Core::tr("expected \"@width float\" or \"@width double\""));
    return note ? std::optional(*note == "double") : std::nullopt;
}

} // namespace sw::layout

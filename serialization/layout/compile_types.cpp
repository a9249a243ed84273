#include "serialization/layout/compiler.h"

#include "serialization/layout/value_codecs.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::int64_t longestRowOfBytes = 64;
constexpr std::string_view byteTypes = "uint8 uint8_t char ANSICHAR UTF8CHAR BYTE std::uint8_t std::byte";
constexpr std::string_view softTypes =
    "FSoftObjectPath FSoftClassPath FStringAssetReference FStringClassReference "
    "TSoftObjectPtr TSoftClassPtr TAssetPtr TAssetSubclassOf FSoftObjectPtr";

std::optional<Primitive> primitiveNamed(std::string_view name)
{
    constexpr std::array<std::pair<Primitive, std::string_view>, 19> names{{
        {Primitive::Bool32, "bool"},
        {Primitive::Int8, "int8 int8_t"},
        {Primitive::Int16, "int16 int16_t"},
        {Primitive::Int32, "int32 int32_t"},
        {Primitive::Int64, "int64 int64_t"},
        {Primitive::UInt8, byteTypes},
        {Primitive::UInt16, "uint16 uint16_t TCHAR WIDECHAR UCS2CHAR"},
        {Primitive::UInt32, "uint32 uint32_t"},
        {Primitive::UInt64, "uint64 uint64_t SIZE_T size_t"},
        {Primitive::Float, "float"},
        {Primitive::Double, "double"},
        {Primitive::Guid, "FGuid"},
        {Primitive::DateTime, "FDateTime"},
        {Primitive::Timespan, "FTimespan"},
        {Primitive::String, "FString"},
        {Primitive::Name, "FName"},
        {Primitive::ObjectPath, "TObjectPtr TWeakObjectPtr TSubclassOf TScriptInterface FWeakObjectPtr"},
        {Primitive::Utf8String, "FUtf8String"},
        {Primitive::AnsiString, "FAnsiString"},
    }};
    for (const auto& [primitive, spellings] : names) {
        if (isListed(name.starts_with("std::int") || name.starts_with("std::uint") ? name.substr(5) : name,
                     spellings))
            return primitive;
    }
    return std::nullopt;
}

/// The engine's struct of which this is the spelling with a fixed width: FVector for FVector3f.
std::string anyWidthName(const std::string& name)
{
    const std::string stem =
        name.ends_with('f') || name.ends_with('d') ? name.substr(0, name.size() - 1) : "";
    if (isListed(stem, "FVector3 FRotator3 FQuat4 FPlane4 FTransform3 FBox3 FSphere3 FBoxSphereBounds3"))
        return stem.substr(0, stem.size() - 1);
    if (isListed(stem, "FVector2 FBox2"))
        return stem + 'D';
    return stem == "FVector4" ? stem : stem == "FMatrix44" ? "FMatrix" : "";
}

Role roleOfStruct(const std::string& name)
{
    if (isListed(name,
                 "FVector FVector2D FVector4 FPlane FIntPoint FIntVector FIntVector2 FIntVector4 FUintVector "
                 "FInt64Vector"))
        return Role::Vector;
    if (isListed(name, "FColor FLinearColor"))
        return Role::Color;
    return name == "FRotator"  ? Role::Rotator
        : name == "FQuat"      ? Role::Quaternion
        : name == "FTransform" ? Role::Transform
                               : Role::None;
}

std::int64_t roundedUp(std::int64_t size, std::int64_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

} // namespace

bool isEngineValueType(const std::string& name)
{
    return primitiveNamed(name) || isListed(name, "FText TArray TArray64 TMap TSet TOptional TEnumAsByte");
}

void Compiler::emit(Place place)
{
    if (const std::optional<std::string> stated = noteOn(place, "type")) {
        const std::optional<TypeRef> type = parseType(*stated);
        if (!type)
            fail(Core::tr("@type needs a C++ type, found \"%1\"").arg(*stated));
        place.type = *type;
    }
    place.type = m_declarations.resolved(place.type);
    const std::optional<bool> width = widthFrom(noteOn(place, "width"));
    const Scoped style(m_style, {m_style.mode, width ? width : m_style.doubles});
    const StructDecl* declared = m_declarations.structOf(place.type);
    if (!place.type.extents.empty())
        emitArray(place);
    else if (declared != nullptr && place.key == m_context->selfKey)
        emitStruct(*declared, place);
    else
        addField(place, typeOf(place));
}

/// The elements of a short C array are fields that share a name, as they are in a tagged save.
void Compiler::emitArray(const Place& place)
{
    const std::int64_t count = constantNumber(place.type.extents[0], place.type.scope);
    Place element = place;
    element.type = elementTypeOf(place.type);
    element.declaration = nullptr;
    const bool ofBytes = element.type.extents.empty() && isListed(element.type.name, byteTypes);
    if (count > (ofBytes ? longestRowOfBytes : longestRow) || place.name.empty()) {
        addField(place, typeOf(place));
        return;
    }
    for (; element.arrayIndex < count; ++element.arrayIndex) {
        element.key = place.key + '[' + std::to_string(element.arrayIndex) + ']';
        addField(element, typeOf(element));
    }
}

void Compiler::emitStruct(const StructDecl& type, const Place& self)
{
    const Scoped nesting(m_nesting, m_nesting + 1);
    spend();
    const FunctionDecl* function = m_serializers.of(type);
    const bool isDefined = function != nullptr && function->body;
    if (m_style.mode == Style::Mode::Memory) {
        emitImage(type, self);
    } else if (m_style.mode == Style::Mode::BinaryProperties && !type.isBuiltIn
               && !(isDefined && function->name == "Serialize")) {
        emitProperties(type, self);
    } else if (isDefined) {
        const Scoped style(m_style, {Style::Mode::Archive, m_style.doubles});
        const Variable* subject = function->name == "operator<<" ? &function->parameters.back()
                                                                 : m_serializers.subjectOf(*function);
        std::vector<std::optional<Place>> arguments(function->parameters.size());
        if (subject != nullptr && !m_declarations.isArchive(subject->type))
            arguments[subject - function->parameters.data()] = self;
        run(*function, self, arguments);
    } else {
        if (function != nullptr)
            m_context->record->note = errorAt(
                function->line(),
                Core::tr(
                    "the layout declares %1 for %2 without its body, so the order of the members is assumed")
                    .arg(function->name)
                    .arg(type.name));
        emitMembers(type, self);
    }
}

void Compiler::emitMembers(const StructDecl& type, const Place& self)
{
    if (type.isUnsupported)
        throw Stop{errorAt(
            type.line(),
            Core::tr("%1 is a template or holds a union, so its layout needs an operator<<").arg(type.name))};
    for (const TypeRef& base : type.bases) {
        if (const StructDecl* declared = m_declarations.structOf(base))
            emitStruct(*declared, self);
        else if (base.name.starts_with('F')
                 && !isListed(base.name,
                              "FTableRowBase FGCObject FNoncopyable FTickableGameObject "
                              "FFastArraySerializerItem FFastArraySerializer"))
            throw Stop{
                errorAt(type.line(), Core::tr("the base %1 is not declared in the layout").arg(base.name))};
    }
    for (const Variable& member : type.members)
        emitMember(member, self);
}

void Compiler::emitMember(const Variable& member, const Place& self)
{
    if (annotation(member.whole, "skip"))
        return;
    const Scoped statement(m_statement, member.whole.front().line == 0 ? m_statement : member.whole);
    const Scoped order(m_context->inMemberOrder, true);
    Place place{member.isBitField && member.name.starts_with('b') ? TypeRef{"bool"} : member.type,
                member.name, self.key + '.' + member.name, 0, &member};
    emit(std::move(place));
}

/// As UStruct::SerializeBin() walks them: a class's own properties, then those of its bases.
void Compiler::emitProperties(const StructDecl& type, const Place& self)
{
    std::vector<const StructDecl*> owners = m_declarations.lineage(type);
    std::erase_if(owners, [](const StructDecl* owner) { return owner->members.empty(); });
    const auto anyMember = [&](const auto& test) {
        return std::any_of(owners.begin(), owners.end(), [&](const StructDecl* owner) {
            return std::any_of(owner->members.begin(), owner->members.end(), test);
        });
    };
    const auto isSaveGame = [](const Variable& member) {
        return member.specifiers && mentions(*member.specifiers, "SaveGame");
    };
    const bool hasProperties =
        anyMember([](const Variable& member) { return member.specifiers.has_value(); });
    const bool hasSaveGame = anyMember(isSaveGame);
    const auto emitAll = [&] {
        for (const StructDecl* owner : owners) {
            for (const Variable& member : owner->members) {
                if (hasProperties && (!member.specifiers || mentions(*member.specifiers, "Transient")))
                    continue;
                if (!hasSaveGame || isSaveGame(member))
                    emitMember(member, self);
                else
                    addIf(Expr::ofGuess(Guess::AllProperties), {}, branch([&] { emitMember(member, self); }),
                          {});
            }
        }
    };
    if (owners.size() < 2) {
        emitAll();
        return;
    }
    std::vector<Step> derivedFirst = branch(emitAll);
    std::reverse(owners.begin(), owners.end());
    addIf(Expr::ofGuess(Guess::BasesFirst), {}, branch(emitAll), std::move(derivedFirst));
}

void Compiler::emitImage(const StructDecl& type, const Place& self)
{
    std::array<std::int64_t, 2> offset{0, 0};
    const auto padTo = [&](const Extent& next) {
        std::array<std::int64_t, 2> gap{};
        for (const std::size_t wide : {0, 1}) {
            gap[wide] = roundedUp(offset[wide], next.alignment[wide]) - offset[wide];
            offset[wide] += gap[wide] + next.size[wide];
        }
        if (gap[0] == 0 && gap[1] == 0)
            return;
        Type& padding = bytesType({});
        padding.lengthFrom = Type::Length::Given;
        padding.length = byWidth(gap);
        m_context->steps->push_back({Step::Form::Read, &newField("@padding", padding)});
    };
    const std::vector<const StructDecl*> owners = m_declarations.lineage(type);
    for (auto owner = owners.rbegin(); owner != owners.rend(); ++owner) {
        for (const Variable& member : (*owner)->members) {
            padTo(extentOf(member.type));
            emitMember(member, self);
        }
    }
    padTo({.alignment = extentOf({type.name}).alignment});
}

Compiler::Extent Compiler::extentOf(const TypeRef& written)
{
    const Scoped nesting(m_nesting, m_nesting + 1);
    spend();
    TypeRef type = m_declarations.resolved(written);
    if (!type.extents.empty()) {
        Extent row = extentOf(elementTypeOf(type));
        for (std::int64_t& size : row.size)
            size = std::min<std::int64_t>(size * constantNumber(type.extents[0], type.scope), INT32_MAX);
        return row;
    }
    const std::string anyWidth = anyWidthName(type.name);
    const Scoped style(m_style,
                       {Style::Mode::Memory, anyWidth.empty() ? m_style.doubles : type.name.ends_with('d')});
    if (const StructDecl* declared = m_declarations.structOf(anyWidth.empty() ? type : TypeRef{anyWidth});
        declared != nullptr && !type.pointer) {
        Extent whole;
        const std::vector<const StructDecl*> owners = m_declarations.lineage(*declared);
        for (auto owner = owners.rbegin(); owner != owners.rend(); ++owner) {
            for (const Variable& member : (*owner)->members) {
                if (member.isBitField || declared->isUnsupported)
                    fail(Core::tr("%1 has no plain image in memory").arg(type.name));
                const Extent part = extentOf(member.type);
                for (const std::size_t wide : {0, 1}) {
                    whole.size[wide] = roundedUp(whole.size[wide], part.alignment[wide]) + part.size[wide];
                    whole.alignment[wide] = std::max(whole.alignment[wide], part.alignment[wide]);
                }
            }
        }
        for (const std::size_t wide : {0, 1})
            whole.size[wide] = roundedUp(whole.size[wide], whole.alignment[wide]);
        return whole;
    }
    const Type& leaf = typeOf({type});
    if (leaf.form == Type::Form::Real)
        return {{4, 8}, {4, 8}};
    const std::int64_t size = leaf.form == Type::Form::Leaf ? primitiveShape(leaf.primitive).packedSize : 0;
    if (size == 0)
        fail(Core::tr("%1 has no plain image in memory").arg(type.name));
    const std::int64_t alignment = leaf.primitive == Primitive::Guid ? 4 : size;
    return {{size, size}, {alignment, alignment}};
}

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
    if (type.name != "FText" && !isListed(type.name, softTypes))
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
        fail(Core::tr("%1 has no plain image in memory").arg(type.name));

    const TypeRef element = m_declarations.resolved(elementTypeOf(type));
    const bool ofBytes =
        (isCArray || type.name == "TArray") && element.extents.empty() && isListed(element.name, byteTypes);
    Type& result = ofBytes ? bytesType(place) : sequenceType([&]() -> const Field& {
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
    const auto firstSlot = static_cast<std::uint32_t>(m_program.slots.size());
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
    Type& either = m_program.types.emplace_back(Type{Type::Form::Either, type.name});
    Type& named = leafType(Primitive::Name);
    named.name = type.name;
    named.enumeration = *enumeration;
    either.alternatives = {&newField({}, named), &newField({}, type)};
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
    Result<std::vector<Token>> tokens = tokenize(text);
    if (!tokens || !pairBrackets(*tokens))
        return std::nullopt;
    Cursor cursor(m_declarations.keep(std::move(*tokens)));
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

#include "serialization/layout/compiler.h"

#include "serialization/layout/engine_types.h"
#include "serialization/layout/value_codecs.h"

#include <algorithm>

namespace sw::layout {
namespace {

/// Members that neither move through the bytes nor change how they are spelled.
bool isHarmlessMember(const Token& name)
{
    return name.text.starts_with("Is") || name.text.starts_with("ArIs") || name.text.starts_with("Get")
        || name.isOneOf("Tell TotalSize AtEnd Close Flush FlushCache Empty Reset Num UsingCustomVersion "
                        "CustomVer UEVer UE4Ver "
                        "EngineVer LicenseeUEVer LicenseeUE4Ver SetError SetCriticalError ClearError "
                        "ArNoDelta SetIsLoading SetIsSaving "
                        "SetIsPersistent SetIsSaveGame SetCustomVersion SetCustomVersions SetUEVer SetUE4Ver "
                        "SetEngineVer SetFilterEditorOnly "
                        "WantBinaryPropertySerialization ArWantBinaryPropertySerialization "
                        "SetWantBinaryPropertySerialization "
                        "bLoadIfFindFails CountBytes Reserve");
}

const Syntax& withoutCasts(const Syntax& syntax)
{
    const bool isWrapped = syntax.form == Syntax::Form::Cast || syntax.is(Syntax::Form::Unary, "& *");
    return isWrapped ? withoutCasts(syntax.operands[0]) : syntax;
}

bool isEngineObject(const std::string& typeName)
{
    return typeName.starts_with('U') || typeName.starts_with('A');
}

} // namespace

bool Compiler::touchesArchive(Tokens code) const
{
    for (Cursor cursor(code); !cursor.atEnd();) {
        const Token& before = cursor.position() == 0 ? cursor.peek(code.size()) : code[cursor.position() - 1];
        const Token& token = cursor.next();
        // These only take the finished buffer to the disk.
        if (token.isOneOf("SaveArrayToFile LoadFileToArray SaveDataToSlot LoadDataFromSlot")
            && cursor.peek().is("("))
            cursor.skip();
        if (!token.isWord() || before.isOneOf(". ->"))
            continue;
        if (!m_frame->isGivenArchive && cursor.peek().isOneOf("* &")
            && m_declarations.isArchive({token.text}))
            return true;
        if (!m_frame->isGivenArchive && cursor.peek().isWord() && m_declarations.isArchive({token.text}))
            return true;
        if (!m_frame->archives.contains(token.text))
            continue;
        const bool isOnlyTested = before.isOneOf("! delete") || cursor.peek().isOneOf("= == != && ||")
            || (before.is("return") && cursor.peek().is(";")) || code.size() == 1;
        if (cursor.peek().isOneOf(". ->") ? !isHarmlessMember(cursor.peek(1)) : !isOnlyTested)
            return true;
    }
    return false;
}

bool Compiler::isArchive(const Syntax& syntax) const
{
    const Syntax& bare = withoutCasts(syntax);
    return bare.form == Syntax::Form::Name && m_frame->archives.contains(bare.text);
}

bool Compiler::declareArchive(const Variable& variable)
{
    const bool opensFile =
        variable.type.name == "auto" && mentions(variable.initialiser, "CreateFileReader CreateFileWriter");
    const std::optional<Syntax> value = parseExpression(variable.initialiser);
    const bool renames = value && isArchive(*value) && variable.type.name != "bool";
    if (!opensFile && !renames && !m_declarations.isArchive(variable.type))
        return false;
    const bool wraps =
        std::any_of(variable.initialiser.begin(), variable.initialiser.end(),
                    [this](const Token& token) { return m_frame->archives.contains(token.text); });
    // Beside the archive that a function is given, another one works on some buffer.
    if (wraps || !m_frame->isGivenArchive)
        m_frame->archives.insert(variable.name);
    else
        m_frame->locals.emplace_back(variable.name, fresh(variable.type, variable.name));
    if (variable.type.name.ends_with("CompressedProxy"))
        m_frame->compressors.insert(variable.name);
    return true;
}

Compiler::Place Compiler::requirePlace(const Syntax& syntax)
{
    if (std::optional<Place> place = placeOf(syntax))
        return std::move(*place);
    // `Ar << Pawn->GetLocation(); // @type FVector` is named after what it gets.
    if (syntax.form == Syntax::Form::Call && !touchesArchive(syntax.tokens)
        && annotation(m_statement, "type")) {
        const std::string& getter = syntax.operands[0].text;
        return fresh({}, getter.substr(getter.starts_with("Get") && getter.size() > 3 ? 3 : 0));
    }
    failNotUnderstood(m_statement);
}

void Compiler::compileTransfer(const Syntax& syntax)
{
    if (syntax.is(Syntax::Form::Binary, "<<")) {
        const Syntax* archive = &syntax;
        while (archive->is(Syntax::Form::Binary, "<<"))
            archive = archive->operands.data();
        if (!isArchive(*archive))
            failNotUnderstood(syntax.tokens);
        if (archive != syntax.operands.data())
            compileTransfer(syntax.operands[0]);
        transferOperand(*archive, syntax.operands[1]);
    } else if (syntax.is(Syntax::Form::Binary, "= &= |=") && !touchesArchive(syntax.operands[0].tokens)
               && syntax.operands[1].form == Syntax::Form::Call) {
        compileTransfer(syntax.operands[1]);
        if (const std::optional<Place> result = placeOf(syntax.operands[0]))
            assign(*result, nullptr);
    } else if (syntax.form != Syntax::Form::Call
               || !(compileArchiveMethod(syntax) || compileCall(syntax) || compileEngineCall(syntax))) {
        failNotUnderstood(syntax.tokens);
    }
}

void Compiler::transferOperand(const Syntax& archive, const Syntax& operand)
{
    // The container that such a proxy makes is taken off before the layout sees the bytes.
    const bool compresses = m_frame->compressors.contains(withoutCasts(archive).text);
    if (compresses && isArchive(operand))
        return;
    Place place = requirePlace(operand);
    if (compresses && place.type.name == "TArray" && elementTypeOf(place.type).name == "uint8")
        return;
    if (place.type.name.empty() && !place.castTo) {
        // Tutorials give the type in a comment: `Ar << Data->Gems; //int32`.
        const std::string& comment = m_statement.back().comments;
        const std::optional<TypeRef> hinted = parseType(comment.substr(0, comment.find('\n')));
        if (hinted && (isEngineValueType(hinted->name) || m_declarations.structOf(*hinted) != nullptr))
            place.type = *hinted;
        else if (place.name.ends_with("Class"))
            place.type = {.name = "UClass", .pointer = true};
    }
    emitPlace(std::move(place));
}

bool Compiler::compileArchiveMethod(const Syntax& call)
{
    const Syntax& callee = call.operands[0];
    const std::span<const Syntax> arguments = call.arguments();
    if (callee.form != Syntax::Form::Member || !isArchive(callee.operands[0]))
        return false;
    if (callee.text == "Seek" && arguments.size() == 1) {
        const ExprPtr offset = valueOf(arguments[0]);
        return offset && offset->isConstant() && !isTrue(offset->constant) && m_open.size() == 1
            && m_read.size() == m_frame->readsAtEntry;
    }
    if (callee.text == "SerializeIntPacked" && arguments.size() == 1) {
        addField(requirePlace(arguments[0]),
                 m_program.types.emplace_back(
                     Type{Type::Form::PackedInt, {"UInt32"}, Primitive::UInt32, packedIntCodec()}));
        return true;
    }
    return isListed(callee.text, "Serialize ByteOrderSerialize") && arguments.size() == 2
        && compileRawBytes(withoutCasts(arguments[0]), arguments[1]);
}

bool Compiler::compileRawBytes(const Syntax& address, const Syntax& size)
{
    const Scoped style(m_style, {Style::Mode::Memory, m_style.doubles});
    const Syntax* container = address.objectOf("GetData");
    const Place place = requirePlace(container != nullptr ? *container : address);
    const bool isArray = container != nullptr || !m_declarations.resolved(place.type).extents.empty();
    const TypeRef element = isArray ? m_declarations.resolved(elementTypeOf(place.type)) : place.type;
    const Extent extent = extentOf(element);
    const auto measures = [&](const Syntax& factor, const Extent& wanted) {
        const ExprPtr given = valueOf(factor);
        Environment floats{.values = std::vector<Datum>(m_program.slotTable.size())};
        return factor.objectOf("GetTypeSize") != nullptr
            || (given && toInteger(given->evaluate(floats)) == wanted.size[0]);
    };
    const bool ofBytes = isArray && extent.size[1] == 1 && element.name != "bool";
    if (container == nullptr && !ofBytes && measures(size, extentOf(place.type))) {
        emitPlace(place);
        return true;
    }
    ExprPtr length = ofBytes ? valueOf(size) : nullptr;
    for (std::size_t side = 0; isArray && size.is(Syntax::Form::Binary, "*") && side < 2; ++side) {
        if (measures(size.operands[side], extent))
            length = valueOf(size.operands[1 - side]);
    }
    if (!length)
        return false;
    Type& type =
        ofBytes ? bytesType(place) : sequenceType([&]() -> const Field& { return elementField(element); });
    type.lengthFrom = Type::Length::Given;
    type.length = length;
    if (type.form == Type::Form::Nested) {
        // Its length is a field of its own, which makes that field its size.
        const auto counter = length->isSlot() ? m_fieldOfSlot.find(length->index) : m_fieldOfSlot.end();
        if (counter == m_fieldOfSlot.end() || m_program.slotTable[length->index].owner != m_context->record)
            return false;
        counter->second->measures = place.name;
    }
    addField(place, type);
    return true;
}

bool Compiler::compileEngineCall(const Syntax& call)
{
    const Syntax& callee = call.operands[0];
    const std::span<const Syntax> arguments = call.arguments();
    if (arguments.empty() || !isArchive(arguments[0]))
        return false;
    const std::string_view name = lastName(callee.text);
    const Syntax* object = callee.form == Syntax::Form::Member ? callee.operands.data() : nullptr;
    if (name == "FArchive_Serialize_BitfieldBool" && arguments.size() == 2) {
        addField(requirePlace(arguments[1]), leafType(Primitive::Bool32));
    } else if (name == "BulkSerialize" && object != nullptr) {
        const Place array = requirePlace(*object);
        const Scoped style(m_style, {Style::Mode::Memory, m_style.doubles});
        const TypeRef element = m_declarations.resolved(elementTypeOf(array.type));
        const ExprPtr elementSize = byWidth(extentOf(element).size);
        Type& type = element.name == "uint8"
            ? bytesType({})
            : sequenceType([&]() -> const Field& { return elementField(element); });
        type.bulkElementSize = elementSize;
        addField(array, type);
    } else if (name == "SerializeTaggedProperties" && object != nullptr && arguments.size() >= 2) {
        addTagged(requirePlace(withoutCasts(arguments[1])), false);
    } else if (name == "SerializeBin" && object != nullptr && arguments.size() >= 2) {
        addBinary(*object, requirePlace(withoutCasts(arguments[1])));
    } else if (name == "SerializeItem" && object != nullptr && arguments.size() >= 2) {
        const Place item = requirePlace(withoutCasts(arguments[1]));
        std::vector<Step> tagged = branch([&] { addTagged(item, false); });
        std::vector<Step> binary = tagged;
        (void)attempt([&] { // A struct that cannot be read in binary form may well be tagged.
            binary = branch([&] { addBinary(*object, item); });
            return nullptr;
        });
        addIf(Expr::ofGuess(Guess::BinaryProperties), {}, std::move(binary), std::move(tagged));
    } else if (isListed(name, "Serialize SerializeScriptProperties") && arguments.size() == 1) {
        const std::optional<Place> target = object != nullptr ? placeOf(*object) : m_frame->self;
        const StructDecl* declared = target ? m_declarations.structOf(target->type) : nullptr;
        const bool isObject = target
            && (declared != nullptr ? isEngineObject(std::string(lastName(declared->name)))
                                    : target->type.name.empty() || target->type.name == "TObjectPtr"
                        || isEngineObject(target->type.name));
        if (!isObject)
            return false;
        addTagged(*target, name == "Serialize");
    } else {
        return false;
    }
    return true;
}

void Compiler::addTagged(Place object, bool isObjectBody)
{
    Type& type = m_program.types.emplace_back(
        Type{Type::Form::Properties,
             TypeName::ofStruct(object.type.name.empty() ? "Object" : withoutTypePrefix(object.type.name))});
    type.isObjectBody = isObjectBody;
    if (object.key == m_context->selfKey)
        object.name = "Properties";
    addField(object, type);
}

void Compiler::addBinary(const Syntax& classOf, const Place& object)
{
    const Scoped style(m_style, {Style::Mode::BinaryProperties, m_style.doubles});
    const auto recordOf = [this](const StructDecl& declared, const Place& place) -> Type& {
        const Place self{{declared.name}, {}, place.key};
        return recordType({self.type, place.name, place.key}, &declared, {},
                          [&] { emitProperties(declared, self); });
    };
    const ExprPtr className = valueOf(classOf);
    if (className && className->isSlot()) {
        Type& type = m_program.types.emplace_back(Type{Type::Form::ByClass, TypeName::ofStruct("Object")});
        type.length = className;
        use(*className, false);
        for (const StructDecl& declared : m_declarations.structs.all()) {
            if (!declared.isBuiltIn) {
                type.classes.insert_or_assign(withoutTypePrefix(declared.name), attempt([&] {
                                                  return &newField({}, recordOf(declared, fresh({}, {})));
                                              }));
            }
        }
        addField(object, type);
        return;
    }
    const bool isNamed = classOf.form == Syntax::Form::Call && classOf.operands[0].form == Syntax::Form::Name
        && !outerName(classOf.operands[0].text).empty();
    const StructDecl* declared =
        m_declarations.structOf(isNamed ? TypeRef{outerName(classOf.operands[0].text)} : object.type);
    if (declared == nullptr)
        fail(Core::tr("SerializeBin needs the class of %1: read its name first, or declare its type")
                 .arg(object.name));
    if (object.key == m_context->selfKey)
        emitProperties(*declared, object);
    else
        addField(object, recordOf(*declared, object));
}

const FunctionDecl* Compiler::findCallee(const Syntax& call, const std::optional<Place>& object)
{
    const Syntax& callee = call.operands[0];
    const std::string qualifier = outerName(callee.text);
    const StructDecl* owner = object ? m_declarations.structOf(object->type) : nullptr;
    const StructDecl* caller =
        m_frame->function != nullptr ? m_serializers.ownerOf(*m_frame->function) : nullptr;
    std::vector<const StructDecl*> owners;
    if (qualifier == "Super" && caller != nullptr) {
        owners = m_declarations.lineage(*caller);
        owners.erase(owners.begin());
    } else if (const StructDecl* named =
                   qualifier.empty() ? owner : m_declarations.structs.find(qualifier, m_frame->scope)) {
        owners = m_declarations.lineage(*named);
    }
    const bool mayBeFree = callee.form == Syntax::Form::Name && qualifier != "Super";
    const FunctionDecl* best = nullptr;
    std::ptrdiff_t bestDistance = 0;
    for (const FunctionDecl* function : m_serializers.named(std::string(lastName(callee.text)))) {
        const StructDecl* declaredIn = m_serializers.ownerOf(*function);
        std::ptrdiff_t distance = std::find(owners.begin(), owners.end(), declaredIn) - owners.begin();
        // A .cpp file alone declares no classes, so there the names must do.
        const bool isOfItsClass =
            declaredIn == nullptr && object && function->scope == object->type.name && qualifier.empty();
        const bool isFree =
            mayBeFree && declaredIn == nullptr && (qualifier.empty() || function->scope.ends_with(qualifier));
        if ((distance == std::ssize(owners) && !isFree && !isOfItsClass)
            || function->parameters.size() < call.arguments().size())
            continue;
        for (std::size_t index = 0; index < function->parameters.size(); ++index) {
            const Variable& parameter = function->parameters[index];
            const std::optional<Place> given =
                index < call.arguments().size() ? placeOf(call.arguments()[index]) : std::nullopt;
            const bool differs = given && !given->type.name.empty()
                && lastName(given->type.name) != lastName(parameter.type.name);
            distance += differs || index >= call.arguments().size() ? 100 : 0;
        }
        if (best == nullptr || distance < bestDistance) {
            best = function;
            bestDistance = distance;
        }
    }
    return best;
}

bool Compiler::compileCall(const Syntax& call)
{
    const Syntax& callee = call.operands[0];
    const bool isMethod = callee.form == Syntax::Form::Member;
    std::optional<Place> self = isMethod ? placeOf(callee.operands[0]) : m_frame->self;
    const FunctionDecl* function = findCallee(call, self);
    if (function == nullptr)
        return false;
    std::vector<std::optional<Place>> arguments;
    std::vector<ExprPtr> values;
    for (const Syntax& argument : call.arguments()) {
        const Variable& parameter = function->parameters[arguments.size()];
        if (!isArchive(argument) && touchesArchive(argument.tokens))
            return false;
        const std::optional<Place> place = placeOf(argument);
        const bool isAlias = place
            && (parameter.type.reference || parameter.type.pointer
                || !isEngineValueType(parameter.type.name));
        arguments.push_back(isAlias ? place : fresh(parameter.type, parameter.name));
        values.push_back(isArchive(argument) ? nullptr : valueOf(argument));
        if (!isAlias)
            m_values[arguments.back()->key] = values.back();
    }
    // What the call is about becomes a record of its own, unless that is the record being built.
    const Variable* parameter = m_serializers.subjectOf(*function);
    const std::size_t position =
        parameter != nullptr ? parameter - function->parameters.data() : arguments.size();
    std::optional<Place>* subject = isMethod && self && self->key != m_context->selfKey ? &self
        : position < arguments.size()                                                   ? &arguments[position]
                                                                                        : nullptr;
    if (subject == nullptr || (*subject)->key == m_context->selfKey) {
        run(*function, self, arguments);
        return true;
    }
    Place whole = **subject;
    whole.type = whole.type.name.empty() && parameter != nullptr ? parameter->type : whole.type;
    *subject = Place{whole.type, {}, whole.key};
    addField(whole, recordType(whole, function, values, [&] { run(*function, self, arguments); }));
    return true;
}

} // namespace sw::layout

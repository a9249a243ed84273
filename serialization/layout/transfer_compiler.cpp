#include "serialization/layout/transfer_compiler.h"

#include "serialization/layout/buffers.h"
#include "serialization/layout/engine_types.h"
#include "serialization/layout/value_codecs.h"

namespace sw::layout {
namespace {

bool isEngineObject(const std::string& typeName)
{
    return typeName.starts_with('U') || typeName.starts_with('A');
}

} // namespace

bool TransferCompiler::declareArchive(const Variable& variable) const
{
    const bool opensFile =
        variable.type.name == "auto" && mentions(variable.initialiser, "CreateFileReader CreateFileWriter");
    const std::optional<Syntax> value = parseExpression(variable.initialiser);
    const bool renames = value && site.isArchive(*value) && variable.type.name != "bool";
    if (!opensFile && !renames && !site.declarations.isArchive(variable.type))
        return false;
    const bool wraps =
        std::any_of(variable.initialiser.begin(), variable.initialiser.end(),
                    [this](const Token& token) { return site.frame->archives.contains(token.text); });
    Frame& frame = *site.frame;
    const auto isOnBuffer = [&](const Token& token) {
        const std::optional<Place> wrapped =
            token.isWord() ? evaluator.placeOf(Tokens(&token, 1)) : std::nullopt;
        return wrapped && site.declarations.isArchive(wrapped->type);
    };
    const std::string buffer = bufferUnder(variable);
    const bool isAside = frame.buffers.contains(buffer)
        || (!frame.buffers.empty()
            && std::any_of(variable.initialiser.begin(), variable.initialiser.end(), isOnBuffer));
    // Beside the archive that a function is given, another one works on some buffer.
    if (!isAside && (wraps || !frame.isGivenArchive || (!buffer.empty() && buffer == frame.buffer))) {
        frame.archives.insert(variable.name);
    } else {
        const Place& aside =
            frame.locals.emplace_back(variable.name, variables.fresh(variable.type, variable.name)).second;
        if (isAside)
            frame.archives.erase(variable.name);
        if (!frame.buffer.empty())
            variables.values[aside.key] = Expr::ofFlag(true);
    }
    if (variable.type.name.ends_with("CompressedProxy"))
        site.frame->compressors.insert(variable.name);
    return true;
}

Place TransferCompiler::requirePlace(const Syntax& syntax) const
{
    if (std::optional<Place> place = evaluator.placeOf(syntax))
        return std::move(*place);
    // `Ar << Pawn->GetLocation(); // @type FVector` is named after what it gets.
    if (syntax.form == Syntax::Form::Call && !site.touchesArchive(syntax.tokens)
        && annotation(site.statement, "type")) {
        const std::string& getter = syntax.operands[0].text;
        return variables.fresh({}, getter.substr(getter.starts_with("Get") && getter.size() > 3 ? 3 : 0));
    }
    site.failNotUnderstood(site.statement);
}

void TransferCompiler::compileTransfer(Tokens expression, Tokens whole) const
{
    const std::optional<Syntax> syntax = parseExpression(expression);
    if (!syntax)
        site.failNotUnderstood(whole);
    compileTransfer(*syntax);
}

void TransferCompiler::compileTransfer(const Syntax& syntax) const
{
    if (syntax.is(Syntax::Form::Binary, "<<")) {
        const Syntax* archive = &syntax;
        while (archive->is(Syntax::Form::Binary, "<<"))
            archive = archive->operands.data();
        // Passing the buffer on is no part of what it holds.
        if (!site.isArchive(*archive) && mentions(syntax.tokens, site.frame->buffer))
            return;
        if (!site.isArchive(*archive))
            site.failNotUnderstood(syntax.tokens);
        if (archive != syntax.operands.data())
            compileTransfer(syntax.operands[0]);
        transferOperand(*archive, syntax.operands[1]);
    } else if (syntax.is(Syntax::Form::Binary, "= &= |=") && !site.touchesArchive(syntax.operands[0].tokens)
               && syntax.operands[1].form == Syntax::Form::Call) {
        compileTransfer(syntax.operands[1]);
        if (const std::optional<Place> result = evaluator.placeOf(syntax.operands[0]))
            evaluator.assign(*result, nullptr);
    } else if (syntax.form != Syntax::Form::Call
               || !(compileArchiveMethod(syntax) || compileCall(syntax) || compileEngineCall(syntax))) {
        site.failNotUnderstood(syntax.tokens);
    }
}

void TransferCompiler::transferOperand(const Syntax& archive, const Syntax& operand) const
{
    // The container that such a proxy makes is taken off before the layout sees the bytes.
    const bool compresses = site.frame->compressors.contains(archive.withoutCasts().text);
    if (compresses && site.isArchive(operand))
        return;
    Place place = requirePlace(operand);
    if (site.frame->buffers.contains(operand.text) && operand.form == Syntax::Form::Name) {
        addBuffer(place, operand.text);
        return;
    }
    if (compresses && place.type.name == "TArray"
        && site.declarations.elementTypeOf(place.type).name == "uint8")
        return;
    if (place.type.name.empty() && !place.castTo) {
        // Tutorials give the type in a comment: `Ar << Data->Gems; //int32`.
        const std::string& comment = site.statement.back().comments;
        const std::optional<TypeRef> hinted = site.parseType(comment.substr(0, comment.find('\n')));
        if (hinted && (isEngineValueType(hinted->name) || site.declarations.structOf(*hinted) != nullptr))
            place.type = *hinted;
        else if (place.name.ends_with("Class"))
            place.type = {.name = "UClass", .pointer = true};
    }
    members.emitPlace(std::move(place));
}

/// Its contents are what the function does with the buffer's own archive, before this statement or after it.
void TransferCompiler::addBuffer(const Place& buffer, const std::string& name) const
{
    const Frame& outer = *site.frame;
    Frame inner{.function = outer.function,
                .scope = outer.scope,
                .self = outer.self,
                .locals = outer.locals,
                .isGivenArchive = true,
                .buffer = name,
                .readsAtEntry = variables.read.size()};
    const Statement body = orStop(parseBlock(*outer.function->body));
    Type& type = records.recordType({{"Buffer"}, buffer.name, records.selfKey()}, nullptr, {}, [&] {
        const Scoped current(site.frame, &inner);
        records.inScope(Step::Exit::Return, [&] { compileStatement(body); });
    });
    type.form = Type::Form::Nested;
    records.addField(buffer, type.record->steps.empty() ? types.bytesType(buffer) : type);
}

bool TransferCompiler::compileArchiveMethod(const Syntax& call) const
{
    const Syntax& callee = call.operands[0];
    const std::span<const Syntax> arguments = call.arguments();
    if (callee.form != Syntax::Form::Member || !site.isArchive(callee.operands[0]))
        return false;
    if (callee.text == "Seek" && arguments.size() == 1) {
        const ExprPtr offset = evaluator.valueOf(arguments[0]);
        return offset && offset->isConstant() && !isTrue(offset->constant) && records.isOutermost()
            && variables.read.size() == site.frame->readsAtEntry;
    }
    if (callee.text == "SerializeIntPacked" && arguments.size() == 1) {
        records.addField(
            requirePlace(arguments[0]),
            site.newType({Type::Form::PackedInt, {"UInt32"}, Primitive::UInt32, packedIntCodec()}));
        return true;
    }
    if (callee.text == "SerializeBits" && arguments.size() == 2) {
        // A file takes whole bytes, whatever the number of bits.
        const Scoped mode(site.style.mode, Style::Mode::Memory);
        const Place place = requirePlace(arguments[0].withoutCasts());
        const ExprPtr bits = evaluator.valueOf(arguments[1]);
        if (!bits || !bits->isConstant() || toInteger(bits->constant) < 1
            || (toInteger(bits->constant) - 1) / 8 + 1 != images.extentOf(place.type).size[0])
            return false;
        members.emitPlace(place);
        return true;
    }
    return isListed(callee.text, "Serialize ByteOrderSerialize") && arguments.size() == 2
        && compileRawBytes(arguments[0].withoutCasts(), arguments[1]);
}

bool TransferCompiler::compileRawBytes(const Syntax& address, const Syntax& size) const
{
    const Scoped mode(site.style.mode, Style::Mode::Memory);
    const Syntax* container = address.objectOf("GetData");
    const Place place = requirePlace(container != nullptr ? *container : address);
    const bool isArray = container != nullptr || !site.declarations.resolved(place.type).extents.empty();
    const TypeRef element =
        isArray ? site.declarations.resolved(site.declarations.elementTypeOf(place.type)) : place.type;
    const Extent extent = images.extentOf(element);
    const auto measures = [&](const Syntax& factor, const Extent& wanted) {
        const ExprPtr given = evaluator.valueOf(factor);
        Environment floats{.values = std::vector<Datum>(site.program.slotTable.size())};
        return factor.objectOf("GetTypeSize") != nullptr
            || (given && toInteger(given->evaluate(floats)) == wanted.size[0]);
    };
    const bool ofBytes = isArray && extent.size[1] == 1 && element.name != "bool";
    if (container == nullptr && !ofBytes && measures(size, images.extentOf(place.type))) {
        members.emitPlace(place);
        return true;
    }
    ExprPtr length = ofBytes ? evaluator.valueOf(size) : nullptr;
    for (std::size_t side = 0; isArray && size.is(Syntax::Form::Binary, "*") && side < 2; ++side) {
        if (measures(size.operands[side], extent))
            length = evaluator.valueOf(size.operands[1 - side]);
    }
    if (!length)
        return false;
    Type& type = ofBytes
        ? types.bytesType(place)
        : records.sequenceType([&]() -> const Field& { return types.elementField(element); });
    type.lengthFrom = Type::Length::Given;
    type.length = length;
    if (type.form == Type::Form::Nested) {
        // Its length is a field of its own, which makes that field its size.
        Field* counter = records.fieldOf(*length);
        if (counter == nullptr || site.program.slotTable[length->index].owner != site.record)
            return false;
        counter->measures = place.name;
    }
    records.addField(place, type);
    return true;
}

bool TransferCompiler::compileEngineCall(const Syntax& call) const
{
    const Syntax& callee = call.operands[0];
    const std::span<const Syntax> arguments = call.arguments();
    if (arguments.empty() || !site.isArchive(arguments[0]))
        return false;
    const std::string_view name = lastName(callee.text);
    const Syntax* object = callee.form == Syntax::Form::Member ? callee.operands.data() : nullptr;
    if (name == "FArchive_Serialize_BitfieldBool" && arguments.size() == 2) {
        records.addField(requirePlace(arguments[1]), types.leafType(Primitive::Bool32));
    } else if (name == "BulkSerialize" && object != nullptr) {
        const Place array = requirePlace(*object);
        const Scoped mode(site.style.mode, Style::Mode::Memory);
        const TypeRef element = site.declarations.resolved(site.declarations.elementTypeOf(array.type));
        const ExprPtr elementSize = byWidth(images.extentOf(element).size);
        Type& type = element.name == "uint8"
            ? types.bytesType({})
            : records.sequenceType([&]() -> const Field& { return types.elementField(element); });
        type.bulkElementSize = elementSize;
        records.addField(array, type);
    } else if (name == "SerializeTaggedProperties" && object != nullptr && arguments.size() >= 2) {
        addTagged(requirePlace(arguments[1].withoutCasts()), false);
    } else if (name == "SerializeBin" && object != nullptr && arguments.size() >= 2) {
        addBinary(*object, requirePlace(arguments[1].withoutCasts()));
    } else if (name == "SerializeItem" && object != nullptr && arguments.size() >= 2) {
        const Place item = requirePlace(arguments[1].withoutCasts());
        std::vector<Step> tagged = records.branch([&] { addTagged(item, false); });
        std::vector<Step> binary = tagged;
        (void)site.attempt([&] { // A struct that cannot be read in binary form may well be tagged.
            binary = records.branch([&] { addBinary(*object, item); });
            return nullptr;
        });
        records.addIf(Expr::ofGuess(Guess::BinaryProperties), {}, std::move(binary), std::move(tagged));
    } else if (isListed(name, "Serialize SerializeScriptProperties") && arguments.size() == 1) {
        const std::optional<Place> target = object != nullptr ? evaluator.placeOf(*object) : site.frame->self;
        const StructDecl* declared = target ? site.declarations.structOf(target->type) : nullptr;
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

void TransferCompiler::addTagged(Place object, bool isObjectBody) const
{
    Type& type = site.newType(
        {Type::Form::Properties,
         TypeName::ofStruct(object.type.name.empty() ? "Object" : withoutTypePrefix(object.type.name))});
    type.isObjectBody = isObjectBody;
    if (records.isSelf(object))
        object.name = "Properties";
    records.addField(object, type);
}

void TransferCompiler::addBinary(const Syntax& classOf, const Place& object) const
{
    const Scoped mode(site.style.mode, Style::Mode::BinaryProperties);
    const auto recordOf = [this](const StructDecl& declared, const Place& place) -> Type& {
        const Place self{{declared.name}, {}, place.key};
        return records.recordType({self.type, place.name, place.key}, &declared, {},
                                  [&] { members.emitProperties(declared, self); });
    };
    const ExprPtr className = evaluator.valueOf(classOf);
    if (className && className->isSlot()) {
        Type& type = site.newType({Type::Form::ByClass, TypeName::ofStruct("Object")});
        type.length = className;
        records.use(*className, false);
        for (const StructDecl& declared : site.declarations.structs.all()) {
            if (!declared.isBuiltIn) {
                type.classes.insert_or_assign(withoutTypePrefix(declared.name), site.attempt([&] {
                    return &records.newField({}, recordOf(declared, variables.fresh({}, {})));
                }));
            }
        }
        records.addField(object, type);
        return;
    }
    const bool isNamed = classOf.form == Syntax::Form::Call && classOf.operands[0].form == Syntax::Form::Name
        && !outerName(classOf.operands[0].text).empty();
    const StructDecl* declared =
        site.declarations.structOf(isNamed ? TypeRef{outerName(classOf.operands[0].text)} : object.type);
    if (declared == nullptr)
        site.fail(Core::tr("SerializeBin needs the class of %1: read its name first, or declare its type")
                      .arg(object.name));
    if (records.isSelf(object))
        members.emitProperties(*declared, object);
    else
        records.addField(object, recordOf(*declared, object));
}

const FunctionDecl* TransferCompiler::findCallee(const Syntax& call, const std::optional<Place>& object) const
{
    const Syntax& callee = call.operands[0];
    const std::string qualifier = outerName(callee.text);
    const StructDecl* owner = object ? site.declarations.structOf(object->type) : nullptr;
    const StructDecl* caller =
        site.frame->function != nullptr ? site.serializers.ownerOf(*site.frame->function) : nullptr;
    std::vector<const StructDecl*> owners;
    if (qualifier == "Super" && caller != nullptr) {
        owners = site.declarations.lineage(*caller);
        owners.erase(owners.begin());
    } else if (const StructDecl* named =
                   qualifier.empty() ? owner : site.declarations.structs.find(qualifier, site.frame->scope)) {
        owners = site.declarations.lineage(*named);
    }
    const bool mayBeFree = callee.form == Syntax::Form::Name && qualifier != "Super";
    const FunctionDecl* best = nullptr;
    std::ptrdiff_t bestDistance = 0;
    for (const FunctionDecl* function : site.serializers.named(std::string(lastName(callee.text)))) {
        const StructDecl* declaredIn = site.serializers.ownerOf(*function);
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
                index < call.arguments().size() ? evaluator.placeOf(call.arguments()[index]) : std::nullopt;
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

bool TransferCompiler::compileCall(const Syntax& call) const
{
    const Syntax& callee = call.operands[0];
    const bool isMethod = callee.form == Syntax::Form::Member;
    std::optional<Place> self = isMethod ? evaluator.placeOf(callee.operands[0]) : site.frame->self;
    const FunctionDecl* function = findCallee(call, self);
    if (function == nullptr)
        return false;
    std::vector<std::optional<Place>> arguments;
    std::vector<ExprPtr> values;
    for (const Syntax& argument : call.arguments()) {
        const Variable& parameter = function->parameters[arguments.size()];
        if (!site.isArchive(argument) && site.touchesArchive(argument.tokens))
            return false;
        const std::optional<Place> place = evaluator.placeOf(argument);
        const bool isAlias = place
            && (parameter.type.reference || parameter.type.pointer
                || !isEngineValueType(parameter.type.name));
        arguments.push_back(isAlias ? place : variables.fresh(parameter.type, parameter.name));
        values.push_back(site.isArchive(argument) ? nullptr : evaluator.valueOf(argument));
        if (!isAlias)
            variables.values[arguments.back()->key] = values.back();
    }
    // What the call is about becomes a record of its own, unless that is the record being built.
    const Variable* parameter = site.serializers.subjectOf(*function);
    const std::size_t position =
        parameter != nullptr ? parameter - function->parameters.data() : arguments.size();
    std::optional<Place>* subject = isMethod && self && !records.isSelf(*self) ? &self
        : position < arguments.size()                                          ? &arguments[position]
                                                                               : nullptr;
    if (subject == nullptr || records.isSelf(**subject)) {
        run(*function, self, arguments);
        return true;
    }
    Place whole = **subject;
    whole.type = whole.type.name.empty() && parameter != nullptr ? parameter->type : whole.type;
    *subject = Place{whole.type, {}, whole.key};
    records.addField(whole,
                     records.recordType(whole, function, values, [&] { run(*function, self, arguments); }));
    return true;
}

} // namespace sw::layout

#include "serialization/layout/evaluator.h"

#include "serialization/layout/engine_types.h"

namespace sw::layout {
namespace {

/// What the archive says of itself while it loads a save.
ExprPtr archiveState(std::string_view question)
{
    if (isListed(question,
                 "IsLoading ArIsLoading IsSaveGame ArIsSaveGame IsPersistent ArIsPersistent IsValid"))
        return Expr::ofFlag(true);
    if (isListed(question,
                 "IsSaving ArIsSaving IsError GetError ArIsError IsCriticalError IsTransacting IsCooking "
                 "IsCountingMemory IsObjectReferenceCollector IsByteSwapping IsTextFormat IsNetArchive"))
        return Expr::ofFlag(false);
    if (isListed(question, "WantBinaryPropertySerialization ArWantBinaryPropertySerialization"))
        return Expr::ofGuess(Guess::BinaryProperties);
    return question == "AtEnd" ? Expr::ofAtEnd() : nullptr;
}

} // namespace

std::optional<Place> Evaluator::placeOf(Tokens tokens)
{
    const std::optional<Syntax> syntax = parseExpression(tokens);
    return syntax ? placeOf(*syntax) : std::nullopt;
}

std::optional<Place> Evaluator::placeOf(const Syntax& syntax)
{
    using Form = Syntax::Form;
    if (syntax.form == Form::Name)
        return namedPlace(syntax.text);
    const Syntax* adder = syntax.objectOf("AddDefaulted_GetRef Emplace_GetRef AddZeroed_GetRef Last");
    if (const Syntax* getter = syntax.objectOf("Get GetValue");
        getter != nullptr && syntax.arguments().empty())
        return placeOf(*getter);
    if (adder == nullptr && syntax.form != Form::Member && syntax.form != Form::Index
        && syntax.form != Form::Cast && !syntax.is(Form::Unary, "* &"))
        return std::nullopt;
    std::optional<Place> place = placeOf(adder != nullptr ? *adder : syntax.operands[0]);
    if (!place)
        return std::nullopt;
    if (adder != nullptr)
        return elementPlace(*place, {Form::Name, m_site.frame->loopIndex});
    if (syntax.form == Form::Member)
        return memberPlace(*place, syntax.text);
    if (syntax.form == Form::Index)
        return elementPlace(*place, syntax.operands[1]);
    if (syntax.form == Form::Cast) {
        TypeRef type = syntax.type;
        setScope(type, m_site.frame->scope);
        if (m_site.declarations.structOf(type) != nullptr)
            place->type = type;
        else
            place->castTo = m_site.declarations.resolved(type);
    } else if (syntax.text == "*" && place->castTo) {
        place->castTo->pointer = false;
    } else if (syntax.text == "*") {
        const bool isSmart = isListed(place->type.name, "TObjectPtr TSharedPtr TSharedRef TUniquePtr")
            && !place->type.arguments.empty();
        place->type = TypeRef(isSmart ? place->type.arguments[0] : place->type);
        place->type.pointer = false;
    }
    return place;
}

std::optional<Place> Evaluator::namedPlace(const std::string& name)
{
    for (auto local = m_site.frame->locals.rbegin(); local != m_site.frame->locals.rend(); ++local) {
        if (local->first == name)
            return local->second;
    }
    if (name == "this")
        return m_site.frame->self;
    const StructDecl* owner =
        m_site.frame->self ? m_site.declarations.structOf(m_site.frame->self->type) : nullptr;
    if (owner != nullptr && m_site.declarations.memberOf(*owner, name) != nullptr)
        return memberPlace(*m_site.frame->self, name);
    if (m_site.declarations.constants.find(name, m_site.frame->scope) != nullptr
        || isListed(name, "true false nullptr NULL NAME_None"))
        return std::nullopt;
    if (const Variable* global = m_site.declarations.globals.find(name, m_site.frame->scope))
        return Place{global->type, std::string(lastName(name)), "::" + global->name, 0, global};
    return m_site.frame->self ? memberPlace(*m_site.frame->self, name) : Place{{}, name, "::" + name};
}

Place Evaluator::memberPlace(const Place& owner, const std::string& name)
{
    Place place{{}, owner.name.empty() ? name : owner.name + '.' + name, owner.key + '.' + name};
    const TypeRef type = m_site.declarations.resolved(owner.type);
    if (const StructDecl* declared = m_site.declarations.structOf(type))
        place.declaration = m_site.declarations.memberOf(*declared, name);
    if (place.declaration != nullptr)
        place.type = place.declaration->savedType();
    else if (type.name == "TPair" && type.arguments.size() == 2 && isListed(name, "Key Value"))
        place.type = type.arguments[name == "Key" ? 0 : 1];
    return place;
}

Place Evaluator::elementPlace(const Place& container, const Syntax& index)
{
    Place place{m_site.declarations.elementTypeOf(container.type), container.name, container.key + "[]"};
    const bool isLoopIndex = index.form == Syntax::Form::Name && index.text == m_site.frame->loopIndex;
    const ExprPtr number = isLoopIndex ? nullptr : valueOf(index);
    if (number && number->isConstant()) {
        place.arrayIndex = static_cast<std::uint32_t>(toInteger(number->constant));
        place.key = container.key + '[' + std::to_string(place.arrayIndex) + ']';
    } else if (container.key == m_site.frame->loopContainer) {
        place.name.clear();
    }
    return place;
}

ExprPtr Evaluator::valueOf(Tokens tokens)
{
    const std::optional<Syntax> syntax = parseExpression(tokens);
    return syntax ? valueOf(*syntax) : nullptr;
}

ExprPtr Evaluator::valueOf(const Syntax& syntax)
{
    const auto nested = m_site.descend();
    return lower(syntax, [this](const Syntax& part) -> ExprPtr {
        if (part.form == Syntax::Form::Call)
            return valueOfCall(part);
        if (part.form == Syntax::Form::Cast)
            return valueOfCast(part.type, valueOf(part.operands[0]));
        if (part.form != Syntax::Form::SizeOf)
            return valueOfName(part);
        Cursor cursor(part.tokens);
        while (!cursor.atEnd() && !cursor.next().is("sizeof")) {
        }
        const Tokens inside = cursor.skip();
        const std::optional<Place> place = placeOf(inside);
        TypeRef type =
            place && !place->type.name.empty() ? place->type : Cursor(inside).takeType().value_or(TypeRef());
        type.scope = type.scope.empty() ? m_site.frame->scope : type.scope;
        return m_sizeOf(type);
    });
}

ExprPtr Evaluator::valueOfName(const Syntax& syntax)
{
    if (syntax.form == Syntax::Form::Member && m_site.isArchive(syntax.operands[0]))
        return archiveState(syntax.text);
    if (m_site.isArchive(syntax) || syntax.is(Syntax::Form::Name, "true this"))
        return Expr::ofFlag(true);
    if (const std::optional<Place> place = placeOf(syntax))
        return m_variables.valueOfPlace(*place);
    if (syntax.form != Syntax::Form::Name)
        return nullptr;
    if (const ConstantDecl* constant = m_site.declarations.constants.find(syntax.text, m_site.frame->scope))
        return constantValue(*constant);
    return syntax.text == "NAME_None" ? Expr::of("None") : Expr::ofFlag(false);
}

ExprPtr Evaluator::valueOfCall(const Syntax& call)
{
    const Syntax& callee = call.operands[0];
    const std::span<const Syntax> arguments = call.arguments();
    if (callee.form == Syntax::Form::Member) {
        const Syntax& object = callee.operands[0];
        if (m_site.isArchive(object))
            return archiveState(callee.text);
        if (const std::optional<Place> container =
                callee.is(Syntax::Form::Member, "Num IsSet") ? placeOf(object) : std::nullopt)
            return lengthOf(*container);
        if (isListed(callee.text, "IsNone IsEmpty")) {
            const std::optional<Place> place = placeOf(object);
            const ExprPtr length = place ? lengthOf(*place) : nullptr;
            return Expr::apply(
                "==",
                {length ? length : valueOf(object),
                 length ? Expr::ofFlag(false) : Expr::of(callee.text == "IsNone" ? "None" : "")});
        }
        return isListed(callee.text, "IsValid Get GetValue ToString") ? valueOf(object) : nullptr;
    }
    if (callee.is(Syntax::Form::Name, "NewObject MakeShared MakeUnique"))
        return Expr::ofFlag(true);
    if (callee.is(Syntax::Form::Name, "EnumHasAnyFlags") && arguments.size() == 2)
        return Expr::apply("&", {valueOf(arguments[0]), valueOf(arguments[1])});
    if (callee.form != Syntax::Form::Name || arguments.size() != 1)
        return nullptr;
    if (const std::optional<Place> array =
            isListed(callee.text, "UE_ARRAY_COUNT ARRAY_COUNT") ? placeOf(arguments[0]) : std::nullopt)
        return lengthOf(*array);
    if (isListed(callee.text, "TEXT IsValid ensure UNLIKELY LIKELY") || isEngineValueType(callee.text)
        || callee.text == "int"
        || m_site.declarations.enums.find(callee.text, m_site.frame->scope) != nullptr)
        return valueOfCast({callee.text}, valueOf(arguments[0]));
    return nullptr;
}

ExprPtr Evaluator::valueOfCast(const TypeRef& type, const ExprPtr& value)
{
    if (type.name == "bool")
        return Expr::apply("!=", {value, Expr::ofFlag(false)});
    if (isListed(type.name, "uint8 uint16"))
        return Expr::apply("&", {value, Expr::of(std::int64_t{type.name == "uint8" ? 0xFF : 0xFFFF})});
    return value;
}

ExprPtr Evaluator::lengthOf(const Place& container)
{
    const TypeRef type = m_site.declarations.resolved(container.type);
    if (!type.extents.empty())
        return Expr::of(constantNumber(type.extents[0], type.scope));
    if (const auto known = m_variables.lengths.find(container.key); known != m_variables.lengths.end())
        return known->second;
    const auto counted = m_variables.counts.find(container.name);
    return counted == m_variables.counts.end() ? nullptr : counted->second;
}

ExprPtr Evaluator::constantValue(const ConstantDecl& constant)
{
    // Entered before it is worked out, so that a constant defined by itself is unknown.
    const auto [known, isNew] = m_constants.emplace(&constant, nullptr);
    if (!isNew)
        return known->second;
    const auto nested = m_site.descend();
    Frame frame{.scope = outerName(constant.name)};
    const Scoped current(m_site.frame, &frame);
    const ExprPtr start =
        constant.countsFrom != nullptr ? constantValue(*constant.countsFrom) : Expr::ofFlag(false);
    const ExprPtr value = constant.value.empty() ? Expr::apply("+", {start, Expr::of(constant.distance)})
                                                 : valueOf(constant.value);
    return known->second = value && value->isConstant() ? value : nullptr;
}

std::int64_t Evaluator::constantNumber(Tokens tokens, const std::string& scope)
{
    Frame frame{.scope = scope};
    const Scoped current(m_site.frame, &frame);
    const ExprPtr value = valueOf(tokens);
    if (!value || !value->isConstant() || toInteger(value->constant) < 0
        || toInteger(value->constant) > INT32_MAX)
        m_site.fail(Core::tr("the array size \"%1\" is not a constant that the layout declares")
                        .arg(excerpt(tokens)));
    return toInteger(value->constant);
}

Result<std::shared_ptr<const Enumeration>> Evaluator::enumerationOf(const EnumDecl& type)
{
    if (const auto known = m_enums.find(&type); known != m_enums.end())
        return known->second;
    // `namespace EColour { enum Type { Red }; }` is how enums were scoped before C++11.
    const bool isNamespaced = lastName(type.name) == "Type" && !outerName(type.name).empty();
    Enumeration result{std::string(lastName(isNamespaced ? outerName(type.name) : type.name))};
    SW_TRY(m_site.attempt([&] {
        for (const std::string& name : type.enumerators) {
            const ConstantDecl* constant = m_site.declarations.constants.find(type.name + "::" + name);
            const ExprPtr value = constantValue(*constant);
            if (!value) {
                m_site.statement = constant->value.empty() ? m_site.statement : constant->value;
                m_site.fail(Core::tr("the value of %1 cannot be worked out").arg(constant->name));
            }
            result.names.push_back(type.isScoped || isNamespaced ? result.name + "::" + name : name);
            result.values.push_back(toInteger(value->constant));
        }
        return nullptr;
    }));
    return m_enums[&type] = std::make_shared<const Enumeration>(std::move(result));
}

void Evaluator::assign(const Place& place, const Syntax* value)
{
    m_variables.values[place.key] = value != nullptr ? valueOf(*value) : nullptr;
    m_variables.assigned.push_back(place.key);
    m_variables.countsOf.erase(place.key);
    while (value != nullptr && value->form == Syntax::Form::Cast)
        value = value->operands.data();
    const Syntax* counted = value != nullptr ? value->objectOf("Num") : nullptr;
    if (const std::optional<Place> container = counted != nullptr ? placeOf(*counted) : std::nullopt)
        m_variables.countsOf[place.key] = container->name;
}

/// For code that is passed over: what it may have changed is no longer known.
void Evaluator::forgetAssignedIn(Tokens code)
{
    const auto forget = [&](Tokens name) {
        if (const std::optional<Place> place = placeOf(name))
            assign(*place, nullptr);
    };
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (!code[at].isOneOf("= += -= *= /= |= &= ^= %= <<= ++ --"))
            continue;
        if (at > 0 && code[at - 1].isWord()) {
            forget(chainBefore(code, at));
        } else if (code[at].isOneOf("++ --") && at + 1 < code.size()) {
            std::size_t end = at + 2;
            while (end + 1 < code.size() && code[end].isOneOf(". ->"))
                end += 2;
            forget(code.subspan(at + 1, end - at - 1));
        }
    }
}

} // namespace sw::layout

#include "serialization/layout/compiler.h"

#include "serialization/layout/engine_types.h"

#include <algorithm>

namespace sw::layout {
namespace {

constexpr std::int64_t longestRowOfBytes = 64;

} // namespace

void Compiler::emitPlace(Place place)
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
    const bool ofBytes = element.type.extents.empty() && isByteType(element.type.name);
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
    for (const Doubt& doubt : m_declarations.doubts) {
        if ((!isDefined || m_style.mode != Style::Mode::Archive) && !doubt.isInFunction
            && doubt.liesIn(type.line(), type.lastLine))
            m_context->record->note = doubt.error;
    }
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
    emitPlace({member.savedType(), member.name, self.key + '.' + member.name, 0, &member});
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

} // namespace sw::layout

#include "serialization/layout/member_compiler.h"

#include "serialization/layout/engine_types.h"

namespace sw::layout {
namespace {

constexpr std::int64_t longestRowOfBytes = 64;

} // namespace

void MemberCompiler::emitPlace(Place place) const
{
    if (const std::optional<std::string> stated = site.noteOn(place, "type")) {
        const std::optional<TypeRef> type = site.parseType(*stated);
        if (!type)
            site.fail(Core::tr("@type needs a C++ type, found \"%1\"").arg(*stated));
        place.type = *type;
    }
    place.type = site.declarations.resolved(place.type);
    const std::optional<bool> width = site.widthFrom(site.noteOn(place, "width"));
    const Scoped doubles(site.style.doubles, width ? width : site.style.doubles);
    const StructDecl* declared = site.declarations.structOf(place.type);
    if (!place.type.extents.empty())
        emitArray(place);
    else if (declared != nullptr && records.isSelf(place))
        emitStruct(*declared, place);
    else
        records.addField(place, types.typeOf(place));
}

/// The elements of a short C array are fields that share a name, as they are in a tagged save.
void MemberCompiler::emitArray(const Place& place) const
{
    const std::int64_t count = evaluator.constantNumber(place.type.extents[0], place.type.scope);
    Place element = place;
    element.type = site.declarations.elementTypeOf(place.type);
    element.declaration = nullptr;
    const bool ofBytes = element.type.extents.empty() && isByteType(element.type.name);
    if (count > (ofBytes ? longestRowOfBytes : longestRow) || place.name.empty()) {
        records.addField(place, types.typeOf(place));
        return;
    }
    for (; element.arrayIndex < count; ++element.arrayIndex) {
        element.key = place.key + '[' + std::to_string(element.arrayIndex) + ']';
        records.addField(element, types.typeOf(element));
    }
}

void MemberCompiler::emitStruct(const StructDecl& type, const Place& self) const
{
    const auto nested = site.descend();
    const FunctionDecl* function = site.serializers.of(type);
    const bool isDefined = function != nullptr && function->body;
    for (const Doubt& doubt : site.declarations.doubts) {
        if ((!isDefined || site.style.mode != Style::Mode::Archive) && !doubt.isInFunction
            && doubt.liesIn(type.line(), type.lastLine))
            site.record->note = doubt.error;
    }
    if (type.fault && (!isDefined || site.style.mode != Style::Mode::Archive))
        throw Stop{*type.fault};
    if (site.style.mode == Style::Mode::Memory) {
        emitImage(type, self);
    } else if (site.style.mode == Style::Mode::BinaryProperties && !type.isBuiltIn && !type.isUnion
               && !(isDefined && function->name == "Serialize")) {
        emitProperties(type, self);
    } else if (isDefined) {
        const Scoped mode(site.style.mode, Style::Mode::Archive);
        const Variable* subject = function->name == "operator<<" ? &function->parameters.back()
                                                                 : site.serializers.subjectOf(*function);
        std::vector<std::optional<Place>> arguments(function->parameters.size());
        if (subject != nullptr && !site.declarations.isArchive(subject->type))
            arguments[subject - function->parameters.data()] = self;
        run(*function, self, arguments);
    } else {
        if (function != nullptr)
            site.record->note = errorAt(
                function->line(),
                Core::tr(
                    "the layout declares %1 for %2 without its body, so the order of the members is assumed")
                    .arg(function->name)
                    .arg(type.name));
        emitMembers(type, self);
    }
}

void MemberCompiler::emitMembers(const StructDecl& type, const Place& self) const
{
    if (type.isTemplate)
        throw Stop{errorAt(type.line(),
                           Core::tr("%1 is a template, so its layout needs an operator<<").arg(type.name))};
    if (site.declarations.isMadeUp(type.line()))
        site.record->note =
            errorAt(type.line(),
                    Core::tr("only the properties of %1 are known, not its code, so their order is assumed")
                        .arg(type.name));
    if (type.isUnion && !type.members.empty()) {
        const Variable& largest = images.largestMember(type);
        site.record->note = errorAt(
            type.line(),
            Core::tr(
                "this union is assumed to be saved as its largest member; an operator<< would settle it"));
        emitMember(largest, self);
        return;
    }
    for (const TypeRef& base : type.bases) {
        if (const StructDecl* declared = site.declarations.structOf(base))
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

void MemberCompiler::emitMember(const Variable& member, const Place& self) const
{
    const bool isProperty = member.specifiers && site.style.mode == Style::Mode::BinaryProperties;
    const bool isHelper =
        member.initialiser.size() == 1 && member.initialiser[0].is("this") && !member.type.pointer;
    const bool isRunTime = isHelper || isRunTimeType(site.declarations.resolved(member.type).name)
        || (member.specifiers && mentions(*member.specifiers, "BlueprintAssignable"));
    if (annotation(member.whole, "skip")
        || (isRunTime && !isProperty && site.style.mode != Style::Mode::Memory
            && !annotation(member.whole, "type")))
        return;
    const Scoped statement(site.statement, member.whole.front().line == 0 ? site.statement : member.whole);
    const auto order = records.inMemberOrder(true);
    if (const StructDecl* anonymous = member.name.empty() ? site.declarations.structOf(member.type) : nullptr)
        emitStruct(*anonymous, self);
    else
        emitPlace({member.savedType(), member.name, self.key + '.' + member.name, 0, &member});
}

void MemberCompiler::emitImage(const StructDecl& type, const Place& self) const
{
    std::array<std::int64_t, 2> end{0, 0};
    const auto padTo = [&](const std::array<std::int64_t, 2>& offset) {
        if (offset == end)
            return;
        Type& padding = types.bytesType({});
        padding.lengthFrom = Type::Length::Given;
        padding.length = byWidth({offset[0] - end[0], offset[1] - end[1]});
        records.addRead(records.newField("@padding", padding));
    };
    const Image image = images.imageOf(type);
    for (const Image::Part& part : image.parts) {
        if (annotation(part.member->whole, "skip"))
            continue;
        padTo(part.offset);
        emitMember(*part.member, self);
        end = {part.offset[0] + part.size[0], part.offset[1] + part.size[1]};
    }
    padTo(image.extent.size);
}

/// As UStruct::SerializeBin() walks them: a class's own properties, then those of its bases.
void MemberCompiler::emitProperties(const StructDecl& type, const Place& self) const
{
    std::vector<const StructDecl*> owners = site.declarations.lineage(type);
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
                    records.addIf(Expr::ofGuess(Guess::AllProperties), {},
                                  records.branch([&] { emitMember(member, self); }), {});
            }
        }
    };
    if (owners.size() < 2) {
        emitAll();
        return;
    }
    std::vector<Step> derivedFirst = records.branch(emitAll);
    std::reverse(owners.begin(), owners.end());
    records.addIf(Expr::ofGuess(Guess::BasesFirst), {}, records.branch(emitAll), std::move(derivedFirst));
}

} // namespace sw::layout

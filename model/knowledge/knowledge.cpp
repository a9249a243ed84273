#include "model/knowledge/knowledge.h"

#include "model/knowledge/blanks.h"
#include "model/knowledge/choices.h"
#include "model/knowledge/objections.h"
#include "model/knowledge/stored_defaults.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"
#include "serialization/schema/presence.h"
#include "serialization/unreal/attributes.h"
#include "serialization/value/enum_entries.h"
#include "serialization/value/type_agreement.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

/// A C array in a broken or hostile schema may claim any size.
constexpr std::uint32_t mostListedIndices = 256;

KnownProperty modelledOn(const Shape& shape)
{
    return {shape.name, shape.arrayIndex, shape.hasIndex(), shape.type,
            shape.kind == Kind::Opaque ? Attributes() : attributesToModelOn(shape)};
}

void annotate(KnownProperty& known, const schema::Member& member)
{
    known.tooltip = member.tooltip;
    known.minimum = member.minimum;
    known.maximum = member.maximum;
    known.sliderMinimum = member.sliderMinimum;
    known.sliderMaximum = member.sliderMaximum;
}

bool isCalled(std::string_view storedName, std::string_view typed)
{
    return equalsIgnoringCase(storedName, typed) || equalsIgnoringCase(blueprintLabel(storedName), typed);
}

bool isPropertyList(const Node& node)
{
    return node && node.kind() == Kind::Struct && node.shape().resizable;
}

const schema::Type* enumOf(const schema::Binder* binder, const Node& leaf)
{
    const schema::Type* type = binder != nullptr && isSavedByName(leaf) ? binder->bind(leaf).type : nullptr;
    return type != nullptr && type->kind == schema::TypeKind::Enum ? type : nullptr;
}

/// Whether the tag may have left out what the container holds. An empty array of old enums reads as bytes.
bool isVague(const Node& node)
{
    return node.shape().guessed || (node.kind() == Kind::ByteArray && node.childCount() == 0);
}

} // namespace

Knowledge::Knowledge(const Snapshot& snapshot, const Progress* progress)
    : Knowledge(snapshot, snapshot.tree(), graphsOf(snapshot), progress)
{
}

Knowledge::Knowledge(const Snapshot& base, const Tree& tree, GraphSource graphs, const Progress* progress,
                     ChildIndex* index)
    : m_tree(tree)
    , m_graphs(std::move(graphs))
    , m_progress(progress)
    , m_index(index)
{
    if (base.schema() && !base.save().info.traits.hasFreeMembers)
        m_binder.emplace(*base.schema(), classesOf(base, m_graphs));
}

Knowledge::~Knowledge() = default;

const LikeValues& Knowledge::likeValues() const
{
    if (!m_likeValues)
        m_likeValues = std::make_unique<LikeValues>(m_tree, m_graphs, m_progress);
    return *m_likeValues;
}

void Knowledge::forgetLikeValues()
{
    if (m_likeValues && m_likeValues->stamp() != m_tree.stamp())
        m_likeValues.reset();
}

KnownProperty Knowledge::about(const Node& node) const
{
    KnownProperty known = modelledOn(node.shape());
    if (!m_binder)
        return known;
    const schema::Schema& schema = m_binder->schema();
    const schema::Binding binding = m_binder->bind(node);
    if (binding.member && !binding.isKey)
        annotate(known, *binding.member.member);
    if (binding.member && !binding.isElement) {
        known.displayName = binding.member->displayName;
        known.category = binding.member->category;
    }
    if (known.tooltip.empty() && binding.type != nullptr)
        known.tooltip = binding.type->tooltip;
    if (binding.declared == nullptr || node.role() == Role::MapEntry)
        return known;

    TypeName recorded = known.type;
    if (isVague(node)) {
        for (TypeName& parameter : recorded.parameters)
            parameter.parameters.clear();
    }
    // The default of a member that has another type now says nothing about this value.
    if (node.parent().shape().resizable && !schema::isStoredAs(schema, recorded, *binding.declared))
        return known;
    // A learned name for a struct is only a stand-in.
    const bool isNamedBetter = isVague(node) || isContainerType(known.type.name)
        || known.type.parameter(0).name.empty() || known.type.parameter(0).name == "Enum";
    if (isNamedBetter && !binding.declared->parameters.empty()
        && binding.declared->text().find('@') == std::string::npos
        && (!binding.member->origin.isLearned() || node.childCount() == 0))
        known.type = schema.storedType(*binding.declared, true);
    if (std::optional<Value> usual = m_binder->defaultOf(node)) {
        known.defaultValue = asStored(schema, std::move(*usual));
        known.isAtDefault = equalsDefault(node, *known.defaultValue);
    }
    return known;
}

std::string Knowledge::labelOf(const Node& leaf) const
{
    const schema::Type* type = enumOf(binder(), leaf);
    const schema::EnumEntry* entry =
        type != nullptr ? m_binder->schema().findEntry(*type, leaf.text()) : nullptr;
    return entry != nullptr && entry->displayName != entry->shortName() ? entry->displayName : std::string();
}

std::vector<std::string> Knowledge::entriesOf(const Node& leaf) const
{
    std::vector<std::string> entries;
    if (enumOf(binder(), leaf) != nullptr) {
        for (ValueChoice& choice : projectChoices(*m_binder, leaf).list)
            entries.push_back(std::move(choice.value));
    }
    return entries;
}

std::optional<std::string> Knowledge::valueMeant(const Node& leaf, std::string_view typed) const
{
    if (const schema::Type* type = enumOf(binder(), leaf)) {
        const std::string_view named = enumTypeIn(typed);
        const schema::EnumEntry* entry = m_binder->schema().findEntry(*type, typed);
        if (entry != nullptr && (named.empty() || equalsIgnoringCase(named, type->name)))
            return entry->name;
        if (equalsIgnoringCase(named, type->name))
            typed = withoutEnumType(typed);
    } else if (!m_binder || !holdsObjectPath(leaf) || typed.find('/') != std::string_view::npos) {
        return std::nullopt;
    }
    std::optional<std::string> meant;
    for (ValueChoice& choice : projectChoices(*m_binder, leaf).list) {
        if (!equalsIgnoringCase(choice.label, typed)
            && !equalsIgnoringCase(choice.label, std::string(typed) + "_C"))
            continue;
        if (meant)
            return std::nullopt;
        meant = std::move(choice.value);
    }
    return meant;
}

std::uint32_t Knowledge::rowFor(const Node& list, const KnownProperty& member) const
{
    const schema::Type* owner = m_binder ? m_binder->bind(list).type : nullptr;
    if (owner == nullptr || owner->origin.isLearned())
        return list.childCount();
    // The engine writes a type's own members in order, and then those of its base.
    std::set<std::string> later;
    for (const schema::Type* type : m_binder->schema().lineageOf(*owner)) {
        for (const schema::Member& each : type->members) {
            if (!later.empty() || each.name == member.name)
                later.insert(each.name);
        }
    }
    for (const Node& child : list.children()) {
        if (child.name() == member.name ? child.shape().arrayIndex > member.arrayIndex
                                        : later.contains(child.name()))
            return child.row();
    }
    return list.childCount();
}

KnownProperty Knowledge::declaredIn(const Node& list, const schema::Member& member,
                                    std::uint32_t arrayIndex) const
{
    const schema::Schema& schema = m_binder->schema();
    KnownProperty known{member.name, arrayIndex, member.arraySize != 1, schema.storedType(member.type, true)};
    // A tag that the game wrote is the best model, but an old one says less than the project.
    const Like* sort = likeValues().of(list);
    const Like* seen = sort != nullptr ? sort->member(member.name, arrayIndex) : nullptr;
    if (seen != nullptr && !isVague(seen->example)
        && schema::isStoredAs(schema, seen->example.shape().type, member.type)) {
        known.attributes = modelledOn(seen->example.shape()).attributes;
        if (!isContainerType(known.type.name))
            known.type = seen->example.shape().type;
    }
    annotate(known, member);
    known.displayName = member.displayName;
    known.category = member.category;
    known.isAbsent = true;
    known.isAtDefault = true;
    if (std::optional<Value> usual = m_binder->defaultOf(list, member, arrayIndex))
        known.defaultValue = asStored(schema, std::move(*usual));
    return known;
}

std::vector<const schema::Member*> Knowledge::savedMembersOf(const Node& list) const
{
    const schema::Type* owner = m_binder ? m_binder->bind(list).type : nullptr;
    if (owner == nullptr || owner->native)
        return {};
    const schema::Schema& schema = m_binder->schema();
    const bool onlyMarked = takesOnlySaveGame(*m_binder, list);
    std::vector<const schema::Member*> members;
    for (const schema::FoundMember& member : schema.membersOf(*owner)) {
        // In C++, a type that no header declares may be a delegate or an alias.
        const bool isDoubtful = member->type.name.ends_with("Delegate")
            || (member->type.name == "Struct" && member->origin.source == schema::Source::Cpp
                && schema.findType(member->type) == nullptr);
        if (!member->transient && !member->deprecated && !isDoubtful
            && !(onlyMarked && member->saveGame == false))
            members.push_back(member.member);
    }
    return members;
}

std::vector<KnownProperty> Knowledge::absentFrom(const Node& list) const
{
    if (!isPropertyList(list) || list.shape().broken)
        return {};
    const schema::Binding binding = m_binder ? m_binder->bind(list) : schema::Binding();
    std::set<std::pair<std::string, std::uint32_t>> taken;
    for (const Node& child : list.children()) {
        taken.emplace(lowerCased(child.name()), child.shape().arrayIndex);
        // Under an old name, it still fills its member.
        if (const schema::FoundMember now =
                binding.type != nullptr ? m_binder->bind(child, binding).member : schema::FoundMember())
            taken.emplace(lowerCased(now->name), child.shape().arrayIndex);
    }
    std::vector<KnownProperty> absent;
    for (const schema::Member* member : savedMembersOf(list)) {
        for (std::uint32_t index = 0; index < std::clamp(member->arraySize, 1U, mostListedIndices); ++index) {
            if (taken.emplace(lowerCased(member->name), index).second)
                absent.push_back(declaredIn(list, *member, index));
        }
    }
    const Like* sort = likeValues().of(list);
    for (std::size_t at = 0; sort != nullptr && at < sort->members.size(); ++at) {
        const Shape& shape = sort->members[at]->example.shape();
        if (!canBeModel(shape) || !taken.emplace(lowerCased(shape.name), shape.arrayIndex).second
            || (m_binder && whyNoMember(*m_binder, list, shape.name)))
            continue;
        const schema::FoundMember member = binding.type != nullptr
            ? m_binder->schema().findMember(*binding.type, shape.name)
            : schema::FoundMember();
        if (member && member.match != schema::FoundMember::Match::Name)
            continue;
        absent.push_back(member ? declaredIn(list, *member.member, shape.arrayIndex) : modelledOn(shape));
        absent.back().isAbsent = true;
        absent.back().isAtDefault = true;
    }
    return absent;
}

std::optional<KnownProperty> Knowledge::absentNamed(const Node& list, std::string_view name,
                                                    std::uint32_t arrayIndex, bool widely) const
{
    if (!isPropertyList(list))
        return std::nullopt;
    if (const schema::Type* owner = m_binder ? m_binder->bind(list).type : nullptr) {
        const schema::Schema& schema = m_binder->schema();
        const schema::Member* found = schema.findMember(*owner, name).member;
        for (const schema::FoundMember& member : schema.membersOf(*owner)) {
            if (found == nullptr
                && (isCalled(member->name, name) || equalsIgnoringCase(member->displayName, name)))
                found = member.member;
        }
        if (found != nullptr)
            return declaredIn(list, *found, arrayIndex);
    }
    const std::vector<Node> siblings =
        matchingChildren(list, {PathSegment::Kind::Name, std::string(name)}, m_index);
    Node model = siblings.empty() ? Node() : siblings.front();
    const auto lookIn = [&](const Like* sort, bool mustAgree) {
        for (std::size_t at = 0; !model && sort != nullptr && at < sort->members.size(); ++at) {
            const Like& member = *sort->members[at];
            if (canBeModel(member.example.shape()) && isCalled(member.example.name(), name)
                && !(mustAgree && member.isMixed))
                model = member.example;
        }
    };
    if (!model)
        lookIn(likeValues().of(list), false);
    if (!model && widely && list.role() == Role::Properties && list.parent())
        lookIn(&likeValues().ofAnyObject(), true);
    if (!model)
        return std::nullopt;
    KnownProperty known = modelledOn(model.shape());
    known.arrayIndex = arrayIndex;
    known.isAbsent = true;
    known.isAtDefault = true;
    return known;
}

std::vector<KnownProperty> Knowledge::membersOf(const Node& node) const
{
    std::vector<KnownProperty> members;
    if (node.kind() == Kind::Struct) {
        for (const Node& child : node.children()) {
            if (canBeModel(child.shape()))
                members.push_back(about(child));
        }
        std::ranges::move(absentFrom(node), std::back_inserter(members));
        return members;
    }
    if (!node.shape().isSequence())
        return members;
    Value element = newElement(node);
    if (node.kind() == Kind::Map)
        element = element.children.empty() ? Value() : Value(element.children.back());
    for (const Value& part : element.children) {
        if (!part.name.starts_with('@'))
            members.push_back({part.name, part.arrayIndex, part.arrayIndex != 0, part.type});
    }
    // A new element leaves out a member whose default is unknown, and the parts of a native struct.
    if (const schema::Type* type = m_binder ? m_binder->schema().findType(element.type) : nullptr) {
        for (const schema::FoundMember& member : m_binder->schema().membersOf(*type)) {
            if (!member->transient && !member->deprecated && element.child(member->name) == nullptr)
                members.push_back({.name = member->name, .type = member->type});
        }
    }
    if (const Node first = members.empty() && node.childCount() > 0 ? node.child(0U) : Node())
        return membersOf(node.kind() == Kind::Map ? first.child(1U) : first);
    return members;
}

Value Knowledge::newElement(const Node& container) const
{
    const Shape& shape = container.shape();
    const TypeName declared = about(container).type;
    const auto needsModel = [](const TypeName& part) {
        return part.name == "Struct" || part.name == "Enum" || part.name == "Byte";
    };
    if (!isContainerType(shape.type.name) || shape.attributes.contains(unreal::attribute::layout)
        || std::ranges::none_of(declared.parameters, needsModel))
        return {};
    const BlankMaker maker(m_binder ? &m_binder->schema() : nullptr, likeValues());
    const Like* place = likeValues().of(container);
    const Like* element = place != nullptr ? place->element : nullptr;
    const bool isMap = container.kind() == Kind::Map;
    const Node first = container.childCount() > 0 ? container.child(0U) : Node();
    const bool isDeclared = declared != shape.type;

    const auto makePart = [&](std::uint32_t at) -> Value {
        const char* name = !isMap ? "" : at == 0 ? "key" : "value";
        const Like* like = isMap && element != nullptr ? element->member(name) : element;
        TypeName type = declared.parameter(at);
        if (const Node own = isMap && first ? first.child(at) : first) {
            // Where the reader took the elements for something else, a new one must be like them.
            if (!isDeclared || !typesAgree(own.shape().type, type)
                || own.shape().resizable != (type.name == "Struct"))
                type = typesAgree(own.shape().type, type) && isDeclared ? type : own.shape().type;
        } else if (isVague(container) && !isDeclared) {
            if (like == nullptr || like->example.shape().type.name != type.name)
                return {.name = name};
            type = like->example.shape().type;
        }
        Value part = maker.make(
            type, like != nullptr && typesAgree(like->example.shape().type, type) ? like : nullptr);
        part.name = name;
        return part;
    };
    return isMap ? Value{.children = {makePart(0), makePart(1)}} : makePart(0);
}

Value Knowledge::newValue(const Node& list, const KnownProperty& member) const
{
    Value value;
    if (member.defaultValue) {
        value = *member.defaultValue;
    } else if (member.type.name == "Struct" || member.type.name == "Enum" || member.type.name == "Byte") {
        const Like* sort = likeValues().of(list);
        const Like* seen = sort != nullptr ? sort->member(member.name, member.arrayIndex) : nullptr;
        value = BlankMaker(m_binder ? &m_binder->schema() : nullptr, likeValues())
                    .make(member.type,
                          seen != nullptr && typesAgree(seen->example.shape().type, member.type) ? seen
                                                                                                 : nullptr);
    }
    value.name = member.name;
    value.arrayIndex = member.arrayIndex;
    value.type = member.type;
    value.attributes = member.attributes;
    return value;
}

Choices Knowledge::choicesFor(const Node& leaf) const
{
    Choices choices = m_binder ? projectChoices(*m_binder, leaf) : Choices();
    if (!choices.areCertain)
        addSeenChoices(choices, leaf, m_binder ? &m_binder->schema() : nullptr, m_progress);
    // A layout lists the entries of an enum that it reads from a number.
    choices.areCertain = choices.areCertain || (!isSavedByName(leaf) && !leaf.shape().choices.empty());
    return choices;
}

const ValueChoice* nearestChoice(const Choices& choices, std::string_view typed)
{
    const bool isPath = choices.of == Choices::Of::Asset || choices.of == Choices::Of::Class;
    const auto bare = [&](std::string_view text) {
        return std::string(isPath ? schema::shortNameOf(text) : withoutEnumType(text));
    };
    std::vector<std::string> names;
    for (const ValueChoice& choice : choices.list) {
        names.push_back(choice.label);
        names.push_back(bare(choice.value));
    }
    const auto found = std::ranges::find(names, nearestName(bare(typed), names));
    return found == names.end() || found->empty()
        ? nullptr
        : &choices.list[static_cast<std::size_t>(found - names.begin()) / 2];
}

} // namespace sw

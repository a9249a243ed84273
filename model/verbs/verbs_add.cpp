#include "model/verbs/verbs.h"

#include "model/edit/value_match.h"
#include "model/knowledge/objections.h"
#include "model/knowledge/stored_defaults.h"
#include "model/verbs/defaults.h"
#include "serialization/path/matching.h"

#include <algorithm>

namespace sw::verbs {
namespace {

/// In script, calls repeat, and so do fields such as a road's `Node`.
bool mayRepeat(const Node& present)
{
    const std::vector<Node> namesakes =
        matchingChildren(present.parent(), {PathSegment::Kind::Name, present.name()});
    const auto isRepeat = [&present](const Node& other) {
        return other != present && other.shape().arrayIndex == present.shape().arrayIndex;
    };
    return present.role() == Role::ScriptCall || std::any_of(namesakes.begin(), namesakes.end(), isRepeat);
}

/// A new element comes with its members, and scripts go on to add them.
bool isUntouchedMemberOfNewElement(Editor& editor, const Node& member)
{
    std::vector<Node> route;
    Node element = member;
    for (; element.parent() && element.parent().kind() == Kind::Struct; element = element.parent())
        route.push_back(element);
    const Node list = element.parent();
    if (!list || !member.parent().shape().resizable
        || (element.row() + 1 != list.childCount() && editor.base().tree().contains(element.id())))
        return false;
    const Value fresh = editor.knowledge().newElement(list);
    const Value* part = &fresh;
    for (auto step = route.rbegin(); step != route.rend() && part != nullptr; ++step)
        part = part->child(step->name());
    return part != nullptr && equalsDefault(member, *part) != false;
}

Result<KnownProperty> propertyToAdd(Editor& editor, const Node& list, const PathSegment& named,
                                    const std::optional<TypeName>& type)
{
    const std::uint32_t arrayIndex = named.index.value_or(0);
    Knowledge& knowledge = editor.knowledge();
    std::optional<KnownProperty> known = knowledge.absentNamed(list, named.name, arrayIndex, !type);
    if (!known && !type) {
        knowledge.forgetLikeValues();
        known = knowledge.absentNamed(list, named.name, arrayIndex, true);
    }
    if (known && (!type || typesAgree(*type, known->type)))
        return std::move(*known);
    if (type)
        return KnownProperty{known && known->defaultValue ? known->name : named.name, arrayIndex, false,
                             *type};
    const std::string above = pathOf(list);
    const std::optional<Message> why =
        knowledge.binder() != nullptr ? whyNoMember(*knowledge.binder(), list, named.name) : std::nullopt;
    return Error{
        why.value_or(
            Core::tr("no similar record has this property, so give its type").as(ErrorCode::NeedsType)),
        {},
        (above.empty() ? "" : above + '/') + named.name};
}

/// Where any name will do, as in script.
Result<NodeId> addFreeMember(Editor& editor, const Node& list, const PathSegment& named, const Node& present,
                             const std::optional<TypeName>& type)
{
    Value value{named.name, named.index.value_or(0),
                type.value_or(present ? present.shape().type : TypeName())};
    if (editor.traits().spellZeroIndex != nullptr && named.index == 0U && !present)
        editor.traits().spellZeroIndex(value);
    editor.noteObjectsUnchecked(list);
    return editor.traits().nestsObjects && !value.type.parameters.empty()
        ? insertObject(editor, list.id(), Editor::atEnd, value)
        : editor.insert(list.id(), Editor::atEnd, value);
}

Result<NodeId> addProperty(Editor& editor, const Node& list, const PathSegment& named, bool isSetNext,
                           const std::optional<TypeName>& type)
{
    const bool isFree = editor.traits().hasFreeMembers;
    Node present = editor.property(list, named.name, named.index.value_or(0));
    if (isFree && (!present || mayRepeat(present)))
        return addFreeMember(editor, list, named, present, type);
    if (!present) {
        const Result<KnownProperty> known = propertyToAdd(editor, list, named, type);
        SW_TRY(known);
        // It may have been named as a designer sees it.
        present = editor.property(list, known->name, known->arrayIndex);
        if (!present)
            return insertMember(editor, list, *known, editor.knowledge().newValue(list, *known), !isSetNext);
    }
    if (!isFree && (!type || typesAgree(*type, present.shape().type))
        && isUntouchedMemberOfNewElement(editor, present))
        return present.id();
    return errorAt(present, Core::tr("this is there already; use set to change it"));
}

} // namespace

Result<NodeId> add(Editor& editor, NodeId parent, std::string_view name,
                   std::optional<std::string_view> typed, const std::optional<TypeName>& type,
                   std::uint32_t arrayIndex)
{
    const PathSegment named{PathSegment::Kind::Name, std::string(name),
                            arrayIndex == 0 ? std::nullopt : std::optional(arrayIndex)};
    return addNamed(editor, parent, named, typed, type);
}

Result<NodeId> addNamed(Editor& editor, NodeId parent, const PathSegment& named,
                        std::optional<std::string_view> typed, const std::optional<TypeName>& type)
{
    const Result<Node> list = editor.existing(parent);
    SW_TRY(list);
    if (list->shape().isSequence())
        return errorAt(*list, Core::tr("this is a list, whose elements have no names; use append"));
    SW_TRY(editor.resizableParent(parent, 1));
    if (named.name.empty() || named.name.starts_with('@'))
        return errorAt(*list, Core::tr("a property cannot be named %1").arg(quotedExcerpt(named.name)));
    Result<NodeId> added = noNode;
    SW_TRY(editor.together([&]() -> Status {
        added = addProperty(editor, *list, named, typed.has_value(), type);
        SW_TRY(added);
        if (!typed)
            return {};
        if (editor.node(*added).role() != Role::ScriptCall)
            return set(editor, *added, *typed);
        SW_TRY(append(editor, *added, typed));
        return {};
    }));
    return added;
}

Status addToEach(Editor& editor, std::span<const NodeId> parents, const PathSegment& named,
                 std::optional<std::string_view> typed, const std::optional<TypeName>& type)
{
    for (const NodeId parent : parents)
        SW_TRY(addNamed(editor, parent, named, typed, type));
    return {};
}

bool isUntyped(const Result<NodeId>& added)
{
    return !added && added.error().code() == ErrorCode::NeedsType;
}

} // namespace sw::verbs

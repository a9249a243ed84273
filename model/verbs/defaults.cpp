#include "model/verbs/defaults.h"

#include "model/knowledge/like_values.h"
#include "model/knowledge/objections.h"
#include "model/verbs/verbs.h"

namespace sw::verbs {
namespace {

bool canBeLeftOut(const Node& node)
{
    const Node list = node.parent();
    return list && list.kind() == Kind::Struct && list.shape().resizable && !list.shape().readOnly
        && canBeModel(node.shape()) && node.role() != Role::Properties && node.role() != Role::ScriptCall;
}

bool liesInElement(Node node)
{
    while (node.parent() && node.role() != Role::Properties && !node.shape().isSequence())
        node = node.parent();
    return node.shape().isSequence();
}

} // namespace

Result<NodeId> insertMember(Editor& editor, const Node& list, const KnownProperty& property,
                            const Value& value, bool needsEntries)
{
    editor.noteObjectsUnchecked(list);
    const Knowledge& knowledge = editor.knowledge();
    Result<NodeId> added = noNode;
    SW_TRY(editor.together([&]() -> Status {
        added = editor.insert(list.id(), knowledge.rowFor(list, property), value);
        SW_TRY(added);
        const Node member = editor.node(*added);
        const std::optional<Fault> fault =
            knowledge.binder() != nullptr ? objectionToProperty(*knowledge.binder(), member) : std::nullopt;
        if (fault && fault->isError)
            SW_TRY(editor.refuseUnlessForced(errorAt(member, fault->message)));
        else if (fault)
            editor.warn(errorAt(member, fault->message));
        return needsEntries ? editor.giveKnownEntries(member) : Status();
    }));
    return added;
}

Result<NodeId> putAbsent(Editor& editor, NodeId parent, const KnownProperty& property)
{
    const Result<Node> list = editor.existing(parent);
    SW_TRY(list);
    if (editor.traits().hasFreeMembers) {
        const PathSegment named{PathSegment::Kind::Name, property.name,
                                property.isIndexed ? std::optional(property.arrayIndex) : std::nullopt};
        return addNamed(editor, parent, named, std::nullopt, property.type);
    }
    if (const Node present = editor.property(*list, property.name, property.arrayIndex))
        return present.id();
    return insertMember(editor, *list, property, editor.knowledge().newValue(*list, property));
}

bool canReset(const Node& node, const KnownProperty& known)
{
    return known.isAtDefault != true
        && (canBeLeftOut(node) || (known.defaultValue && !node.shape().readOnly));
}

Status resetToDefault(Editor& editor, NodeId id)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    const bool isWritten = liesInElement(target->parent()) && editor.knowledge().about(*target).defaultValue;
    return canBeLeftOut(*target) && !isWritten ? remove(editor, {&id, 1}) : setToDefault(editor, id);
}

Status setToDefault(Editor& editor, NodeId id)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    std::optional<Value> usual = editor.knowledge().about(*target).defaultValue;
    if (!usual)
        return errorAt(*target, Core::tr("the default of this is not known"));
    usual->type = target->shape().type;
    editor.noteObjectsUnchecked(*target);
    return overwrite(editor, id, std::move(*usual));
}

bool isEmptyEnumArray(Editor& editor, const Node& node)
{
    if (node.kind() != Kind::ByteArray || !editor.base().schema())
        return false;
    const Scalar held = node.value();
    const Bytes* bytes = std::get_if<Bytes>(&held);
    return bytes != nullptr && bytes->empty()
        && !editor.knowledge().about(node).type.parameter(0).parameters.empty();
}

} // namespace sw::verbs

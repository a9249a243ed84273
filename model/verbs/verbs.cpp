#include "model/verbs/verbs.h"

#include "model/edit/value_match.h"
#include "model/graph/object_graph.h"
#include "model/objects/guid_renewal.h"
#include "model/verbs/defaults.h"
#include "serialization/path/identity.h"
#include "serialization/value/row_text.h"

#include <algorithm>

namespace sw::verbs {
namespace {

bool isObject(Editor& editor, const Node& node)
{
    // A record is a struct or an element; for anything else the graph need not be built.
    const Node parent = node.parent();
    if (!parent || parent.shape().isPacked() || (node.kind() != Kind::Struct && !parent.shape().isSequence()))
        return false;
    const auto known = editor.objectsKnowing(node.id());
    const ObjectIndex object = known->objectOfRecord(node.id());
    // An external outer is an object only while it has children, and that graph may be from before they went.
    return object < known->savedCount()
        || (object != noObject && editor.workingObjects()->objectOfRecord(node.id()) != noObject);
}

Status fillElement(Editor& editor, NodeId id, std::string_view typed)
{
    const Node element = editor.node(id);
    if (element.role() != Role::MapEntry)
        return set(editor, id, typed);
    // The key of a vector has equals signs of its own.
    const std::size_t keyEnd = typed.starts_with('(') && isNumberRow(element.child(0U)) ? typed.find(')') : 0;
    const std::size_t equals = typed.find('=', keyEnd);
    SW_TRY(set(editor, element.child(0U).id(), typed.substr(0, equals)));
    return equals == std::string_view::npos ? editor.giveKnownEntries(element.child(1U))
                                            : set(editor, element.child(1U).id(), typed.substr(equals + 1));
}

} // namespace

Result<NodeId> append(Editor& editor, NodeId container, std::optional<std::string_view> typed)
{
    const Result<Node> list = editor.existing(container);
    SW_TRY(list);
    if (!list->shape().isSequence() && !isEmptyEnumArray(editor, *list))
        return errorAt(*list, Core::tr("this is not an array, set or map"));
    if (!typed && list->kind() == Kind::Array && list->shape().type.parameter(0).name == "Struct"
        && editor.objectsKnowing(container)->isRecordList(container))
        return insertObject(editor, container, Editor::atEnd, {});
    editor.noteObjectsUnchecked(*list);
    if (!typed)
        return editor.appendBlank(container);
    return editor.appendBlank(container, [&](NodeId added) { return fillElement(editor, added, *typed); });
}

Status remove(Editor& editor, std::span<const NodeId> ids, Dangling dangling, std::vector<NodeId>* untold)
{
    std::vector<NodeId> records;
    std::vector<NodeId> others;
    for (const NodeId id : ids) {
        const Result<Node> target = editor.existing(id);
        SW_TRY(target);
        (isObject(editor, *target) ? records : others).push_back(id);
    }
    if (!records.empty())
        SW_TRY(removeObjects(editor, records, dangling, untold));
    std::erase_if(others, [&editor](NodeId id) { return !editor.tree().contains(id); });
    for (const NodeId id : others)
        editor.noteObjectsUnchecked(editor.node(id).parent());
    return editor.remove(others);
}

Result<NodeId> duplicate(Editor& editor, NodeId id, std::optional<std::string_view> name)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    if (isObject(editor, *target))
        return duplicateObject(editor, id, name);
    const Node parent = target->parent();
    if (parent && parent.kind() == Kind::Struct && !editor.traits().hasFreeMembers)
        return errorAt(*target, Core::tr("only objects and elements can be duplicated"));
    editor.noteObjectsUnchecked(parent);
    const auto graph = editor.objectsKnowing(id);
    Result<NodeId> copy = !name
        ? editor.duplicate(id)
        : editor.duplicate(id, [&](NodeId made) { return rename(editor, made, *name); });
    SW_TRY(copy);
    SW_TRY(renewGuids(editor, *graph, std::array{CopiedNode{id, *copy}}));
    return copy;
}

Status rename(Editor& editor, NodeId id, std::string_view name)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    if (isObject(editor, *target))
        return renameObject(editor, id, name);
    if (const std::vector<Node> identity = identityLeaves(*target);
        target->name().empty() && identity.size() == 1)
        return set(editor, identity.front().id(), name);
    editor.noteObjectsUnchecked(*target);
    return editor.rename(id, name);
}

Status move(Editor& editor, NodeId id, std::uint32_t row)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    if (isObject(editor, *target))
        return reorderObject(editor, id, row);
    editor.noteObjectsUnchecked(*target);
    return editor.move(id, row);
}

Result<NodeId> paste(Editor& editor, NodeId parent, std::uint32_t row, const Value& value)
{
    const Result<Node> list = editor.existing(parent);
    SW_TRY(list);
    if (list->shape().isSequence()) {
        Value element = value;
        element.name.clear();
        element.arrayIndex = 0;
        // Its first element tells what the list is, so a long paste need not build a graph for each.
        const Node first = list->child(0U);
        return editor.objectsKnowing(first ? first.id() : parent)->isRecordList(parent)
            ? insertObject(editor, parent, row, element)
            : editor.insert(parent, row, element);
    }
    if (editor.traits().nestsObjects && value.type.name == "Object")
        return insertObject(editor, parent, row, value);
    if (editor.traits().hasFreeMembers && value.type.name == "Call")
        return editor.insert(parent, row, value);
    if (value.name.empty() && !editor.traits().hasFreeMembers)
        return errorAt(*list, Core::tr("an element can only be pasted into an array, set or map"));
    const Node present = value.name.empty() ? Node() : editor.property(*list, value.name, value.arrayIndex);
    if (!present)
        return editor.insert(parent, row, value);
    SW_TRY(overwrite(editor, present.id(), value));
    return present.id();
}

void keepFloatWidths(const Node& node, Value& value)
{
    const auto isReal = [](const TypeName& type) { return type.name == "Float" || type.name == "Double"; };
    const TypeName& own = node.shape().type;
    if (isReal(own) && isReal(value.type)) {
        value.type = own;
    } else if (node.kind() == Kind::Struct) {
        const std::vector<Node> partners = pairByName(node, value);
        for (std::size_t at = 0; at < partners.size(); ++at) {
            if (partners[at])
                keepFloatWidths(partners[at], value.children[at]);
        }
    } else if (own.name == value.type.name && isReal(own.parameter(0)) && isReal(value.type.parameter(0))) {
        value.type.parameters.front() = own.parameter(0);
    }
}

Status overwrite(Editor& editor, NodeId id, Value value)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    keepFloatWidths(*target, value);
    return editor.assign(id, value);
}

} // namespace sw::verbs

#include "model/verbs/verbs.h"

#include "model/edit/value_match.h"
#include "model/graph/object_graph.h"
#include "model/graph/record_fields.h"
#include "serialization/path/identity.h"
#include "serialization/value/number.h"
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
        || (object != noObject && editor.objects()->objectOfRecord(node.id()) != noObject);
}

/// Null unless `leaf` was an object's name when the editor began. That graph is built at most once.
const SavedObject* objectNamedBy(const Editor& editor, const Node& leaf)
{
    const Snapshot& base = editor.base();
    if (!leaf || leaf.kind() != Kind::String || !base.tree().contains(leaf.id()))
        return nullptr;
    const ObjectIndex named = base.objects().objectNamedBy(base.node(leaf.id()));
    return named == noObject ? nullptr : &base.objects().object(named);
}

Status setLeaf(Editor& editor, const Node& target, const Node& leaf, std::string_view typed)
{
    const Result<std::string> text = workedOut(leaf.value(), leaf.role(), typed);
    if (!text)
        return errorAt(target, text.error().message);
    const Snapshot& base = editor.base();
    const bool isWorthAsking = leaf.kind() == Kind::String && leaf.text() != *text
        && (base.objectsIfBuilt() || base.profiles() || mayNameObject(leaf));
    const SavedObject* named = isWorthAsking ? objectNamedBy(editor, leaf) : nullptr;
    SW_TRY(editor.set(target.id(), *text));
    if (named != nullptr)
        editor.warn(errorAt(leaf,
                            Core::tr("this is the name of the object %1, and only this field changes")
                                .arg(named->name)
                                .as(ErrorCode::SetsName)));
    return {};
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
    return equals == std::string_view::npos ? Status()
                                            : set(editor, element.child(1U).id(), typed.substr(equals + 1));
}

} // namespace

Status set(Editor& editor, NodeId id, std::string_view typed)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    if (const Node leaf = target->primaryLeaf())
        return setLeaf(editor, *target, leaf, typed);
    if (target->role() == Role::Text)
        return editor.assign(id, {.scalar = std::string(typed)});
    if (!isNumberRow(*target))
        return editor.set(id, std::string(typed));
    const auto parts = parseRowText(*target, typed);
    if (!parts)
        return errorAt(*target, parts.error().message);
    return editor.together([&]() -> Status {
        for (const auto& [member, text] : *parts)
            SW_TRY(editor.set(member, text));
        return {};
    });
}

Status enter(Editor& editor, NodeId id, std::string_view typed)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    const Node leaf = target->primaryLeaf();
    if (const SavedObject* named = objectNamedBy(editor, leaf)) {
        const std::string before = editor.base().node(leaf.id()).text();
        const std::string_view outers(before.data(), before.size() - named->name.size());
        if (typed != leaf.text() && typed.starts_with(outers))
            return rename(editor, named->record, typed.substr(outers.size()));
    }
    return set(editor, id, typed);
}

Result<NodeId> append(Editor& editor, NodeId container, std::optional<std::string_view> typed)
{
    const Result<Node> list = editor.existing(container);
    SW_TRY(list);
    if (!list->shape().isSequence())
        return errorAt(*list, Core::tr("this is not an array, set or map"));
    if (!typed && list->kind() == Kind::Array && list->shape().type.parameter(0).name == "Struct"
        && editor.objectsKnowing(container)->isRecordList(container))
        return insertObject(editor, container, Editor::atEnd, {});
    if (!typed)
        return editor.appendBlank(container);
    return editor.appendBlank(container, [&](NodeId added) { return fillElement(editor, added, *typed); });
}

Status remove(Editor& editor, std::span<const NodeId> ids, Dangling dangling)
{
    std::vector<NodeId> records;
    std::vector<NodeId> others;
    for (const NodeId id : ids) {
        const Result<Node> target = editor.existing(id);
        SW_TRY(target);
        (isObject(editor, *target) ? records : others).push_back(id);
    }
    if (!records.empty())
        SW_TRY(removeObjects(editor, records, dangling));
    std::erase_if(others, [&editor](NodeId id) { return !editor.tree().contains(id); });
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
    if (!name)
        return editor.duplicate(id);
    return editor.duplicate(id, [&](NodeId copy) { return rename(editor, copy, *name); });
}

Status rename(Editor& editor, NodeId id, std::string_view name)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    if (isObject(editor, *target))
        return renameObject(editor, id, name);
    if (const std::vector<Node> identity = identityLeaves(*target);
        target->name().empty() && identity.size() == 1)
        return editor.set(identity.front().id(), std::string(name));
    return editor.rename(id, name);
}

Status move(Editor& editor, NodeId id, std::uint32_t row)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    return isObject(editor, *target) ? reorderObject(editor, id, row) : editor.move(id, row);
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

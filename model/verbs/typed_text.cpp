#include "model/verbs/verbs.h"

#include "model/graph/object_graph.h"
#include "model/graph/object_path.h"
#include "model/graph/record_fields.h"
#include "model/knowledge/knowledge.h"
#include "model/knowledge/objections.h"
#include "model/titles/short_value.h"
#include "model/verbs/unreal_text.h"
#include "serialization/archive/unicode.h"
#include "serialization/value/engine_rules.h"
#include "serialization/value/enum_entries.h"
#include "serialization/value/number.h"
#include "serialization/value/row_text.h"

namespace sw::verbs {
namespace {

/// Null unless `leaf` was an object's name when the editor began. That graph is built at most once.
const SavedObject* objectNamedBy(const Editor& editor, const Node& leaf)
{
    const Snapshot& base = editor.base();
    if (!leaf || leaf.kind() != Kind::String || !base.tree().contains(leaf.id()))
        return nullptr;
    const ObjectIndex named = base.objects().objectNamedBy(base.node(leaf.id()));
    return named == noObject ? nullptr : &base.objects().object(named);
}

/// Whether the leaf names or places an object. Most edits are answered without a graph.
bool tiesObjects(const Editor& editor, const Node& leaf)
{
    const Snapshot& base = editor.base();
    if (leaf.kind() == Kind::Float || !base.tree().contains(leaf.id()))
        return false;
    return (base.objectsIfBuilt() || base.profiles() || mayNameObject(leaf))
        && base.objects().dependsOn(base.node(leaf.id()));
}

/// An asset's path leads to nothing that the save should hold.
bool mayLeadIntoSave(const Node& leaf)
{
    const std::string path = holdsObjectPath(leaf) ? leaf.text() : std::string();
    return !object_path::isNull(path) && (!path.starts_with('/') || object_path::isInLevel(path));
}

Node stringTableOf(const Node& leaf)
{
    const Node text = leaf.parent();
    return leaf.shape().primary && text && text.role() == Role::Text ? text.child("TableId") : Node();
}

void remark(Editor& editor, const Node& node, Message message, ErrorCode code = ErrorCode::BreaksRule)
{
    editor.warn(errorAt(node, std::move(message).as(code)));
}

Status setLeaf(Editor& editor, const Node& target, const Node& leaf, std::string_view typed)
{
    const Result<std::string> text = storedText(editor, leaf, typed);
    if (!text)
        return errorAt(target, text.error().message);
    const bool isNewEntry = isSavedByName(leaf) && !editor.knowledge().valueMeant(leaf, *text)
        && !editor.enumEntries().find(leaf, *text);
    const bool ledIntoSave = mayLeadIntoSave(leaf);
    const Stamp before = editor.tree().stamp();
    SW_TRY(editor.set(target.id(), *text));
    if (editor.tree().stamp() == before)
        return {};

    const schema::Binder* binder = isNewEntry ? editor.knowledge().binder() : nullptr;
    if (isNewEntry && !faultOf(leaf) && (binder == nullptr || !objectionTo(*binder, leaf))) {
        remark(editor, leaf,
               Core::tr("%1 is nowhere in this save; if the enum lacks it, the game reads its maximum")
                   .arg(*text));
        editor.enumEntries().note(leaf);
    }
    if (const Node table = stringTableOf(leaf))
        remark(editor, target,
               Core::tr("this text comes from the string table %1, so this sets its key").arg(table.text()));
    const bool ties = tiesObjects(editor, leaf);
    if (const SavedObject* named = ties ? objectNamedBy(editor, leaf) : nullptr)
        remark(editor, leaf,
               Core::tr("this is the name of the object %1, and only this field changes").arg(named->name),
               ErrorCode::SetsName);
    if (ties || ledIntoSave || mayLeadIntoSave(leaf))
        editor.noteObjectsUnchecked();
    return {};
}

} // namespace

Result<std::string> storedText(Editor& editor, const Node& leaf, std::string_view typed)
{
    if (std::optional<std::string> meant = editor.base().schema() && typed != leaf.text()
            ? editor.knowledge().valueMeant(leaf, trimmed(typed))
            : std::nullopt)
        return std::move(*meant);
    if (isSavedByName(leaf) && typed != leaf.text()) {
        const EnumEntries& entries = editor.enumEntries();
        return entries.find(leaf, trimmed(typed)).value_or(entries.spelledLikeOthers(leaf, trimmed(typed)));
    }
    // Where the game itself writes the class in front, it stays.
    if (const std::string own = leaf.text(); holdsObjectPath(leaf) && withoutClassQuotes(own) == own)
        return std::string(withoutClassQuotes(typed));
    return workedOut(leaf.value(), leaf.role(), typed);
}

Status set(Editor& editor, NodeId id, std::string_view typed)
{
    const Result<Node> target = editor.existing(id);
    SW_TRY(target);
    if (unreal_text::isMeantFor(*target, typed))
        return unreal_text::importInto(editor, id, typed);
    if (const Node leaf = target->primaryLeaf())
        return setLeaf(editor, *target, leaf, typed);
    if (target->role() == Role::Text)
        return editor.assign(id, {.scalar = std::string(typed)});
    if (const Node wrapped = wrappedValue(*target))
        return set(editor, wrapped.id(), typed);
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

} // namespace sw::verbs

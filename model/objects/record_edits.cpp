#include "model/graph/object_path.h"
#include "model/objects/record_renumbering.h"

#include <algorithm>
#include <set>

namespace sw {

Status RecordScheme::refuseUnlessSaved(const Tree& tree, ObjectIndex object) const
{
    if (isSaved(object))
        return {};
    const SavedObject& external = graph().object(object);
    return errorAt(tree.node(external.record),
                   Core::tr("%1 belongs to the level, and is not saved here").arg(external.name));
}

NodeId RecordScheme::placedFlagOf(const Tree& tree, ObjectIndex object) const
{
    const RecordRule* rule = isSaved(object) ? listOf(object).rule : nullptr;
    const Node flag =
        rule == nullptr ? Node() : follow(tree.node(m_records[object].fields.body), rule->placedInLevel);
    return flag && flag.kind() == Kind::Bool && flag.text() == "true" ? flag.id() : noNode;
}

void RecordScheme::warnIfPlaced(Editor& editor, std::span<const ObjectIndex> objects) const
{
    const auto placed = std::find_if(objects.begin(), objects.end(), [&](ObjectIndex object) {
        return placedFlagOf(editor.tree(), object) != noNode;
    });
    if (placed != objects.end())
        editor.warn({Core::tr("%1 is part of the level, so the game may bring it back as it was at the start")
                         .arg(graph().object(*placed).name)});
}

Status RecordScheme::remove(Editor& editor, std::span<const ObjectIndex> objects) const
{
    const Tree& tree = editor.tree();
    const ObjectSet going = setOf(graph(), objects);
    warnOfHiddenReferences(editor, editor.root(), going, true);
    warnIfPlaced(editor, objects);

    std::vector<NodeId> entries;
    std::set<ObjectIndex> stayingOuters;
    for (const ObjectIndex object : objects) {
        for (const Node& entry : parallelEntries(tree, object))
            entries.push_back(entry.id());
        if (const ObjectIndex outer = graph().object(object).outer; isSaved(outer) && !going[outer])
            stayingOuters.insert(outer);
    }
    for (const ObjectIndex outer : stayingOuters) {
        const Node list = childListOf(tree, outer);
        for (std::uint32_t row = 0; list && row < list.childCount(); ++row) {
            if (const ObjectIndex child = targetOf(list.child(row)); child != noObject && going[child])
                entries.push_back(list.child(row).id());
        }
    }

    const Renumbering renumbering = Renumbering::ofAll(*this);
    if (!entries.empty())
        SW_TRY(editor.remove(entries));
    SW_TRY(Scheme::remove(editor, objects));
    return renumbering.apply(editor);
}

Status RecordScheme::moveRecord(Editor& editor, ObjectIndex object, std::uint32_t row) const
{
    const Node record = editor.node(graph().object(object).record);
    const std::vector<Node> entries = parallelEntries(editor.tree(), object);
    SW_TRY(editor.move(record.id(), row));
    for (const Node& entry : entries)
        SW_TRY(editor.move(entry.id(), record.row()));
    return {};
}

Status RecordScheme::reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const
{
    const Renumbering renumbering = Renumbering::ofAll(*this);
    SW_TRY(moveRecord(editor, object, row));
    return renumbering.apply(editor);
}

/// Those of the object and its descendants that come before `outer` go right after it, in their order.
Status RecordScheme::moveBehind(Editor& editor, ObjectIndex object, ObjectIndex outer) const
{
    if (!isSaved(outer) || outer < object)
        return {};
    const Node anchor = editor.node(m_records[outer].node);
    const std::uint32_t row = anchor.row();
    for (const ObjectIndex member : graph().withDescendants({&object, 1})) {
        if (member < outer && m_records[member].list == m_records[outer].list)
            SW_TRY(moveRecord(editor, member, row));
    }
    return {};
}

Status RecordScheme::setOuter(Editor& editor, ObjectIndex object, ObjectIndex outer,
                              Renumbering& renumbering) const
{
    const Node record = editor.node(m_records[object].node);
    const RecordList& list = listOf(object);
    const Node target = outer == noObject ? Node() : editor.node(graph().object(outer).record);
    const NodeId pathLeaf = fieldOf(object, RecordField::OuterPath);
    const bool inOneList = isSaved(outer) && m_records[outer].list == m_records[object].list;

    if (list.isIndexed()) {
        if (target && !inOneList && target.parent().id() != list.externalOuters)
            return errorAt(record, Core::tr("its outer must be in the same list of records"));
        renumbering.relink(object, target.id());
        if (object_path::isNull(editor.node(pathLeaf).text()))
            return {};
        return retarget(editor, {&pathLeaf, 1}, outer);
    }
    if (const Node nameLeaf = editor.node(fieldOf(object, RecordField::OuterName))) {
        if (isSaved(outer) && (!hasName(outer) || listOf(outer).scope != list.scope))
            return errorAt(record, Core::tr("its outer must be a named object that is saved beside it"));
        const std::string_view none = nameLeaf.kind() == Kind::Integer ? "-1" : "None";
        return editor.set(nameLeaf.id(), std::string(target ? graph().object(outer).name : none));
    }
    if (pathLeaf == noNode && fieldOf(object, RecordField::Path) == noNode)
        return errorAt(record, Core::tr("no outer is saved for this object"));
    if (!target)
        return errorAt(record,
                       Core::tr("this object needs an outer, because its path starts with the outer's"));
    if (!inOneList && list.evidence.has(RecordField::Level))
        return errorAt(record, Core::tr("its outer must be in the same list of records"));
    if (!inOneList && outer > object)
        return errorAt(record, Core::tr("the game needs each outer to come before its children"));
    return pathLeaf == noNode ? Status() : retarget(editor, {&pathLeaf, 1}, outer);
}

/// A record that lies inside its outer's goes to the same place inside the new outer's.
Result<NodeId> RecordScheme::moveNested(Editor& editor, ObjectIndex object, ObjectIndex outer) const
{
    const Node record = editor.node(m_records[object].node);
    FieldRoute route;
    const NodeId holder = m_records[m_records[object].holder].node;
    for (Node at = record.parent(); at.id() != holder; at = at.parent())
        route.insert(route.begin(), at.name());
    const Node destination = isSaved(outer) ? follow(editor.node(m_records[outer].node), route) : Node();
    if (!destination || listOf(object).node == noNode
        || destination.shape().type != record.parent().shape().type)
        return errorAt(record, Core::tr("the new outer has no list for objects of this kind"));
    Result<NodeId> moved = editor.insert(destination.id(), Editor::atEnd, valueOf(record));
    SW_TRY(moved);
    const NodeId old = record.id();
    SW_TRY(editor.remove({&old, 1}));
    return moved;
}

Result<NodeId> RecordScheme::move(Editor& editor, ObjectIndex object, ObjectIndex outer) const
{
    SW_TRY(refuseUnlessSaved(editor.tree(), object));
    const SavedObject& moving = graph().object(object);
    const Node record = editor.node(moving.record);
    const bool isActor = moving.kind == ObjectKind::Actor;
    if (isActor && fieldOf(object, RecordField::OuterName) == noNode)
        return errorAt(record, Core::tr("an actor belongs to its level, and cannot have another outer"));
    if (hasName(object) && namesakeUnder(outer, object, moving.name) != noObject)
        return errorAt(record,
                       Core::tr("there is already an object named %1 under the same outer").arg(moving.name));

    std::string path(isActor ? moving.objectPath : moving.name);
    if (outer != noObject && !isActor) {
        const std::string_view outerPath = graph().object(outer).objectPath;
        if (object_path::isNull(outerPath) && !moving.objectPath.empty())
            return errorAt(record,
                           Core::tr("the save does not tell by what path to refer to %1")
                               .arg(graph().object(outer).name));
        path = std::string(outerPath) + '.' + path;
    }
    const Node listed = childListEntry(editor.tree(), object);
    SW_TRY(apply(editor, rewritesForPath(editor, object, path, true)));
    if (m_ties[object].outerBy == OuterBy::Nesting)
        return moveNested(editor, object, outer);

    Renumbering renumbering = Renumbering::ofAll(*this);
    SW_TRY(setOuter(editor, object, outer, renumbering));
    SW_TRY(moveBehind(editor, object, outer));
    SW_TRY(renumbering.apply(editor));
    SW_TRY(listAsChild(editor, outer, listed ? valueOf(listed) : Value(), path));
    if (const NodeId entry = listed.id(); entry != noNode)
        SW_TRY(editor.remove({&entry, 1}));
    return moving.record;
}

/// Gives a record that was just added an outer that exists and a name of its own.
Status RecordScheme::settleInserted(Editor& editor, ObjectIndex object) const
{
    const SavedObject& added = graph().object(object);
    const Node record = editor.node(added.record);
    const Ties& ties = m_ties[object];
    ObjectIndex outer = added.outer;
    if (ties.outerBy == OuterBy::Index && (outer == noObject || (isSaved(outer) && outer >= object))) {
        if (outer != noObject || editor.node(fieldOf(object, RecordField::OuterIndex)).text() != "-1")
            editor.warn(
                errorAt(record, Core::tr("its outer is not among the records before it, so it has none")));
        Renumbering renumbering(*this);
        renumbering.relink(object, noNode);
        SW_TRY(renumbering.apply(editor));
        outer = noObject;
    }

    std::string path(added.objectPath);
    const bool isTwin = namesakeUnder(outer, object, added.name) != noObject
        || (m_paths.isShared(object) && listOf(object).evidence.has(RecordField::Level));
    if (isTwin && hasName(object) && listOf(object).evidence.showsObjectNames()) {
        std::vector<std::string> given;
        const std::string name = unusedNameFor(editor.tree(), object, given);
        std::vector<Rewrite> rewrites;
        path = object_path::withName(path, name);
        rewriteName(editor.tree(), object, name, rewrites);
        rewriteFields(editor.tree(), object, object, path, rewrites);
        // Its children stay behind, so only the references to the object itself follow it.
        forEachReference(record, [&](const Node& reference) {
            const Node leaf = reference.primaryLeaf();
            const std::string text = leaf.text();
            if (!text.empty() && object_path::spelledLength(text, added.objectPath) == text.size())
                rewrites.push_back({leaf.id(), object_path::respelled(text, text.size(), path)});
        });
        SW_TRY(apply(editor, rewrites));
        SW_TRY(emptyChildList(editor, object));
    }
    return isTwin || !childListEntry(editor.tree(), object) ? listAsChild(editor, outer, {}, path) : Status();
}

Status RecordScheme::emptyChildList(Editor& editor, ObjectIndex object) const
{
    std::vector<NodeId> entries;
    if (const Node list = childListOf(editor.tree(), object)) {
        for (const Node& entry : list.children())
            entries.push_back(entry.id());
    }
    return entries.empty() ? Status() : editor.remove(entries);
}

Result<NodeId> RecordScheme::insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const
{
    const Renumbering renumbering = Renumbering::ofAll(*this);
    Result<NodeId> added = editor.insert(list, row, record);
    SW_TRY(added);
    if (const RecordList* records = recordList(list)) {
        for (const NodeId parallel : records->parallel) {
            if (editor.node(parallel).childCount() + 1 == editor.node(list).childCount())
                SW_TRY(editor.insert(parallel, editor.node(*added).row(), {}));
        }
    }
    SW_TRY(renumbering.apply(editor));

    const auto grown = editor.objects();
    const auto& scheme = dynamic_cast<const RecordScheme&>(grown->scheme());
    if (const ObjectIndex object = grown->objectOfRecord(*added); scheme.isSaved(object))
        SW_TRY(scheme.settleInserted(editor, object));
    return added;
}

} // namespace sw

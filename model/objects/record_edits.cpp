#include "model/graph/object_path.h"
#include "model/objects/object_rules.h"
#include "model/objects/record_checks.h"
#include "model/objects/record_duplication.h"
#include "model/objects/record_names.h"
#include "model/objects/record_renumbering.h"
#include "model/objects/record_rewrites.h"
#include "model/objects/reference_edits.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

/// Keeps the records of an Unreal save in step with their outers, parallel lists and lists of children.
class RecordRules final : public ObjectRules, OverRecords {
public:
    using OverRecords::OverRecords;

    Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const override
    {
        return m_references.retarget(editor, references, target);
    }

    Status remove(Editor& editor, std::span<const ObjectIndex> objects) const override
    {
        const Tree& tree = editor.tree();
        const ObjectSet going = setOf(m_graph, objects);
        m_references.warnOfHiddenReferences(editor, objects, true);
        warnIfPlaced(editor, objects);

        std::vector<NodeId> entries;
        std::set<ObjectIndex> stayingOuters;
        for (const ObjectIndex object : objects) {
            for (const Node& entry : m_index.parallelEntries(tree, object))
                entries.push_back(entry.id());
            if (const ObjectIndex outer = m_graph.object(object).outer;
                m_index.isSaved(outer) && !going[outer])
                stayingOuters.insert(outer);
        }
        for (const ObjectIndex outer : stayingOuters) {
            const Node list = m_index.childListOf(tree, outer);
            for (std::uint32_t row = 0; list && row < list.childCount(); ++row) {
                if (const ObjectIndex child = m_reader.targetOf(list.child(row));
                    child != noObject && going[child])
                    entries.push_back(list.child(row).id());
            }
        }

        const Renumbering renumbering = Renumbering::ofAll(m_reader);
        if (!entries.empty())
            SW_TRY(editor.remove(entries));
        SW_TRY(removeRecords(editor, m_graph, objects));
        return renumbering.apply(editor);
    }

    Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                             std::optional<std::string_view> name) const override
    {
        SW_TRY(refuseUnlessSaved(editor.tree(), object));
        return duplicateRecord(m_reader, editor, object, name);
    }

    Status rename(Editor& editor, ObjectIndex object, std::string_view name,
                  bool updateReferences) const override
    {
        SW_TRY(refuseUnlessSaved(editor.tree(), object));
        SW_TRY(RecordNames(m_reader).checkName(editor.tree(), object, name, false));
        warnIfPlaced(editor, {&object, 1});
        Rewrites rewrites(m_reader);
        rewrites.addPath(editor, object, object_path::withName(m_graph.object(object).objectPath, name),
                         updateReferences);
        rewrites.addName(editor.tree(), object, name);
        rewrites.addOuterName(object, name);
        if (updateReferences)
            rewrites.addGuidLinks(editor, object, name);
        return rewrites.apply(editor);
    }

    Result<NodeId> move(Editor& editor, ObjectIndex object, ObjectIndex outer) const override
    {
        SW_TRY(refuseUnlessSaved(editor.tree(), object));
        const SavedObject& moving = m_graph.object(object);
        const Node record = editor.node(moving.record);
        const bool isActor = moving.kind == ObjectKind::Actor;
        if (isActor && m_index.fieldOf(object, RecordField::OuterName) == noNode)
            return errorAt(record, Core::tr("an actor belongs to its level, and cannot have another outer"));
        if (m_index.hasName(object)
            && RecordNames(m_reader).namesakeUnder(outer, object, moving.name) != noObject)
            return errorAt(
                record,
                Core::tr("there is already an object named %1 under the same outer").arg(moving.name));

        std::string path(isActor ? moving.objectPath : moving.name);
        if (outer != noObject && !isActor) {
            const std::string_view outerPath = m_graph.object(outer).objectPath;
            if (object_path::isNull(outerPath) && !moving.objectPath.empty())
                return errorAt(record,
                               Core::tr("the save does not tell by what path to refer to %1")
                                   .arg(m_graph.object(outer).name));
            path = std::string(outerPath) + '.' + path;
        }
        const Node listed = m_reader.childListEntry(editor.tree(), object);
        Rewrites rewrites(m_reader);
        rewrites.addPath(editor, object, path, true);
        SW_TRY(rewrites.apply(editor));
        if (m_index.ties()[object].outerBy == OuterBy::Nesting)
            return moveNested(editor, object, outer);

        Renumbering renumbering = Renumbering::ofAll(m_reader);
        SW_TRY(setOuter(editor, object, outer, renumbering));
        SW_TRY(moveBehind(editor, object, outer));
        SW_TRY(renumbering.apply(editor));
        SW_TRY(m_references.listAsChild(editor, outer, listed ? valueOf(listed) : Value(), path));
        if (const NodeId entry = listed.id(); entry != noNode)
            SW_TRY(editor.remove({&entry, 1}));
        return moving.record;
    }

    Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const override
    {
        const Renumbering renumbering = Renumbering::ofAll(m_reader);
        SW_TRY(moveRecord(editor, object, row));
        return renumbering.apply(editor);
    }

    Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const override
    {
        const Node holder = editor.node(list);
        const Renumbering renumbering =
            holder && row < holder.childCount() ? Renumbering::ofAll(m_reader) : Renumbering(m_index);
        Result<NodeId> added = editor.insert(list, row, record);
        SW_TRY(added);
        if (const RecordList* records = m_reader.recordList(list)) {
            for (const NodeId parallel : records->parallel) {
                if (editor.node(parallel).childCount() + 1 == editor.node(list).childCount())
                    SW_TRY(editor.insert(parallel, editor.node(*added).row(), {}));
            }
        }
        SW_TRY(renumbering.apply(editor));
        return added;
    }

    void check(const Tree& tree, ProblemList& problems) const override
    {
        checkRecords(m_reader, tree, problems);
    }

private:
    friend Status sw::settleInsertedRecord(Editor& editor, NodeId record);

    Status refuseUnlessSaved(const Tree& tree, ObjectIndex object) const
    {
        if (m_index.isSaved(object))
            return {};
        const SavedObject& external = m_graph.object(object);
        return errorAt(tree.node(external.record),
                       Core::tr("%1 belongs to the level, and is not saved here").arg(external.name));
    }

    void warnIfPlaced(Editor& editor, std::span<const ObjectIndex> objects) const
    {
        const auto placed = std::find_if(objects.begin(), objects.end(), [&](ObjectIndex object) {
            return m_index.placedFlagOf(editor.tree(), object) != noNode;
        });
        if (placed != objects.end())
            editor.warn(
                {Core::tr("%1 is part of the level, so the game may bring it back as it was at the start")
                     .arg(m_graph.object(*placed).name)});
    }

    Status moveRecord(Editor& editor, ObjectIndex object, std::uint32_t row) const
    {
        const Node record = editor.node(m_graph.object(object).record);
        const std::vector<Node> entries = m_index.parallelEntries(editor.tree(), object);
        SW_TRY(editor.move(record.id(), row));
        for (const Node& entry : entries)
            SW_TRY(editor.move(entry.id(), record.row()));
        return {};
    }

    /// Those of the object and its descendants that come before `outer` go right after it, in their order.
    Status moveBehind(Editor& editor, ObjectIndex object, ObjectIndex outer) const
    {
        if (!m_index.isSaved(outer) || m_graph.comesBefore(outer, object))
            return {};
        const Node anchor = editor.node(m_index.records()[outer].node);
        const std::uint32_t row = anchor.row();
        for (const ObjectIndex member : m_graph.withDescendants({&object, 1})) {
            if (m_graph.comesBefore(member, outer)
                && m_index.records()[member].list == m_index.records()[outer].list)
                SW_TRY(moveRecord(editor, member, row));
        }
        return {};
    }

    Status setOuter(Editor& editor, ObjectIndex object, ObjectIndex outer, Renumbering& renumbering) const
    {
        const Node record = editor.node(m_index.records()[object].node);
        const RecordList& list = m_index.listOf(object);
        const Node target = outer == noObject ? Node() : editor.node(m_graph.object(outer).record);
        const NodeId pathLeaf = m_index.fieldOf(object, RecordField::OuterPath);
        const bool inOneList =
            m_index.isSaved(outer) && m_index.records()[outer].list == m_index.records()[object].list;

        if (list.isIndexed()) {
            if (target && !inOneList && target.parent().id() != list.externalOuters)
                return errorAt(record, Core::tr("its outer must be in the same list of records"));
            renumbering.relink(object, target.id());
            if (object_path::isNull(editor.node(pathLeaf).text()))
                return {};
            return retarget(editor, {&pathLeaf, 1}, outer);
        }
        if (const Node nameLeaf = editor.node(m_index.fieldOf(object, RecordField::OuterName))) {
            if (m_index.isSaved(outer)
                && (!m_index.hasName(outer) || m_index.listOf(outer).scope != list.scope))
                return errorAt(record, Core::tr("its outer must be a named object that is saved beside it"));
            const std::string_view none = nameLeaf.kind() == Kind::Integer ? "-1" : "None";
            return editor.set(nameLeaf.id(), std::string(target ? m_graph.object(outer).name : none));
        }
        if (pathLeaf == noNode && m_index.fieldOf(object, RecordField::Path) == noNode)
            return errorAt(record, Core::tr("no outer is saved for this object"));
        if (!target)
            return errorAt(record,
                           Core::tr("this object needs an outer, because its path starts with the outer's"));
        if (!inOneList && list.evidence.has(RecordField::Level))
            return errorAt(record, Core::tr("its outer must be in the same list of records"));
        if (!inOneList && m_graph.comesBefore(object, outer))
            return errorAt(record, Core::tr("the game needs each outer to come before its children"));
        return pathLeaf == noNode ? Status() : retarget(editor, {&pathLeaf, 1}, outer);
    }

    /// A record that lies inside its outer's goes to the same place inside the new outer's.
    Result<NodeId> moveNested(Editor& editor, ObjectIndex object, ObjectIndex outer) const
    {
        const Node record = editor.node(m_index.records()[object].node);
        FieldRoute route;
        const NodeId holder = m_index.records()[m_index.records()[object].holder].node;
        for (Node at = record.parent(); at.id() != holder; at = at.parent())
            route.insert(route.begin(), at.name());
        const Node destination =
            m_index.isSaved(outer) ? follow(editor.node(m_index.records()[outer].node), route) : Node();
        if (!destination || m_index.listOf(object).node == noNode
            || destination.shape().type != record.parent().shape().type)
            return errorAt(record, Core::tr("the new outer has no list for objects of this kind"));
        Result<NodeId> moved = editor.insert(destination.id(), Editor::atEnd, valueOf(record));
        SW_TRY(moved);
        const NodeId old = record.id();
        SW_TRY(editor.remove({&old, 1}));
        return moved;
    }

    Status settleInserted(Editor& editor, ObjectIndex object) const
    {
        const SavedObject& added = m_graph.object(object);
        const Node record = editor.node(added.record);
        const Ties& ties = m_index.ties()[object];
        ObjectIndex outer = added.outer;
        if (ties.outerBy == OuterBy::Index
            && (outer == noObject || (m_index.isSaved(outer) && !m_graph.comesBefore(outer, object)))) {
            if (outer != noObject
                || editor.node(m_index.fieldOf(object, RecordField::OuterIndex)).text() != "-1")
                editor.warn(errorAt(
                    record, Core::tr("its outer is not among the records before it, so it has none")));
            Renumbering renumbering(m_index);
            renumbering.relink(object, noNode);
            SW_TRY(renumbering.apply(editor));
            outer = noObject;
        }

        std::string path(added.objectPath);
        const bool isTwin = RecordNames(m_reader).namesakeUnder(outer, object, added.name) != noObject
            || (m_index.paths().isShared(object) && m_index.listOf(object).evidence.has(RecordField::Level));
        if (isTwin && m_index.hasName(object) && m_index.listOf(object).evidence.showsObjectNames()) {
            std::set<std::string> given;
            const std::string name = RecordNames(m_reader).unusedNameFor(editor.tree(), object, given);
            Rewrites rewrites(m_reader);
            path = object_path::withName(path, name);
            rewrites.addName(editor.tree(), object, name);
            rewrites.addFields(editor.tree(), object, object, path);
            // Its children stay behind, so only the references to the object itself follow it.
            m_reader.forEachReference(record, [&](const Node& reference) {
                const Node leaf = reference.primaryLeaf();
                const std::string text = leaf.text();
                if (!text.empty() && object_path::spelledLength(text, added.objectPath) == text.size())
                    rewrites.add(leaf.id(), object_path::respelled(text, text.size(), path));
            });
            SW_TRY(rewrites.apply(editor));
            SW_TRY(emptyChildList(editor, object));
        }
        return isTwin || !m_reader.childListEntry(editor.tree(), object)
            ? m_references.listAsChild(editor, outer, {}, path)
            : Status();
    }

    Status emptyChildList(Editor& editor, ObjectIndex object) const
    {
        std::vector<NodeId> entries;
        if (const Node list = m_index.childListOf(editor.tree(), object)) {
            for (const Node& entry : list.children())
                entries.push_back(entry.id());
        }
        return entries.empty() ? Status() : editor.remove(entries);
    }

    ReferenceEdits m_references{m_reader};
};

} // namespace

Status settleInsertedRecord(Editor& editor, NodeId record)
{
    const auto graph = editor.workingObjects();
    const ObjectIndex object = graph->objectOfRecord(record);
    if (object >= graph->savedCount())
        return {};
    return RecordRules(dynamic_cast<const RecordReader&>(graph->reader())).settleInserted(editor, object);
}

std::unique_ptr<ObjectRules> makeRecordRules(const RecordReader& reader)
{
    return std::make_unique<RecordRules>(reader);
}

} // namespace sw

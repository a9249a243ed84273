#include "model/items/revert.h"

#include "model/graph/object_graph.h"
#include "model/items/node_value.h"
#include "model/verbs/verbs.h"
#include "serialization/path/path.h"

namespace sw {
namespace {

std::vector<NodeId> recordsAmongChildren(const Node& node, const ObjectGraph& objects)
{
    std::vector<NodeId> records;
    for (const Node& child : node.children()) {
        if (!child.isLeaf() && objects.objectOfRecord(child.id()) != noObject)
            records.push_back(child.id());
    }
    return records;
}

bool editsShapeObjects(const Node& top, const ObjectGraph& objects, const Snapshot& saved)
{
    bool found = false;
    walk(top, [&](const Node& node) {
        if (found || !isEdited(node, saved))
            return false;
        const Node before = saved.tree().contains(node.id()) ? saved.node(node.id()) : Node();
        if (node.isLeaf())
            found = objects.dependsOn(node);
        else if (before)
            found = (objects.objectOfRecord(node.id()) != noObject && node.name() != before.name())
                || recordsAmongChildren(node, objects) != recordsAmongChildren(before, saved.objects());
        return true;
    });
    return found;
}

} // namespace

Status revertSoundly(Editor& editor, NodeId id, const Snapshot& saved)
{
    if (!editor.tree().contains(id))
        return {}; // It went with a row that was reverted before it.
    const Node node = editor.node(id);
    const std::shared_ptr<const ObjectGraph> objects = editor.objects();
    if (!saved.tree().contains(id) && objects->objectOfRecord(id) != noObject)
        return verbs::remove(editor, {&id, 1});
    if (node.parent() && editsShapeObjects(node, *objects, saved))
        return errorAt(node, Core::tr("reverting only this could break outers or references; use Undo"));
    return editor.revert(id, saved);
}

} // namespace sw

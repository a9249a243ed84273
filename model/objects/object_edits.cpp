#include "model/objects/object_edits.h"

#include "model/graph/record_reader.h"
#include "model/objects/object_rules.h"
#include "serialization/path/path.h"

#include <algorithm>

namespace sw {
namespace {

/// More warnings than this would bury the result of the edit.
constexpr std::size_t mostDanglingWarnings = 20;

Result<ObjectIndex> objectAt(const Editor& editor, const ObjectGraph& graph, NodeId record)
{
    if (const ObjectIndex index = graph.objectOfRecord(record); index != noObject)
        return index;
    if (!editor.tree().contains(record))
        return Core::tr("the object is no longer in the save");
    return errorAt(editor.node(record), Core::tr("this is not the record of an object"));
}

Result<ObjectIndex> objectOrNoneAt(const Editor& editor, const ObjectGraph& graph, NodeId record)
{
    return record == noNode ? Result<ObjectIndex>(noObject) : objectAt(editor, graph, record);
}

std::vector<ObjectIndex> objectsOfRecords(const ObjectGraph& graph, std::span<const NodeId> records)
{
    std::vector<ObjectIndex> objects;
    for (const NodeId record : records) {
        if (const ObjectIndex index = graph.objectOfRecord(record); index != noObject)
            objects.push_back(index);
    }
    return objects;
}

/// To these objects, or to these other nodes.
std::vector<NodeId> guidLinksTo(const Tree& tree, const ObjectGraph& graph, const ObjectSet& objects,
                                std::span<const NodeId> others = {})
{
    const GuidLinks* links = guidLinksOf(graph);
    if (links == nullptr)
        return {};
    return links->linksTo(tree.root(), [&](NodeId target) {
        const ObjectIndex object = graph.objectOfRecord(target);
        return object != noObject ? objects[object]
                                  : std::find(others.begin(), others.end(), target) != others.end();
    });
}

std::vector<NodeId> danglingWithout(const Tree& tree, const ObjectGraph& graph, const ObjectSet& going)
{
    const ObjectReader& reader = graph.reader();
    std::vector<NodeId> dangling;
    reader.forEachReference(tree.root(), [&](const Node& reference) {
        if (!reader.needs(reference, going) || reader.maintains(reference))
            return;
        const ObjectIndex holder = graph.objectHolding(reference);
        if (holder == noObject || !going[holder])
            dangling.push_back(reference.id());
    });
    for (const NodeId link : guidLinksTo(tree, graph, going)) {
        if (const ObjectIndex holder = graph.objectHolding(tree.node(link));
            holder == noObject || !going[holder])
            dangling.push_back(link);
    }
    return dangling;
}

void warnOfReferences(Editor& editor, std::span<const NodeId> references, bool cleared)
{
    const std::size_t told = std::min(references.size(), mostDanglingWarnings);
    for (const NodeId id : references.first(told)) {
        const Node reference = editor.node(id);
        Message message = cleared ? Core::tr("the reference to %1 was cleared")
                                  : Core::tr("the reference to %1 now leads nowhere");
        editor.warn(errorAt(reference, std::move(message).arg(reference.primaryLeaf().text())));
    }
    if (told < references.size()) {
        Message message = cleared ? Core::tr("%1 more references were cleared")
                                  : Core::tr("%1 more references now lead nowhere");
        editor.warn({std::move(message).arg(references.size() - told)});
    }
}

void tellOfKept(Editor& editor, std::span<const NodeId> references, std::vector<NodeId>* untold)
{
    if (untold != nullptr)
        untold->insert(untold->end(), references.begin(), references.end());
    else
        warnOfReferences(editor, references, false);
}

Status clearThoseIntoSaved(Editor& editor, std::span<const NodeId> references, std::vector<NodeId>* untold)
{
    const auto graph = editor.objects();
    const ObjectSet all(graph->objects().size(), true);
    std::vector<NodeId> kept;
    std::vector<NodeId> cleared;
    for (const NodeId id : references)
        (graph->reader().needs(editor.node(id), all) ? cleared : kept).push_back(id);
    tellOfKept(editor, kept, untold);
    warnOfReferences(editor, cleared, true);
    return rulesFor(graph->reader())->retarget(editor, cleared, noObject);
}

Result<NodeId> madeTogether(Editor& editor, const std::function<Result<NodeId>()>& make)
{
    Result<NodeId> made = noNode;
    SW_TRY(editor.together([&] { return (made = make()) ? Status() : made.error(); }));
    return made;
}

Status removeAndTell(Editor& editor, std::span<const NodeId> records, Dangling dangling,
                     std::vector<NodeId>* untold)
{
    const auto graph = editor.objects();
    for (const NodeId record : records)
        SW_TRY(objectAt(editor, *graph, record));
    const std::vector<ObjectIndex> going = graph->withDescendants(objectsOfRecords(*graph, records));
    std::vector<NodeId> references = danglingWithout(editor.tree(), *graph, setOf(*graph, going));
    SW_TRY(rulesFor(graph->reader())->remove(editor, going));
    if (references.empty())
        return {};
    // A namesake that stays takes over the references.
    const auto remaining = editor.objects();
    std::erase_if(references, [&](NodeId id) {
        return !editor.tree().contains(id) || remaining->targetOf(editor.node(id)) != noObject;
    });
    if (dangling == Dangling::Clear)
        return rulesFor(graph->reader())->retarget(editor, references, noObject);
    if (dangling == Dangling::ClearErrors)
        return clearThoseIntoSaved(editor, references, untold);
    tellOfKept(editor, references, untold);
    return {};
}

} // namespace

Status removeObjects(Editor& editor, std::span<const NodeId> records, Dangling dangling,
                     std::vector<NodeId>* untold)
{
    return editor.together([&] { return removeAndTell(editor, records, dangling, untold); });
}

void warnOfDangling(Editor& editor, std::vector<NodeId> references)
{
    if (references.empty())
        return;
    const auto graph = editor.objects();
    std::erase_if(references, [&](NodeId id) { return graph->targetOf(editor.node(id)) != noObject; });
    warnOfReferences(editor, references, false);
}

Result<NodeId> duplicateObject(Editor& editor, NodeId record, std::optional<std::string_view> name)
{
    const auto graph = editor.objects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    return madeTogether(editor, [&] { return rulesFor(graph->reader())->duplicate(editor, *object, name); });
}

Status renameObject(Editor& editor, NodeId record, std::string_view name, bool updateReferences)
{
    const auto graph = editor.objects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    if (graph->object(*object).name == name)
        return {};
    return editor.together(
        [&] { return rulesFor(graph->reader())->rename(editor, *object, name, updateReferences); });
}

Result<NodeId> moveObject(Editor& editor, NodeId record, NodeId outerRecord)
{
    const auto graph = editor.objects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    const Result<ObjectIndex> outer = objectOrNoneAt(editor, *graph, outerRecord);
    SW_TRY(outer);
    if (graph->isWithin(*outer, *object))
        return errorAt(editor.node(record), Core::tr("an object cannot be moved under itself"));
    if (*outer != noObject && graph->object(*object).outer == *outer)
        return record;
    return madeTogether(editor, [&] { return rulesFor(graph->reader())->move(editor, *object, *outer); });
}

Status reorderObject(Editor& editor, NodeId record, std::uint32_t row)
{
    const auto graph = editor.objects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    return editor.together([&] { return rulesFor(graph->reader())->reorder(editor, *object, row); });
}

Result<NodeId> insertObject(Editor& editor, NodeId list, std::uint32_t row, const Value& record)
{
    const auto graph = editor.objects();
    return madeTogether(editor, [&] { return rulesFor(graph->reader())->insert(editor, list, row, record); });
}

Status retarget(Editor& editor, NodeId reference, NodeId targetRecord)
{
    const auto graph = editor.objects();
    const Result<ObjectIndex> target = objectOrNoneAt(editor, *graph, targetRecord);
    SW_TRY(target);
    Node node = editor.node(reference);
    if (!node)
        return Core::tr("the reference is no longer in the save");
    if (node.shape().primary && graph->mayRefer(node.parent().shape()))
        node = node.parent();
    if (!graph->mayRefer(node.shape()))
        return errorAt(node, Core::tr("this is not a reference to an object"));
    const NodeId id = node.id();
    return rulesFor(graph->reader())->retarget(editor, {&id, 1}, *target);
}

std::vector<NodeId> referencesTo(const Snapshot& snapshot, std::span<const NodeId> records, bool descendants)
{
    const ObjectGraph& graph = snapshot.objects();
    const std::vector<ObjectIndex> given = objectsOfRecords(graph, records);
    const ObjectSet wanted = setOf(graph, descendants ? graph.withDescendants(given) : given);
    std::vector<NodeId> found;
    graph.reader().forEachReference(snapshot.root(), [&](const Node& reference) {
        const ObjectIndex target = descendants ? noObject : graph.targetOf(reference);
        if (descendants ? graph.reader().needs(reference, wanted) : target != noObject && wanted[target])
            found.push_back(reference.id());
    });
    const std::vector<NodeId> links = guidLinksTo(snapshot.tree(), graph, wanted, records);
    found.insert(found.end(), links.begin(), links.end());
    return found;
}

std::vector<NodeId> danglingAfterRemoval(const Snapshot& snapshot, std::span<const NodeId> records)
{
    const ObjectGraph& graph = snapshot.objects();
    const std::vector<ObjectIndex> going = graph.withDescendants(objectsOfRecords(graph, records));
    return danglingWithout(snapshot.tree(), graph, setOf(graph, going));
}

} // namespace sw

#include "model/objects/object_edits.h"

#include "model/graph/record_reader.h"
#include "model/objects/object_rules.h"
#include "model/objects/reference_search.h"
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

std::vector<NodeId> recordsOfObjects(const ObjectGraph& graph, std::span<const ObjectIndex> objects)
{
    std::vector<NodeId> records;
    records.reserve(objects.size());
    for (const ObjectIndex object : objects)
        records.push_back(graph.object(object).record);
    return records;
}

std::vector<NodeId> danglingWithout(const Snapshot& save, const Tree& tree, const ObjectGraph& graph,
                                    std::span<const ObjectIndex> objects)
{
    const ReferenceSearch search(save, tree, graph);
    const ObjectSet going = setOf(graph, objects);
    std::vector<NodeId> dangling;
    for (const Node& reference : search.candidates(objects)) {
        if (graph.reader().needs(reference, going) && !graph.reader().maintains(reference))
            dangling.push_back(reference.id());
    }
    std::ranges::copy(search.guidLinksTo(recordsOfObjects(graph, objects)), std::back_inserter(dangling));
    std::erase_if(dangling, [&](NodeId id) {
        const ObjectIndex holder = graph.objectHolding(tree.node(id));
        return holder != noObject && going[holder];
    });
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
    const auto graph = editor.workingObjects();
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
    auto graph = editor.workingObjects();
    for (const NodeId record : records)
        SW_TRY(objectAt(editor, *graph, record));
    const std::vector<ObjectIndex> going = graph->withDescendants(objectsOfRecords(*graph, records));
    std::vector<NodeId> references = danglingWithout(editor.base(), editor.tree(), *graph, going);
    SW_TRY(rulesFor(graph->reader())->remove(editor, going));
    if (references.empty())
        return {};
    // A namesake that stays takes over the references.
    graph.reset();
    graph = editor.workingObjects();
    std::erase_if(references, [&](NodeId id) {
        return !editor.tree().contains(id) || graph->targetOf(editor.node(id)) != noObject;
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
    const auto graph = editor.workingObjects();
    std::erase_if(references, [&](NodeId id) { return graph->targetOf(editor.node(id)) != noObject; });
    warnOfReferences(editor, references, false);
}

Result<NodeId> duplicateObject(Editor& editor, NodeId record, std::optional<std::string_view> name)
{
    const auto graph = editor.workingObjects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    return madeTogether(editor, [&] { return rulesFor(graph->reader())->duplicate(editor, *object, name); });
}

Status renameObject(Editor& editor, NodeId record, std::string_view name, bool updateReferences)
{
    const auto graph = editor.workingObjects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    if (graph->object(*object).name == name)
        return {};
    return editor.together(
        [&] { return rulesFor(graph->reader())->rename(editor, *object, name, updateReferences); });
}

Result<NodeId> moveObject(Editor& editor, NodeId record, NodeId outerRecord)
{
    const auto graph = editor.workingObjects();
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
    const auto graph = editor.workingObjects();
    const Result<ObjectIndex> object = objectAt(editor, *graph, record);
    SW_TRY(object);
    return editor.together([&] { return rulesFor(graph->reader())->reorder(editor, *object, row); });
}

Result<NodeId> insertObject(Editor& editor, NodeId list, std::uint32_t row, const Value& record)
{
    return madeTogether(editor, [&]() -> Result<NodeId> {
        Result<NodeId> added = noNode;
        bool isRecord = false;
        {
            const auto graph = editor.workingObjects();
            added = rulesFor(graph->reader())->insert(editor, list, row, record);
            isRecord = recordIndexOf(*graph) != nullptr;
        }
        if (added && isRecord)
            SW_TRY(settleInsertedRecord(editor, *added));
        return added;
    });
}

Status retarget(Editor& editor, NodeId reference, NodeId targetRecord)
{
    const auto graph = editor.workingObjects();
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
    const std::vector<ObjectIndex> objects = descendants ? graph.withDescendants(given) : given;
    const ObjectSet wanted = setOf(graph, objects);
    const ReferenceSearch search(snapshot, snapshot.tree(), graph);
    std::vector<NodeId> found;
    for (const Node& reference : search.candidates(objects)) {
        const ObjectIndex target = descendants ? noObject : graph.targetOf(reference);
        if (descendants ? graph.reader().needs(reference, wanted) : target != noObject && wanted[target])
            found.push_back(reference.id());
    }
    std::vector<NodeId> targets = recordsOfObjects(graph, objects);
    targets.insert(targets.end(), records.begin(), records.end());
    const std::vector<NodeId> links = search.guidLinksTo(targets);
    found.insert(found.end(), links.begin(), links.end());
    return found;
}

std::vector<NodeId> danglingAfterRemoval(const Snapshot& snapshot, std::span<const NodeId> records)
{
    const ObjectGraph& graph = snapshot.objects();
    const std::vector<ObjectIndex> going = graph.withDescendants(objectsOfRecords(graph, records));
    return danglingWithout(snapshot, snapshot.tree(), graph, going);
}

} // namespace sw

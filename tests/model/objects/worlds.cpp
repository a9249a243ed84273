#include "tests/model/objects/worlds.h"

#include "model/graph/object_graph.h"
#include "model/objects/check.h"
#include "tests/support/files.h"

namespace sw::test::worlds {
namespace {

SnapshotPtr openOrStop(const Slice& bytes, std::shared_ptr<const Profiles> profiles)
{
    Result<Save> save = openSave(bytes);
    if (!save)
        qFatal("%s", save.error().text().c_str());
    return Snapshot::of(*std::move(save), std::move(profiles));
}

std::string hierarchyUnder(const ObjectGraph& graph, ObjectIndex outer)
{
    std::string text;
    for (const ObjectIndex index : graph.children(outer)) {
        const std::string name(graph.object(index).name);
        text += text.empty() ? "" : " ";
        text += graph.object(index).kind == ObjectKind::External ? '[' + name + ']' : name;
        if (!graph.children(index).empty())
            text += '(' + hierarchyUnder(graph, index) + ')';
    }
    return text;
}

} // namespace

wire::Data pointerTag(std::string_view name, const std::string& pathInLevel)
{
    return wire::stringTag(name, level + '.' + pathInLevel, "Object");
}

wire::Data transformTag(float x, float y, float z)
{
    const wire::Data translation =
        wire::structTag("Translation", "Vector", wire::f32(x) + wire::f32(y) + wire::f32(z));
    return wire::structTag("Transform", "Transform", translation + wire::none());
}

wire::Data pointerArrayTag(std::string_view name, const std::vector<std::string>& pathsInLevel)
{
    wire::Data elements;
    for (const std::string& path : pathsInLevel)
        elements += wire::str(std::string(level).append(".").append(path));
    return wire::arrayTag(name, "Object", static_cast<int>(pathsInLevel.size()), elements);
}

wire::Data indexedWorld(const std::vector<IndexedRecord>& records, const wire::Data& otherProperties)
{
    wire::Data elements;
    for (const IndexedRecord& record : records) {
        elements += wire::stringTag("Class", record.className, "Object");
        elements += record.outerId ? wire::intTag("OuterID", *record.outerId) : "";
        elements += record.isActor ? wire::boolTag("bActor", true) : "";
        elements += wire::stringTag("Name", record.name, "Name") + wire::blobTag("Data", record.properties);
        elements += record.isActor ? transformTag(1, 2, 3) : "";
        elements += wire::none();
    }
    return wire::gvas(
        wire::structArrayTag("ObjectRecords", "ObjectRecord", static_cast<int>(records.size()), elements)
        + pointerArrayTag("PersistentOuters", {"GameState_0"}) + otherProperties);
}

wire::Data galaxy()
{
    const std::string planet = "/Game/Planet.Planet_C";
    const std::string foundry = "GameState_0.League.Foundry";
    return indexedWorld(
        {{"Vega", 3, true, pointerTag("Ruler", "GameState_0.League") + wire::intTag("Gold", 70), planet},
         {"League", -2, false, pointerTag("Capital", "Vega") + pointerTag("Research", foundry + ".Alloys")},
         {"Foundry", 1, false, pointerTag("Owner", "GameState_0.League") + pointerTag("Site", "Vega.Colony")},
         {"Rigel", std::nullopt, true, wire::floatTag("Heat", 1.5F), planet},
         {"Alloys", 2},
         {"Colony"}},
        pointerArrayTag(
            "TempObjects",
            {"Vega", "GameState_0.League", foundry, "Rigel", foundry + ".Alloys", "Vega.Colony"}));
}

SnapshotPtr open(const wire::Data& bytes, std::shared_ptr<const Profiles> profiles)
{
    return openOrStop(wire::slice(bytes), std::move(profiles));
}

SnapshotPtr openFile(const QString& path)
{
    return openOrStop(contentsOf(path), nullptr);
}

SnapshotPtr reopened(Editor& editor)
{
    const Result<Slice> bytes = writeSave(editor.base().save(), editor.tree());
    if (!bytes)
        qFatal("%s", bytes.error().text().c_str());
    return openOrStop(*bytes, editor.base().profiles());
}

std::string hierarchyOf(const Snapshot& snapshot)
{
    return hierarchyUnder(snapshot.objects(), noObject);
}

NodeId recordNamed(const Snapshot& snapshot, std::string_view name)
{
    for (const SavedObject& object : snapshot.objects().objects()) {
        if (object.name == name)
            return object.record;
    }
    return noNode;
}

Node nodeAt(const Node& root, std::string_view path)
{
    const Result<Node> node = selectOne(root, *Path::parse(path));
    return node ? *node : Node();
}

std::string valuesAt(const Snapshot& snapshot, std::string_view path)
{
    const Result<std::vector<Node>> nodes = select(snapshot.root(), *Path::parse(path));
    std::string values;
    for (const Node& node : nodes ? *nodes : std::vector<Node>()) {
        const std::string text = node.primaryLeaf().text();
        values += values.empty() ? "" : " ";
        values += text.starts_with(level + '.') ? text.substr(level.size() + 1) : text;
    }
    return values;
}

QStringList errorsOf(const Snapshot& snapshot)
{
    QStringList errors;
    for (const Problem& problem : check(snapshot)) {
        if (problem.severity == Severity::Error)
            errors << QString::fromStdString(problem.what.text());
    }
    return errors;
}

} // namespace sw::test::worlds

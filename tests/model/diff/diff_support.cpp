#include "tests/model/diff/diff_support.h"

#include "model/diff/report.h"
#include "model/graph/object_graph.h"
#include "model/scenario/scenario.h"
#include "tests/support/files.h"

namespace sw::test::diffs {
namespace {

template <typename T>
T sure(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().text().c_str());
    return std::move(*result);
}

Node randomNode(const Node& root, std::mt19937& random)
{
    Node node = root;
    while (node.childCount() != 0 && (node == root || random() % 5 != 0))
        node = node.child(static_cast<std::uint32_t>(random() % node.childCount()));
    return node;
}

std::string randomText(const Node& leaf, std::mt19937& random)
{
    static const std::array<std::string, 8> awkward{"",      "a \"b\" \\ c", "${x}",       "# no comment",
                                                    " pad ", "Größe",        "two\nlines", "[a=b]/c"};
    switch (leaf.kind()) {
    case Kind::Bool:
        return leaf.text() == "true" ? "false" : "true";
    case Kind::Integer:
        return std::to_string(random() % 100);
    case Kind::Float:
        return std::array<std::string, 4>{"-0", "0.1", "1e-7", std::to_string(random() % 1000)}[random() % 4];
    case Kind::Guid:
        return std::string(24, 'A') + std::to_string(10'000'000 + random() % 80'000'000);
    case Kind::String:
        return random() % 2 == 0 ? awkward[random() % awkward.size()]
                                 : "Text" + std::to_string(random() % 1000);
    default:
        return "c0ffee";
    }
}

bool editAtRandom(Editor& editor, std::mt19937& random)
{
    const Node node = randomNode(editor.root(), random);
    for (Node at = node; at; at = at.parent()) {
        if (at.role() == Role::Header)
            return false;
    }
    const NodeId id = node.id();
    switch (random() % 9) {
    case 0:
        return verbs::remove(editor, {&id, 1}).ok();
    case 1:
        return verbs::duplicate(editor, id).ok();
    case 2:
        return node.shape().isSequence()
            ? verbs::append(editor, id).ok()
            : verbs::add(editor, id, "Extra" + std::to_string(random() % 9), "7", TypeName{"Int"}).ok();
    case 3:
        return node.parent() && verbs::move(editor, id, random() % node.parent().childCount()).ok();
    case 4:
        return verbs::rename(editor, id, "Renamed" + std::to_string(random() % 1000)).ok();
    default:
        return node.isLeaf() && verbs::set(editor, id, randomText(node, random)).ok();
    }
}

} // namespace

SnapshotPtr opened(const wire::Data& bytes, const OpenOptions& options)
{
    return Snapshot::of(sure(openSave(wire::slice(bytes), options)));
}

SnapshotPtr openedFile(const QString& path, const OpenOptions& options)
{
    return Snapshot::of(sure(openSave(contentsOf(path), options)));
}

SnapshotPtr sample(const char* name)
{
    return openedFile(projectFile(QStringLiteral("resources/samples/") + name));
}

SnapshotPtr reopened(const SnapshotPtr& save)
{
    return Snapshot::of(sure(openSave(sure(writeSave(save->save(), save->tree())), save->save().options)));
}

SnapshotPtr edited(const SnapshotPtr& save, const std::string& scenario)
{
    Editor editor(save);
    if (const std::optional<StepFailure> failure =
            runSteps(editor, sure(sure(Scenario::parse(scenario)).steps())))
        qFatal("%s", failure->error.text().c_str());
    return reopened(editor.finish());
}

DiffPtr compared(const SnapshotPtr& before, const SnapshotPtr& after, const DiffOptions& options)
{
    return sure(Diff::compare(before, after, options));
}

QStringList changesOf(const SnapshotPtr& before, const SnapshotPtr& after, const NoiseRules& noise)
{
    return QString::fromStdString(textReport(*compared(before, after, {noise})))
        .split(u'\n', Qt::SkipEmptyParts);
}

std::string valuesAt(const SnapshotPtr& save, const std::string& path)
{
    const Result<std::vector<Node>> nodes = select(save->root(), sure(Path::parse(path)));
    std::string values;
    for (const Node& node : nodes ? *nodes : std::vector<Node>())
        values += (values.empty() ? "" : ",") + node.text();
    return values;
}

QStringList outersOf(const SnapshotPtr& save)
{
    const ObjectGraph& graph = save->objects();
    QStringList names;
    for (const SavedObject& object : graph.objects().first(graph.savedCount())) {
        const std::string outer =
            object.outer == noObject ? "" : std::string(graph.object(object.outer).name) + '/';
        names << QString::fromStdString(outer + std::string(object.name));
    }
    return names;
}

SnapshotPtr indexedRecords(const std::vector<Record>& records, const std::vector<std::string>& externals)
{
    using namespace wire;
    Data elements;
    Data parallel;
    for (const Record& record : records) {
        elements += stringTag("Class", "/Script/Game.Thing", "Object")
            + (record.outer == 0 ? Data() : intTag("OuterID", record.outer))
            + stringTag("Name", record.name, "Name") + blobTag("Data", intTag("Funds", record.funds) + none())
            + none();
        parallel += str("None");
    }
    Data outers;
    for (const std::string& name : externals)
        outers += str("/Game/Map.Map:PersistentLevel." + name);
    const int count = static_cast<int>(records.size());
    return opened(gvas(structArrayTag("ObjectRecords", "ObjectRecord", count, elements)
                       + arrayTag("TempObjects", "Object", count, parallel)
                       + arrayTag("PersistentOuters", "Object", static_cast<int>(externals.size()), outers)));
}

SnapshotPtr randomlyEdited(SnapshotPtr save, std::mt19937& random, int count)
{
    for (int tries = 20 * count; count > 0 && tries > 0; --tries) {
        Editor editor(save);
        if (editAtRandom(editor, random) && editor.hasChanges() && writeSave(save->save(), editor.tree())) {
            save = editor.finish();
            --count;
        }
    }
    return save;
}

} // namespace sw::test::diffs

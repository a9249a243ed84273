#include "tests/fuzz/harness/using_a_save.h"

#include "model/diff/to_scenario.h"
#include "model/import/import.h"
#include "model/json/export.h"
#include "model/verbs/verbs.h"
#include "serialization/container/deflate.h"
#include "tests/fuzz/harness/promises.h"

#include <random>

namespace sw::fuzz {
namespace {

Node someNode(const Snapshot& save, std::minstd_rand& random)
{
    Node node = save.root();
    while (node.childCount() > 0 && (!node.parent() || random() % 4 != 0))
        node = node.child(static_cast<std::uint32_t>(random() % node.childCount()));
    return node;
}

void requireAddressable(const Node& node)
{
    for (const PathStyle style : {PathStyle::ByPosition, PathStyle::ByIdentity}) {
        const std::string spelled = pathOf(node, style);
        const Result<Path> path = Path::parse(spelled);
        const Result<Node> found = path ? selectOne(node.tree().root(), *path) : path.error();
        if (!found || *found != node)
            breakPromise("a node's path selects it alone",
                         spelled + (found ? "" : ": " + found.error().text()));
    }
}

void requireExportChangesNothing(const SnapshotPtr& save)
{
    std::string text;
    exportJson(*save, [&text](std::string_view piece) { text += piece; });
    Editor editor(save);
    if (const Status imported = importJson(editor, text); !imported || editor.hasChanges())
        breakPromise("an untouched export changes nothing", imported ? "" : imported.error().text());
}

bool editSomehow(Editor& editor, const Node& node, std::minstd_rand& random)
{
    switch (random() % 7) {
    case 0:
        return verbs::set(editor, node.id(), node.kind() == Kind::Bool ? "true" : "17").ok();
    case 1:
        return verbs::remove(editor, std::vector{node.id()}, Dangling::Clear).ok();
    case 2:
        return verbs::duplicate(editor, node.id()).ok();
    case 3:
        return verbs::append(editor, node.id()).ok();
    case 4:
        return verbs::rename(editor, node.id(), "Renamed").ok();
    case 5:
        return verbs::move(editor, node.id(), 0).ok();
    default:
        return verbs::overwrite(editor, node.id(), valueOf(someNode(editor.base(), random))).ok();
    }
}

} // namespace

void useSave(const SnapshotPtr& save)
{
    if (!save)
        return;
    std::minstd_rand random(crc32Of(save->save().payload.view));
    const Node node = someNode(*save, random);
    requireAddressable(node);
    requireExportChangesNothing(save);

    Editor editor(save);
    if (!editSomehow(editor, node, random))
        return;
    const SnapshotPtr edited = editor.finish();
    if (const Result<WrittenScenario> scenario = editsAsScenario(save, edited); !scenario)
        breakPromise("edits can be written as a scenario", scenario.error().text());
    // Verification may refuse an edit that changes how a made-up file is recognised.
    if (const Result<Slice> written = writeSave(edited->save(), edited->tree());
        written && !openAndResave(written->view, save->save().options))
        breakPromise("what was saved opens");
}

} // namespace sw::fuzz

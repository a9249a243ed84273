#include "tests/fuzz/harness/promises.h"

#include "model/objects/check.h"

#include <cstdio>
#include <cstdlib>

namespace sw::fuzz {

void breakPromise(std::string_view promise, const std::string& detail)
{
    std::fprintf(stderr, "BROKEN PROMISE: %s: %s\n", std::string(promise).c_str(), detail.c_str());
    std::abort();
}

OpenOptions fuzzOptions()
{
    return {.limits = {.payloadBytes = 1 << 20, .nodes = 100'000, .layoutSteps = 200'000}};
}

SnapshotPtr openAndResave(ByteView file, const OpenOptions& options)
{
    Result<Save> save = openSave(Slice(toBytes(file)), options);
    if (!save)
        return nullptr;
    walk(save->tree.root(), [](const Node& node) {
        const std::string text = node.text();
        if (node.peekText().value_or(text) != text)
            breakPromise("peekText() equals text()", node.name());
        return true;
    });

    const Result<Slice> copied = writeSave(*save, save->tree);
    if (!copied || !sameBytes(copied->view, file))
        breakPromise("an unedited save keeps its bytes", copied ? "" : copied.error().text());
    if (!save->info.damage) {
        const Result<Slice> reencoded = writeSave(*save, save->tree, {.reencode = true});
        const Result<Save> again = reencoded ? openSave(*reencoded, options) : reencoded.error();
        if (!again || !sameBytes(again->unpacked(), save->unpacked()))
            breakPromise("re-encoding gives the same payload", again ? "" : again.error().text());
    }
    SnapshotPtr snapshot = Snapshot::of(std::move(*save));
    check(*snapshot);
    return snapshot;
}

void requireSaves(const Snapshot& edited)
{
    if (const Result<Slice> written = writeSave(edited.save(), edited.tree()); !written)
        breakPromise("accepted edits can be saved", written.error().text());
}

} // namespace sw::fuzz

// portable_checks [FOLDER...]: opens, re-encodes, edits and re-reads spelled saves and those in the folders.

#include "serialization/save.h"
#include "tests/portable/spelled_saves.h"
#include "tests/support/satisfactory_fixture.h"

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <sstream>

namespace sw::test {
namespace {

Error mismatch(std::string_view what)
{
    return {Message::verbatim(what)};
}

/// The first leaf that passes `test`.
Node firstLeaf(const Tree& tree, const std::function<bool(const Node&)>& test)
{
    Node found;
    walk(tree.root(), [&](const Node& node) {
        if (!found && node.isLeaf() && test(node))
            found = node;
        return !found && !node.shape().pinned;
    });
    return found;
}

Result<Save> reopened(const Save& save, const Tree& tree, const WriteOptions& options = {})
{
    const Result<Slice> written = writeSave(save, tree, options);
    SW_TRY(written);
    return openSave(*written);
}

Status checkResaving(const Save& save)
{
    const Result<Slice> copied = writeSave(save, save.tree);
    SW_TRY(copied);
    if (!sameBytes(copied->view, save.file.view))
        return mismatch("resaving changed the file");
    const Result<Save> reencoded = reopened(save, save.tree, {.reencode = true});
    SW_TRY(reencoded);
    return sameBytes(reencoded->unpacked(), save.unpacked()) ? Status()
                                                             : mismatch("re-encoding changed the payload");
}

/// After the edit, the payload must be the one that is spelled with the new text.
Status checkSpelled(const std::function<wire::Data(std::string_view)>& spell,
                    wire::Data (*pack)(const wire::Data&))
{
    const Result<Save> save = openSave(wire::slice(pack(spell("Ann"))));
    SW_TRY(save);
    SW_TRY(checkResaving(*save));
    Tree tree = save->tree;
    const Node text = firstLeaf(tree, [](const Node& leaf) { return leaf.text() == "Ann"; });
    if (!text || opaqueBytes(tree) != 0)
        return mismatch("it was not decoded");
    SW_TRY(tree.setValue(text.id(), std::string("Annabel")));
    const Result<Save> edited = reopened(*save, tree);
    SW_TRY(edited);
    return wire::dataOf(edited->unpacked()) == spell("Annabel") ? Status()
                                                                : mismatch("the edit gave other bytes");
}

/// Text for numbers comes from the platform's library.
Status checkNumberText()
{
    const Result<float> tenth = asFloat(std::string("0.1"));
    SW_TRY(tenth);
    const bool isRight = *tenth == 0.1F && toText(0.1F) == "0.1" && toText(1.0 / 3) == "0.3333333333333333"
        && toText(std::int64_t{-9'007'199'254'740'993}) == "-9007199254740993";
    return isRight ? Status() : mismatch("a number was read or printed wrongly");
}

Status checkFile(const std::filesystem::path& path, bool& wasEdited)
{
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    const Result<Save> save = openSave(wire::slice(contents.str()));
    if (!save) // A compression that we cannot unpack is rightly refused by name.
        return save.error().text().find("Oodle") != std::string::npos ? Status() : save.error();
    SW_TRY(checkResaving(*save));

    Tree tree = save->tree;
    const Node number = firstLeaf(tree, [](const Node& leaf) {
        const Shape& shape = leaf.shape();
        return !shape.readOnly && !shape.derived && !shape.pinned
            && (shape.kind == Kind::Float || shape.role == Role::ScriptValue);
    });
    if (!number || save->info.damage)
        return {};
    SW_TRY(tree.setValue(number.id(), std::string("1234.5")));
    SW_TRY(tree.settle(number.id()));
    const Result<Save> edited = reopened(*save, tree);
    SW_TRY(edited);
    wasEdited = true;
    return edited->tree.node(number.id()).text() == "1234.5" ? Status()
                                                             : mismatch("the edit did not read back");
}

int runChecks(const std::vector<std::filesystem::path>& folders)
{
    int checks = 0;
    int edits = 0;
    int failures = 0;
    const auto report = [&](const std::string& name, const Status& outcome) {
        ++checks;
        if (!outcome) {
            ++failures;
            std::printf("FAIL %s: %s\n", name.c_str(), outcome.error().text().c_str());
        }
    };
    const auto plain = [](const wire::Data& payload) { return payload; };
    const auto chunked = [](const wire::Data& payload) { return wire::chunks(payload); };
    const auto gvas = [](std::string_view hero) { return wire::gvas(spelled::properties(hero)); };
    const auto gvas54 = [](std::string_view hero) { return wire::gvas(spelled::properties54(hero), 1012); };
    report("numbers", checkNumberText());
    report("GVAS 4.27", checkSpelled(gvas, plain));
    report("GVAS 5.4", checkSpelled(gvas54, plain));
    report("zlib", checkSpelled(gvas, wire::storedZlib));
    report("PlZ", checkSpelled(gvas, spelled::plz));
    report("chunked actors", checkSpelled(spelled::actors, chunked));
    report("Torque", checkSpelled(spelled::script, plain));
    for (const std::filesystem::path& folder : folders) {
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
            bool wasEdited = false;
            if (entry.is_regular_file())
                report(entry.path().filename().string(), checkFile(entry.path(), wasEdited));
            edits += wasEdited ? 1 : 0;
        }
    }
    std::printf("%d checks, %d of them on files that were also edited; %d failed\n", checks, edits, failures);
    return failures == 0 ? 0 : 1;
}

} // namespace
} // namespace sw::test

int main(int argc, char** argv)
try {
    return sw::test::runChecks({argv + 1, argv + argc});
} catch (const std::exception& error) {
    std::printf("FAIL %s\n", error.what());
    return 1;
}

#include "tests/fuzz/harness/targets.h"

#include "model/document/snapshot_paths.h"
#include "model/import/import.h"
#include "model/scenario/scenario.h"
#include "serialization/archive/unicode.h"
#include "serialization/cpp/reflection.h"
#include "serialization/layout/layout.h"
#include "serialization/schema/defaults.h"
#include "tests/fuzz/harness/promises.h"
#include "tests/fuzz/harness/using_a_save.h"
#include "tests/portable/spelled_saves.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/spelled_plugins.h"

#include <array>

namespace sw::fuzz {
namespace {

namespace wire = test::wire;
namespace spelled = test::spelled;

struct TextInput {
    SnapshotPtr save;
    std::string_view text;
};

TextInput textInput(ByteView input)
{
    if (input.empty())
        return {sampleSaves().front(), {}};
    return {sampleSaves()[input[0] % sampleSaves().size()], asText(input.subspan(1))};
}

/// Takes the statement or member in the middle out, and adds it again from its value.
void reinsertStatement(const SnapshotPtr& script)
{
    Node statement = script->root().child(script->root().childCount() / 2);
    while (statement && statement.childCount() > 2
           && !statement.child(statement.childCount() - 1).shape().pinned)
        statement = statement.child(statement.childCount() - 1);
    if (!statement)
        return;
    Editor editor(script);
    const Result<NodeId> added = editor.insert(statement.parent().id(), 0, valueOf(statement));
    if (!added)
        return;
    if (const Status removed = editor.remove(std::vector{statement.id()}); !removed)
        breakPromise("a statement can be removed", removed.error().text());
    requireSaves(*editor.finish());
}

} // namespace

const std::vector<SnapshotPtr>& sampleSaves()
{
    static const std::vector<SnapshotPtr> saves{
        openAndResave(asBytes(wire::gvas(spelled::properties("Ann")))),
        openAndResave(asBytes(wire::gvas(spelled::properties54("Ann"), 1012))),
        openAndResave(asBytes(spelled::actors("Ann"))),
        openAndResave(
            asBytes("new SimGroup(G) {\n  a[1] = 2;\n  new Item(Door) { to = G; };\n  new Item();\n};\n"
                    "$Gold = 5; // coins\nDoor.open(1, \"x\");\n")),
    };
    return saves;
}

void containers(ByteView input)
{
    useSave(openAndResave(input));
}

void records(ByteView input)
{
    useSave(openAndResave(input));
}

void streams(ByteView input)
{
    useSave(openAndResave(input));
}

void rama(ByteView input)
{
    useSave(openAndResave(input));
}

void spud(ByteView input)
{
    useSave(openAndResave(input));
}

void ems(ByteView input)
{
    const std::string file = wire::dataOf(input);
    useSave(openAndResave(
        asBytes(file.starts_with(bodyMark) ? spelled::emsFrame(file.substr(bodyMark.size()), false) : file)));
}

void satisfactory(ByteView input)
{
    std::string file = wire::dataOf(input);
    if (const std::size_t mark = file.find(bodyMark); mark != std::string::npos)
        file = file.substr(0, mark) + wire::chunks(file.substr(mark + bodyMark.size()));
    useSave(openAndResave(asBytes(file)));
}

void torque(ByteView input)
{
    const SnapshotPtr save = openAndResave(input);
    useSave(save);
    if (save && save->save().info.format == format_id::torque && !save->save().info.damage)
        reinsertStatement(save);
}

void properties(ByteView input)
{
    constexpr std::array<int, 3> versions{0, 1009, 1012};
    if (!input.empty())
        useSave(openAndResave(
            asBytes(wire::gvas(wire::dataOf(input.subspan(1)), versions[input[0] % versions.size()]))));
}

void layouts(ByteView input)
{
    const std::size_t split = std::min(asText(input).find('\0'), input.size());
    const auto parsed = layout::Layout::parse(asText(input.first(split)));
    if (!parsed || split == input.size())
        return;
    OpenOptions options = fuzzOptions();
    options.layout = *parsed;
    useSave(openAndResave(input.subspan(split + 1), options));
}

void reflection(ByteView input)
{
    Result<schema::Facts> facts = cpp::readReflection(asText(input), "Game");
    if (!facts)
        return;
    const schema::Schema known(std::move(*facts));
    for (const schema::Type& type : known.facts().types) {
        if (type.name.empty() || type.origin.line == 0)
            breakPromise("a type has a name and a line", type.name);
        for (const schema::Member& member : type.members)
            (void)defaultOf(known, type, member);
    }
}

void paths(ByteView input)
{
    const TextInput given = textInput(input);
    const Result<Path> path = Path::parse(given.text);
    if (!path)
        return;
    const Result<Path> again = Path::parse(path->text());
    if (!again || again->text() != path->text())
        breakPromise("a path reads back as it is spelled", path->text());
    const Result<std::vector<Node>> matches = select(*given.save, *path);
    for (const Node& match : matches ? *matches : std::vector<Node>()) {
        if (!covers(*given.save, *path, match))
            breakPromise("a path covers its matches", pathOf(match));
    }
}

void scenarios(ByteView input)
{
    const TextInput given = textInput(input);
    // Made-up file names would be read from this computer.
    if (lowerCased(given.text).find("include") != std::string::npos)
        return;
    const Result<Scenario> scenario = Scenario::parse(given.text);
    const Result<std::vector<Step>> steps = scenario ? scenario->steps() : scenario.error();
    // Each step may double the save.
    constexpr std::size_t mostSteps = 8;
    if (!steps || steps->size() > mostSteps)
        return;
    Editor editor(given.save);
    if (!runSteps(editor, *steps))
        requireSaves(*editor.finish());
}

void json(ByteView input)
{
    const TextInput given = textInput(input);
    Editor editor(given.save);
    if (importJson(editor, given.text))
        requireSaves(*editor.finish());
}

} // namespace sw::fuzz

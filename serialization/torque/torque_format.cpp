#include "serialization/torque/torque_format.h"

#include "serialization/container/damage.h"
#include "serialization/torque/overrides.h"
#include "serialization/torque/parser.h"
#include "serialization/torque/scanner.h"
#include "serialization/torque/script_nodes.h"

#include <algorithm>

namespace sw::torque {
namespace {

/// A quick look that turns binary data away before anything is indexed.
bool beginsLikeText(ByteView payload, const DetectedEncoding& detected)
{
    constexpr std::size_t examinedBytes = 256;
    const ByteView text = payload.subspan(detected.markBytes);
    const Units units(text.first(std::min(text.size(), examinedBytes)), detected.encoding);
    const Token first = tokenAt(units.text(), 0);
    return first.kind != Token::Kind::Stray && !units.text().empty();
}

/// Whether the first tokens can only be script, even if a mistake follows.
bool beginsLikeScript(ByteView payload, const DetectedEncoding& detected)
{
    const Units units(payload.subspan(detected.markBytes), detected.encoding);
    Scanner scanner(units);
    if (units.text().substr(0, scanner.token().begin).find("//--- OBJECT WRITE BEGIN ---")
        != std::string_view::npos)
        return true;
    if (scanner.atEnd())
        return units.text().find('/') != std::string_view::npos; // Comments are all that is left of it.
    if (scanner.atDeclaration() || scanner.token().is("function")) {
        scanner.take();
        return scanner.target() && scanner.token().is("(");
    }
    return scanner.token().kind == Token::Kind::Variable && scanner.target()
        && (scanner.token().is("=") || scanner.token().is("("));
}

/// Other languages also end in semicolons, so a file with a mistake needs more than a call to its credit.
bool holdsScript(const Node& root, bool isDamaged)
{
    const ChildRange statements = root.children();
    return std::any_of(statements.begin(), statements.end(), [isDamaged](const Node& statement) {
        if (statement.kind() == Kind::Opaque)
            return !isDamaged
                && isKeyword(tokenAt(Units(statement.body(), encodingOf(statement)).text(), 0).text);
        return !isDamaged || isObject(statement) || statement.role() == Role::ScriptValue;
    });
}

constexpr FormatTraits scriptTraits{
    .hasFreeMembers = true,
    .nestsObjects = true,
    .yPointsUp = true,
    .unitsPerMetre = 1,
    .sourceOf = [](const Node& leaf) { return decodeText(leaf.body(), encodingOf(leaf)); },
    .spellZeroIndex = spellZeroIndex,
};

} // namespace

Reading read(const Slice& payload, const OpenOptions& options)
{
    const DetectedEncoding detected = detectEncoding(payload.view);
    if (unitSize(detected.encoding) > 2 || !beginsLikeText(payload.view, detected))
        return std::nullopt;
    Result<ParsedScript> parsed = parseScript(payload, detected, options);
    if (!parsed)
        return parsed.error();
    Tree tree(parsed->segment);
    if (!holdsScript(tree.root(), parsed->damage.has_value()) && !beginsLikeScript(payload.view, detected))
        return std::nullopt;

    // Zeros end a script without a mistake, but stand for what was lost. Left out, salvage can drop them.
    constexpr std::size_t fewestZeros = 8;
    const std::size_t unit = unitSize(detected.encoding);
    const std::size_t written = (withoutFinalZeros(payload.view).size() + unit - 1) / unit * unit;
    if (!parsed->damage && written + fewestZeros <= payload.view.size()) {
        Reading shorter = read(payload.sub(0, written), options);
        if (shorter && *shorter)
            (*shorter)->info.damage = breaksOffError(payload.view);
        return shorter;
    }

    // Shapes are fixed as they are read, before the assignments that override them are known.
    NotesByOffset notes;
    for (auto& [id, note] : overrideNotes(tree.root()))
        notes.emplace(*tree.node(id).originalOffset(), std::move(note));
    if (!notes.empty()) {
        parsed = parseScript(payload, detected, options, notes);
        if (!parsed)
            return parsed.error();
        tree = Tree(parsed->segment);
    }
    return Decoded{
        std::move(tree),
        {.format = std::string(format_id::torque), .damage = parsed->damage, .traits = scriptTraits}};
}

} // namespace sw::torque

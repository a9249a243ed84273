#include "model/search/replace.h"

#include "model/graph/object_reader.h"
#include "model/unread/byte_arrays.h"
#include "model/verbs/verbs.h"

namespace sw {
namespace {

void warnOfLostTargets(Editor& editor, const Tree& treeBefore, const ObjectGraph& before)
{
    const auto after = editor.objects();
    std::size_t lost = 0;
    NodeId first = noNode;
    before.reader().forEachReference(treeBefore.root(), [&](const Node& reference) {
        if (before.targetOf(reference) != noObject && after->targetOf(editor.node(reference.id())) == noObject
            && lost++ == 0)
            first = reference.id();
    });
    if (lost > 0)
        editor.warn(
            errorAt(editor.node(first),
                    Core::tr("this reference no longer leads to an object (%1 such in all)").arg(lost)));
}

} // namespace

Result<std::vector<Replacement>> planReplacements(const Snapshot& snapshot, std::span<const SearchHit> hits,
                                                  const TextPattern& pattern, std::string_view replacement,
                                                  Progress* progress)
{
    const Result<TextMatcher> matcher = TextMatcher::make(pattern);
    SW_TRY(matcher);
    std::vector<Replacement> planned;
    for (const SearchHit& hit : hits) {
        if (isCancelled(progress))
            return cancelledError();
        const Node leaf = hit.inValue ? snapshot.node(hit.node) : Node();
        if (!leaf || leaf.shape().readOnly || leaf.shape().derived || holdsRawBytes(leaf))
            continue;
        const std::string before = leaf.text();
        if (std::string after = matcher->replaced(before, replacement); after != before)
            planned.push_back({hit.node, std::move(after)});
    }
    SW_TRY(matcher->status());
    return planned;
}

Status applyReplacements(Editor& editor, std::span<const Replacement> replacements)
{
    const Tree treeBefore = editor.tree();
    const auto before = editor.objects();
    SW_TRY(editor.together([&]() -> Status {
        for (const auto& [leaf, text] : replacements) {
            // Names are replaced together with their references, and what that misses is told below.
            const bool isName = before->objectNamedBy(treeBefore.node(leaf)) != noObject;
            SW_TRY(isName ? editor.set(leaf, text) : verbs::set(editor, leaf, text));
        }
        return {};
    }));
    editor.noteObjectsUnchecked();
    warnOfLostTargets(editor, treeBefore, *before);
    return {};
}

} // namespace sw

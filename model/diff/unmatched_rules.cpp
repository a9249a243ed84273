#include "model/diff/unmatched_rules.h"

#include "model/document/snapshot_paths.h"
#include "model/graph/object_graph.h"

#include <algorithm>

namespace sw {
namespace {

/// Most rules hide something, and that is seen without a search of the whole save.
bool hidesAnything(const Diff& diff, const Pairing& pairing, const Path& pattern)
{
    if (const Side side = Diff::sideOf(pairing); pairing.ignored)
        return covers(*diff.snapshot(side), pattern, diff.node(pairing, side));
    return std::any_of(pairing.children.begin(), pairing.children.end(),
                       [&](const Pairing& child) { return hidesAnything(diff, child, pattern); });
}

Status checkIgnored(const std::vector<const Diff*>& diffs, const Path& pattern)
{
    Status outcome;
    for (const Diff* diff : diffs) {
        if (hidesAnything(*diff, diff->root(), pattern))
            return {};
        for (const Side side : bothSides) {
            const Result<std::vector<Node>> matches = select(*diff->snapshot(side), pattern);
            if (matches)
                return {};
            outcome = matches.error();
        }
    }
    return outcome;
}

Status checkIsObject(const Snapshot& save, const Path& path)
{
    const Result<std::vector<Node>> matches = select(save, path);
    SW_TRY(matches);
    if (matches->size() != 1 || save.objects().objectOfRecord(matches->front().id()) == noObject)
        return Core::tr("%1 is not one object").arg(path.text());
    return {};
}

Status checkPairing(const std::vector<const Diff*>& diffs, const PairingRule& rule)
{
    Status outcome;
    for (const Diff* diff : diffs) {
        for (const Side side : {Side::After, Side::Before}) {
            outcome = checkIsObject(*diff->snapshot(side), rule.first);
            if (outcome)
                outcome = checkIsObject(*diff->snapshot(opposite(side)), rule.second);
            if (outcome)
                return {};
        }
    }
    return outcome;
}

} // namespace

std::vector<Error> unmatchedRules(const Diff& diff)
{
    return unmatchedRules(std::vector{&diff});
}

std::vector<Error> unmatchedRules(const std::vector<const Diff*>& diffs)
{
    const NoiseRules& rules = diffs.front()->options().noise;
    std::vector<Error> warnings;
    const auto note = [&](const std::string& rule, const Status& checked) {
        if (checked)
            return;
        warnings.push_back(
            {.message =
                 Core::tr("the rule \"%1\" matches nothing: %2").arg(rule).arg(checked.error().message),
             .line = rules.lineOf(rule)});
    };
    for (const Path& pattern : rules.ignored)
        note("ignore " + pattern.text(), checkIgnored(diffs, pattern));
    for (const PairingRule& rule : rules.pairings)
        note(rule.text(), checkPairing(diffs, rule));
    return warnings;
}

} // namespace sw

#include "model/history/findings.h"

#include "model/scenario/path_follower.h"
#include "model/verbs/known_paths.h"
#include "model/verbs/target.h"

#include <cmath>
#include <set>

namespace sw {
namespace {

constexpr std::size_t largestFollowedBranch = std::size_t{64} << 10;

Result<std::vector<Scalar>> valuesAt(const Snapshot& snapshot, const Path& path)
{
    const SaveInfo& info = snapshot.save().info;
    SnapshotPtr withDefaults;
    if (snapshot.schema()) {
        Editor reader(snapshot.withSchema(snapshot.schema()));
        withDefaults = withDefaultsAlong(reader, path);
    }
    const auto targets = selectTargets(withDefaults ? *withDefaults : snapshot, path);
    if (!targets && (info.damage || info.undecoded))
        return info.damage ? *info.damage : *info.undecoded; // "Absent" would be a guess.
    std::vector<Scalar> values;
    if (!targets)
        return values;
    for (const Target& target : *targets) {
        if (!target.node.isLeaf() && target.node.bytes().size() > largestFollowedBranch)
            return errorAt(target.node, Core::tr("this holds too much to follow; name a value in it"));
        values.push_back(target.value());
        if (isUnset(values.back()))
            values.back() = target.text();
    }
    return values;
}

} // namespace

Finding examine(const Snapshot& snapshot, const Inquiry& inquiry)
{
    const SaveInfo& info = snapshot.save().info;
    Finding finding{info.format + ' ' + info.saveClass};
    std::optional<Path> path = inquiry.path;
    if (path && inquiry.origin)
        path = PathFollower(*inquiry.origin, snapshot).follow(*path);
    if (auto values = path ? valuesAt(snapshot, *path) : std::vector<Scalar>())
        finding.values = *std::move(values);
    else
        finding.unanswered = values.error();
    for (Verdict& verdict : checkExpectations(snapshot, inquiry.expectations)) {
        if (!finding.brokenExpectation)
            finding.brokenExpectation = std::move(verdict.failure);
    }
    return finding;
}

std::optional<double> plottedValue(const Finding& finding)
{
    if (finding.values.size() != 1)
        return std::nullopt;
    const Scalar& value = finding.values.front();
    if (const bool* flag = std::get_if<bool>(&value))
        return *flag ? 1 : 0;
    std::optional<double> number = toDouble(value);
    // In a script every value is text.
    if (const auto parsed = asDouble(value); !number && parsed)
        number = *parsed;
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::vector<Standing> standingsOf(std::span<const Finding* const> series)
{
    std::set<std::string> relatedKinds;
    for (const Finding* finding : series) {
        if (finding && !finding->brokenExpectation)
            relatedKinds.insert(finding->kind);
    }
    std::vector<Standing> standings;
    bool anyBroken = false;
    for (const Finding* finding : series) {
        if (!finding)
            standings.push_back(Standing::Unknown);
        else if (!finding->brokenExpectation)
            standings.push_back(Standing::Holds);
        else if (!relatedKinds.empty() && !relatedKinds.contains(finding->kind))
            standings.push_back(Standing::Unrelated);
        else
            standings.push_back(std::exchange(anyBroken, true) ? Standing::Broken : Standing::FirstBroken);
    }
    return standings;
}

} // namespace sw

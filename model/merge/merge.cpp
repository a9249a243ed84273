#include "model/merge/merge.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/transfer.h"
#include "model/merge/merge_planner.h"
#include "model/objects/check.h"
#include "serialization/archive/parallel.h"
#include "serialization/path/quoting.h"

#include <array>
#include <set>

namespace sw {
namespace {

std::vector<Problem> errorsOf(const Snapshot& snapshot, Progress* progress)
{
    std::vector<Problem> problems = check(snapshot, progress);
    std::erase_if(problems, [](const Problem& problem) { return problem.severity != Severity::Error; });
    return problems;
}

/// Positions shift in a merge, so an error is known again by its node's identity.
std::vector<Error> newErrorsOf(const Snapshot& merged, std::initializer_list<const Snapshot*> sides,
                               Progress* progress)
{
    const std::vector<Problem> found = errorsOf(merged, progress);
    if (found.empty())
        return {};
    std::set<std::string> known;
    for (const Snapshot* side : sides) {
        PathSpeller speller(PathStyle::ByIdentity);
        for (const Problem& problem : errorsOf(*side, progress))
            known.insert(speller.pathOf(side->node(problem.node)));
    }
    std::vector<Error> errors;
    PathSpeller speller(PathStyle::ByIdentity);
    for (const Problem& problem : found) {
        if (std::string path = speller.pathOf(merged.node(problem.node)); !known.contains(path))
            errors.push_back({problem.what.message, {}, std::move(path)});
    }
    return errors;
}

} // namespace

Message Conflict::reason() const
{
    switch (kind) {
    case Kind::BothChanged:
        return Core::tr("both sides changed it");
    case Kind::BothAdded:
        return Core::tr("both sides added it, with different values");
    case Kind::BothMoved:
        return Core::tr("both sides moved it, to different places");
    case Kind::BothRenamed:
        return Core::tr("both sides renamed it");
    case Kind::OursRemoved:
        return Core::tr("ours removed it, and theirs changed it or what lies under it");
    case Kind::TheirsRemoved:
        break;
    }
    return Core::tr("theirs removed it, and ours changed it or what lies under it");
}

QString Conflict::textOf(const Node& node) const
{
    if (!node) {
        const bool isDefault = defaultsWhenAbsent(base ? base : theirs);
        return describe(isDefault ? Core::tr("default") : Core::tr("absent"));
    }
    if (kind == Kind::BothMoved)
        return describe(Core::tr("position %1").arg(node.row()));
    return kind == Kind::BothRenamed ? toQString(quoteText(node.name())) : previewOf(node);
}

Result<MergePtr> Merge::plan(const SnapshotPtr& base, const SnapshotPtr& ours, const SnapshotPtr& theirs,
                             const NoiseRules& noise, Progress* progress)
{
    const std::array saves{ours, theirs};
    std::array<Result<DiffPtr>, 2> diffs{DiffPtr(), DiffPtr()};
    parallelFor(saves.size(), [&](std::size_t at) {
        diffs[at] = Diff::compare(base, saves[at], {.noise = noise, .progress = progress});
    });
    for (const Result<DiffPtr>& diff : diffs)
        SW_TRY(diff);
    return std::make_shared<const Merge>(*diffs[0], *diffs[1]);
}

Merge::Merge(DiffPtr ours, DiffPtr theirs)
    : m_ours(std::move(ours))
    , m_theirs(std::move(theirs))
{
    MergePlanner(*this).run();
}

Node Merge::oursFor(const Node& theirs) const
{
    if (const auto twin = m_addedByBoth.find(theirs.id()); twin != m_addedByBoth.end())
        return m_ours->snapshot(Side::After)->node(twin->second);
    const Node base = m_theirs->counterpart(Side::After, theirs);
    return base ? m_ours->counterpart(Side::Before, base) : Node();
}

Result<Merged> Merge::apply(std::span<const Choice> choices, Progress* progress) const
{
    const SnapshotPtr& ourSave = m_ours->snapshot(Side::After);
    const Snapshot& theirSave = *m_theirs->snapshot(Side::After);
    Editor editor(ourSave);
    Transfer transfer(editor, theirSave, [this](const Node& theirs) { return oursFor(theirs); });
    for (const Step& step : m_steps) {
        if (step.conflict && choices[*step.conflict] != Choice::Theirs)
            continue;
        const Node source = theirSave.node(step.theirs);
        const Node target = ourSave->node(step.ours);
        switch (step.kind) {
        case Step::Kind::Overwrite:
            transfer.overwrite(source, target);
            break;
        case Step::Kind::Rename:
            transfer.rename(source, target);
            break;
        case Step::Kind::Add:
            transfer.add(source);
            break;
        case Step::Kind::Move:
            transfer.move(source, target);
            break;
        case Step::Kind::Remove:
            transfer.remove(target, source);
            break;
        }
    }
    SW_TRY(transfer.run());
    Merged merged{editor.finish(), {}, editor.warnings()};
    merged.problems = newErrorsOf(*merged.snapshot, {ourSave.get(), &theirSave}, progress);
    if (isCancelled(progress))
        return cancelledError();
    return merged;
}

} // namespace sw

#include "model/merge/merge.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/transfer.h"
#include "model/document/snapshot_paths.h"
#include "model/merge/merge_planner.h"
#include "model/merge/slots.h"
#include "model/objects/check.h"
#include "model/verbs/clip.h"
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
        PathSpeller speller(PathStyle::ByIdentity, objectsOf(*side));
        for (const Problem& problem : errorsOf(*side, progress))
            known.insert(speller.pathOf(side->node(problem.node)));
    }
    std::vector<Error> errors;
    PathSpeller speller(PathStyle::ByIdentity, objectsOf(merged));
    for (const Problem& problem : found) {
        if (std::string path = speller.pathOf(merged.node(problem.node)); !known.contains(path))
            errors.push_back({problem.what.message, {}, std::move(path)});
    }
    return errors;
}

Status requireMergeable(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs)
{
    const auto formatOf = [](const Snapshot& save) { return save.save().info.format; };
    if (formatOf(base) != formatOf(ours) || formatOf(base) != formatOf(theirs))
        return Core::tr("saves of different formats cannot be merged: the base is %1, ours %2 and theirs %3")
            .arg(formatOf(base))
            .arg(formatOf(ours))
            .arg(formatOf(theirs));
    // What a damaged save lacks would pass for removed, or for added on the other side.
    if (const std::optional<Error>& damage = base.save().info.damage)
        return Core::tr("the base is damaged, and cannot be merged: %1")
            .arg(damage->message)
            .as(ErrorCode::Damaged);
    if (const std::optional<Error>& damage = theirs.save().info.damage)
        return Core::tr("theirs is damaged, and cannot be merged: %1")
            .arg(damage->message)
            .as(ErrorCode::Damaged);
    return {};
}

bool isPackedAlike(const Save& a, const Save& b)
{
    return std::equal(a.containers.begin(), a.containers.end(), b.containers.begin(), b.containers.end(),
                      [](const auto& one, const auto& other) { return one->name() == other->name(); });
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
    SW_TRY(requireMergeable(*base, *ours, *theirs));
    const std::array saves{ours, theirs};
    DiffOptions options{.noise = noise, .progress = progress};
    // Pairing one array by its rows can bring another to light inside it.
    for (;;) {
        std::array<Result<DiffPtr>, 2> diffs{DiffPtr(), DiffPtr()};
        parallelFor(saves.size(),
                    [&](std::size_t at) { diffs[at] = Diff::compare(base, saves[at], options); });
        for (const Result<DiffPtr>& diff : diffs)
            SW_TRY(diff);
        const std::vector<NodeId> found = misalignedSlots(**diffs[0], **diffs[1]);
        std::vector<NodeId> all;
        std::set_union(found.begin(), found.end(), options.rowByRow.begin(), options.rowByRow.end(),
                       std::back_inserter(all));
        if (all == options.rowByRow)
            return std::make_shared<const Merge>(*diffs[0], *diffs[1]);
        options.rowByRow = std::move(all);
    }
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

/// Ours is the base byte for byte, so their file is the result, with all that no edit could carry over.
bool Merge::isFastForward() const
{
    const Save& base = m_ours->snapshot(Side::Before)->save();
    const Save& ours = m_ours->snapshot(Side::After)->save();
    const Save& theirs = m_theirs->snapshot(Side::After)->save();
    return m_ours->empty() && m_theirs->options().noise.empty() && ours.info.engine == theirs.info.engine
        && isPackedAlike(ours, theirs) && asText(base.payload.view) == asText(ours.payload.view);
}

Status Merge::carryOver(Editor& editor, std::span<const Choice> choices) const
{
    const SnapshotPtr& ourSave = m_ours->snapshot(Side::After);
    const Snapshot& theirSave = *m_theirs->snapshot(Side::After);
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
    for (std::size_t at = 0; at < m_conflicts.size(); ++at) {
        const Conflict& conflict = m_conflicts[at];
        if (choices[at] != Choice::Both || !conflict.canKeepBoth)
            continue;
        // At the end, so that no other slot shifts.
        const NodeId theirs = conflict.theirs.id();
        const NodeId list = conflict.ours.parent().id();
        if (theirSave.objects().objectOfRecord(theirs) == noObject)
            SW_TRY(editor.insert(list, Editor::atEnd, valueOf(conflict.theirs)));
        else
            SW_TRY(pasteClip(editor, list, Clip::of(theirSave, {&theirs, 1})));
    }
    return {};
}

Result<Merged> Merge::apply(std::span<const Choice> choices, Progress* progress) const
{
    const SnapshotPtr& ourSave = m_ours->snapshot(Side::After);
    const Snapshot& theirSave = *m_theirs->snapshot(Side::After);
    if (isFastForward())
        return Merged{m_theirs->snapshot(Side::After)};
    Editor editor(ourSave);
    // Faults that a side had already are no reason to refuse; new ones are `problems`.
    editor.setForced(true);
    if (Status carried = carryOver(editor, choices); !carried) {
        const std::string& ourEngine = ourSave->save().info.engine;
        const std::string& theirEngine = theirSave.save().info.engine;
        if (ourEngine != theirEngine)
            carried.error().message =
                Core::tr("ours is from engine %1 and theirs from %2, which store this differently: %3")
                    .arg(ourEngine)
                    .arg(theirEngine)
                    .arg(carried.error().message);
        return carried.error();
    }
    Merged merged{editor.finish(), {}, editor.warnings()};
    merged.problems = newErrorsOf(*merged.snapshot, {ourSave.get(), &theirSave}, progress);
    if (isCancelled(progress))
        return cancelledError();
    return merged;
}

} // namespace sw

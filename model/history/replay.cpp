#include "model/history/replay.h"

#include "model/diff/to_scenario.h"
#include "model/document/snapshot_paths.h"
#include "model/scenario/path_follower.h"
#include "model/scenario/scenario.h"

#include <algorithm>

namespace sw {
namespace {

Result<std::vector<Step>> stepsOfEdits(std::string_view edits)
{
    const Result<Scenario> scenario = Scenario::parse(edits);
    return scenario ? scenario->steps() : scenario.error();
}

bool isGuard(const Step& step)
{
    return step.verb == Verb::Expect;
}

bool onlyWritesAValue(const Step& step)
{
    return step.verb == Verb::Set || step.verb == Verb::Put || step.verb == Verb::Add;
}

/// What a guard vouches for: all that it counts, or the element whose value it expects.
std::string guardedBy(const Step& guard)
{
    Path path = guard.path;
    while (!guard.counts && !path.segments.empty() && !path.segments.back().index)
        path.segments.pop_back();
    return path.text();
}

/// Whether the path goes through something that guardedBy() calls `guarded`.
bool countsOn(const Path& path, const std::string& guarded)
{
    Path start;
    for (const PathSegment& segment : path.segments) {
        PathSegment& all = start.segments.emplace_back(segment);
        all.index.reset();
        if (segment.kind == PathSegment::Kind::Index)
            all = {PathSegment::Kind::AnyChild};
        if ((segment.index || segment.searches()) && start.text() == guarded)
            return true;
        all = segment;
        if (segment.index && start.text() == guarded)
            return true;
    }
    return false;
}

/// Takes the edits that count on a failed guard out of `rest`, unless more than values depend on it.
Status leaveOutGuarded(Editor& editor, const Step& guard, std::vector<Step>& rest)
{
    const std::string guarded = guardedBy(guard);
    const auto isDoubtful = [&guarded](const Step& step) { return countsOn(step.path, guarded); };
    // An inserted record may give its outer by a row that this guard is about.
    const auto isVital = [&](const Step& step) {
        return step.verb == Verb::Insert || (!isGuard(step) && !onlyWritesAValue(step) && isDoubtful(step));
    };
    const auto isLost = [&](const Step& step) { return onlyWritesAValue(step) && isDoubtful(step); };
    if (std::ranges::any_of(rest, isVital) || std::ranges::none_of(rest, isLost))
        return Core::tr("%1 is no longer what it was, so an edit could hit the wrong element").arg(guarded);
    for (const Step& step : rest) {
        if (isLost(step))
            editor.warn(
                {Core::tr("left out, because something else may be in its place: %1").arg(step.spelled())});
    }
    std::erase_if(rest, isDoubtful);
    return {};
}

Status replaySteps(Editor& editor, std::vector<Step> steps, Progress* progress)
{
    editor.setForced(true); // The user has been asked about these edits.
    for (std::span<const Step> rest = steps; !rest.empty();) {
        std::optional<StepFailure> failure = runSteps(editor, rest, progress);
        if (!failure)
            break;
        const std::uint32_t line =
            std::exchange(failure->error.line, 0); // Of a text that the user never saw.
        const auto found = std::ranges::find(rest, line, &Step::line);
        if (found == rest.end())
            return failure->error;
        const Step& step = *found;
        rest = {found + 1, rest.end()};
        if (isGuard(step)) {
            std::vector<Step> later(rest.begin(), rest.end());
            SW_TRY(leaveOutGuarded(editor, step, later));
            steps = std::move(later);
            rest = steps;
        } else if (failure->cause == StepFailure::Cause::NoMatch && onlyWritesAValue(step)) {
            editor.warn({Core::tr("left out, because its place is gone: %1").arg(step.spelled())});
        } else {
            return failure->error;
        }
    }
    return {};
}

/// A save leaves out a property that has gone back to its default, and the user's value is still wanted.
void putInPlaceOfSet(Step& step, const Snapshot& saved, ChildIndex& index)
{
    if (step.verb != Verb::Set)
        return;
    const Result<std::vector<Node>> found =
        select(saved.root(), step.path, {objectsOf(saved), &index, false});
    if (found && found->size() == 1 && found->front().parent().shape().resizable) {
        step.verb = Verb::Put;
        step.type = found->front().shape().type;
    }
}

} // namespace

Status replayUnsavedEdits(Editor& editor, const SnapshotPtr& saved, const SnapshotPtr& current,
                          Progress* progress)
{
    const Result<WrittenScenario> edits = editsAsScenario(saved, current, progress, RunTimeNumbers::Keep);
    SW_TRY(edits);
    if (!edits->unreached.empty())
        return edits->unreached.front();
    Result<std::vector<Step>> steps = stepsOfEdits(edits->text);
    SW_TRY(steps);
    PathFollower follower(*saved, editor.base());
    ChildIndex index;
    for (Step& step : *steps) {
        putInPlaceOfSet(step, *saved, index);
        step.path = follower.follow(step.path);
    }
    return replaySteps(editor, std::move(*steps), progress);
}

Status replayEdits(Editor& editor, std::string_view edits, Progress* progress)
{
    Result<std::vector<Step>> steps = stepsOfEdits(edits);
    SW_TRY(steps);
    return replaySteps(editor, std::move(*steps), progress);
}

Status recoverEdits(Editor& editor, std::string_view edits, Progress* progress)
{
    const Result<std::vector<Step>> steps = stepsOfEdits(edits);
    SW_TRY(steps);
    editor.setForced(true);
    std::optional<StepFailure> failure = runSteps(editor, *steps, progress);
    if (!failure)
        return {};
    failure->error.line = 0;
    return failure->error;
}

} // namespace sw

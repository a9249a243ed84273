#include "model/diff/to_scenario.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/step_planner.h"
#include "model/document/snapshot_paths.h"
#include "model/scenario/expectation.h"
#include "model/scenario/step_syntax.h"

#include <algorithm>
#include <unordered_set>

namespace sw {
namespace {

/// Far more than the kinds of step, times the ways to try each.
constexpr int mostRounds = 64;

/// The save as the scenario so far leaves it. What users will run is the text, so that is what is tried.
class Rehearsal {
public:
    Rehearsal(SnapshotPtr start, Progress* progress)
        : m_state(std::move(start))
        , m_progress(progress)
    {
    }

    const SnapshotPtr& state() const { return m_state; }
    std::string takeText() { return std::move(m_text); }

    /// Keeps the groups that work. Their guards go first, where no edit of theirs can have upset them.
    void run(std::vector<StepGroup> groups)
    {
        dropUnguardable(groups);
        m_edits.clear();
        if (!groups.empty())
            keepWorking(groups);
        m_text += m_edits;
    }

private:
    void dropUnguardable(std::vector<StepGroup>& groups) const
    {
        Editor reader(m_state);
        std::unordered_map<std::string, bool> verdicts;
        const auto holds = [&](const Step& guard) {
            const auto [known, isNew] = verdicts.try_emplace(guard.spelled());
            if (isNew) {
                const Result<Step> read = parseStep(known->first, {});
                known->second = read && !testExpectation(reader, *read);
            }
            return known->second;
        };
        std::erase_if(groups,
                      [&](const StepGroup& group) { return !std::ranges::all_of(group.guards, holds); });
    }

    /// Finds the groups that do not work by halving.
    void keepWorking(std::span<const StepGroup> groups)
    {
        if (isCancelled(m_progress) || tryAll(groups) || groups.size() == 1)
            return;
        keepWorking(groups.first(groups.size() / 2));
        keepWorking(groups.subspan(groups.size() / 2));
    }

    bool tryAll(std::span<const StepGroup> groups)
    {
        std::string text;
        for (const StepGroup& group : groups) {
            for (const Step& step : group.steps)
                text += step.spelled() + '\n';
        }
        const Result<Scenario> scenario = Scenario::parse(text);
        const Result<std::vector<Step>> steps = scenario ? scenario->steps() : scenario.error();
        Editor editor(m_state);
        editor.setForced(true); // The other save holds it already.
        if (!steps || runSteps(editor, *steps, m_progress))
            return false;
        if (editor.hasChanges()) {
            for (const StepGroup& group : groups)
                writeGuards(group);
            m_edits += text;
        }
        m_state = editor.finish();
        return true;
    }

    void writeGuards(const StepGroup& group)
    {
        for (const Step& guard : group.guards) {
            if (const auto [line, isNew] = m_guards.insert(guard.spelled()); isNew)
                m_text += *line + '\n';
        }
    }

    SnapshotPtr m_state;
    Progress* m_progress;
    std::string m_text;
    std::string m_edits; ///< Of the groups at hand; they join the text after all their guards.
    std::unordered_set<std::string> m_guards;
};

void noteUnreached(WrittenScenario& scenario, const Diff& left)
{
    ChangeWriter writer(left);
    for (const Change& change : left.changes()) {
        const ChangeText text = writer.textOf(change);
        Error error{Core::tr("no edit can make this change"), {}, toStdString(text.path)};
        scenario.text += "# " + error.text() + '\n';
        scenario.unreached.push_back(std::move(error));
    }
}

} // namespace

Result<WrittenScenario> toScenario(const Diff& diff, Progress* progress, RunTimeNumbers numbers)
{
    DiffOptions options = diff.options();
    options.progress = progress;
    options.acrossLists = false; // No step takes an object to another list.
    Rehearsal rehearsal(diff.snapshot(Side::Before), progress);
    Attempts attempts;
    DiffPtr latest;
    const Diff* left = &diff;
    if (std::any_of(diff.changes().begin(), diff.changes().end(),
                    [](const Change& change) { return change.pairing->relocated; })) {
        Result<DiffPtr> apart =
            Diff::compare(diff.snapshot(Side::Before), diff.snapshot(Side::After), options);
        SW_TRY(apart);
        latest = std::move(*apart);
        left = latest.get();
    }
    for (int round = 0; round < mostRounds && !left->empty(); ++round) {
        std::vector<StepGroup> groups = planSteps(*left, *diff.snapshot(Side::Before), attempts, numbers);
        if (groups.empty())
            break;
        rehearsal.run(std::move(groups));
        Result<DiffPtr> next = Diff::compare(rehearsal.state(), diff.snapshot(Side::After), options);
        SW_TRY(next);
        latest = std::move(*next);
        left = latest.get();
    }
    WrittenScenario scenario{rehearsal.takeText()};
    noteUnreached(scenario, *left);
    return scenario;
}

Result<WrittenScenario> editsAsScenario(const SnapshotPtr& saved, const SnapshotPtr& current,
                                        Progress* progress, RunTimeNumbers numbers)
{
    const Result<DiffPtr> diff = Diff::compare(saved, current, {.exactOrder = true, .progress = progress});
    SW_TRY(diff);
    return toScenario(**diff, progress, numbers);
}

} // namespace sw

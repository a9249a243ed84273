#include "model/diff/to_scenario.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/step_planner.h"
#include "model/scenario/scenario.h"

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

    /// Keeps the groups that work, and finds those that do not by halving.
    void run(std::span<const StepGroup> groups)
    {
        if (isCancelled(m_progress) || tryAll(groups) || groups.size() == 1)
            return;
        run(groups.first(groups.size() / 2));
        run(groups.subspan(groups.size() / 2));
    }

private:
    bool tryAll(std::span<const StepGroup> groups)
    {
        std::string text;
        for (const StepGroup& group : groups) {
            for (const Step& step : group)
                text += step.spelled() + '\n';
        }
        const Result<Scenario> scenario = Scenario::parse(text);
        const Result<std::vector<Step>> steps = scenario ? scenario->steps() : scenario.error();
        Editor editor(m_state);
        editor.setForced(true); // The other save holds it already.
        if (!steps || runSteps(editor, *steps, m_progress))
            return false;
        if (editor.hasChanges())
            m_text += text;
        m_state = editor.finish();
        return true;
    }

    SnapshotPtr m_state;
    Progress* m_progress;
    std::string m_text;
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

Result<WrittenScenario> toScenario(const Diff& diff, Progress* progress)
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
        const std::vector<StepGroup> groups = planSteps(*left, attempts);
        if (groups.empty())
            break;
        rehearsal.run(groups);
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
                                        Progress* progress)
{
    const Result<DiffPtr> diff = Diff::compare(saved, current, {.exactOrder = true, .progress = progress});
    SW_TRY(diff);
    return toScenario(**diff, progress);
}

} // namespace sw

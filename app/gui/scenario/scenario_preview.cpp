#include "app/gui/scenario/scenario_preview.h"

#include "model/objects/check.h"

#include <algorithm>

namespace sw {
namespace {

Status fillPreview(ScenarioPreview& preview, const QString& file, const Bindings& bindings,
                   const SnapshotPtr& base, Progress& progress, bool forced)
{
    const Result<Scenario> scenario = Scenario::load(file);
    SW_TRY(scenario);
    preview.parameters = scenario->parameters();
    const Result<std::vector<Step>> steps = scenario->steps(bindings);
    SW_TRY(steps);
    Editor editor(base, &progress);
    editor.setForced(forced);
    if (const std::optional<StepFailure> failure = runSteps(editor, *steps, &progress))
        return failure->error;
    warnOfBrokenObjects(editor);

    const SnapshotPtr result = editor.finish();
    const Result<DiffPtr> diff = Diff::compare(base, result, {.exactOrder = true, .progress = &progress});
    SW_TRY(diff);
    const std::span<const Change> changes = (*diff)->changes();
    ChangeWriter writer(**diff);
    for (const Change& change : changes.first(std::min(changes.size(), ScenarioPreview::mostChanges)))
        preview.rows.push_back({change.kind, writer.textOf(change)});
    preview.counts = (*diff)->root().counts;
    preview.warnings = editor.warnings();
    preview.result = result;
    return {};
}

} // namespace

ScenarioPreview ScenarioPreview::of(const QString& file, const Bindings& bindings, const SnapshotPtr& base,
                                    Progress& progress, bool forced)
{
    ScenarioPreview preview;
    if (const Status made = fillPreview(preview, file, bindings, base, progress, forced); !made)
        preview.failure = made.error();
    return preview;
}

} // namespace sw

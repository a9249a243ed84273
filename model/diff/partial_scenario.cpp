#include "model/diff/partial_scenario.h"

#include "model/diff/transfer.h"

namespace sw {

Result<WrittenScenario> toScenario(const Diff& diff, const ChangeSelection& selection, Progress* progress)
{
    if (selection.size() == diff.changes().size())
        return toScenario(diff, progress);
    Editor editor(diff.snapshot(Side::Before));
    SW_TRY(copyChanges(editor, diff, selection, Side::Before));
    DiffOptions options = diff.options();
    options.progress = progress;
    const Result<DiffPtr> part = Diff::compare(diff.snapshot(Side::Before), editor.finish(), options);
    SW_TRY(part);
    return toScenario(**part, progress);
}

} // namespace sw

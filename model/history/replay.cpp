#include "model/history/replay.h"

#include "model/scenario/scenario.h"

#include <algorithm>

namespace sw {

Status replayEdits(Editor& editor, std::string_view edits, Progress* progress)
{
    const auto scenario = Scenario::parse(edits);
    SW_TRY(scenario);
    const auto steps = scenario->steps();
    SW_TRY(steps);
    editor.setForced(true); // The user has been asked about these edits.
    for (std::span<const Step> rest = *steps; !rest.empty();) {
        std::optional<StepFailure> failure = runSteps(editor, rest, progress);
        if (!failure)
            break;
        const std::uint32_t line =
            std::exchange(failure->error.line, 0); // Of a text that the user never saw.
        const auto step =
            std::find_if(rest.begin(), rest.end(), [&](const Step& one) { return one.line == line; });
        if (failure->cause != StepFailure::Cause::NoMatch || step == rest.end()
            || (step->verb != Verb::Set && step->verb != Verb::Add))
            return failure->error;
        editor.warn({Core::tr("left out, because its place is gone: %1").arg(step->spelled())});
        rest = rest.subspan(static_cast<std::size_t>(step - rest.begin()) + 1);
    }
    return {};
}

} // namespace sw

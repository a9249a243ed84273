#include "tests/model/edit/edited_save.h"

#include "model/scenario/scenario.h"
#include "model/verbs/target.h"
#include "tests/support/files.h"

namespace sw::test {

EditedSave::EditedSave(const wire::Data& bytes)
    : m_editor(Snapshot::of(*openSave(wire::slice(bytes))))
{
}

Node EditedSave::at(std::string_view path) const
{
    const Result<Node> node = selectOne(m_editor.root(), *Path::parse(path));
    return node ? *node : Node();
}

std::string EditedSave::get(std::string_view path) const
{
    const Result<Path> parsed = Path::parse(path);
    const Result<std::vector<Target>> targets =
        parsed ? selectTargets(m_editor.root(), *parsed) : parsed.error();
    if (!targets)
        return targets.error().text();
    std::string joined;
    for (const Target& target : *targets)
        joined += (&target == targets->data() ? "" : "|") + target.text();
    return joined;
}

Status EditedSave::run(std::string_view scenario)
{
    const Result<Scenario> parsed = Scenario::parse(scenario);
    SW_TRY(parsed);
    const Result<std::vector<Step>> steps = parsed->steps();
    SW_TRY(steps);
    const std::optional<StepFailure> failure = runSteps(m_editor, *steps);
    return failure ? Status(failure->error) : Status();
}

wire::Data EditedSave::bytes()
{
    const Result<Slice> written = writeSave(m_editor.base().save(), m_editor.tree());
    return written ? wire::dataOf(written->view) : written.error().text();
}

wire::Data fileBytes(const QString& path)
{
    return wire::dataOf(contentsOf(path).view);
}

} // namespace sw::test

#include "model/scenario/step.h"

#include "model/graph/object_graph.h"
#include "model/scenario/expectation.h"
#include "model/verbs/target.h"
#include "serialization/path/matching.h"
#include "serialization/value/number.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

Result<std::string> textToStore(const Target& target, const Step& step)
{
    const std::string typed = step.text.value_or("");
    const Node leaf = target.node.primaryLeaf();
    if (step.op == Operator::Assign)
        return target.byte ? workedOut(target.value(), Role::None, typed) : typed;
    const Result<Number> operand = Number::evaluate(typed);
    SW_TRY(operand);
    const auto operation =
        static_cast<Arithmetic>(static_cast<int>(step.op) - static_cast<int>(Operator::Plus));
    return leaf ? calculated(target.value(), leaf.role(), operation, *operand)
                : calculated(target.text(), Role::None, operation, *operand);
}

Status setTarget(Editor& editor, const Target& target, const Step& step)
{
    const Result<std::string> text = textToStore(target, step);
    if (!text)
        return Error{text.error().message, {}, target.path()};
    return target.byte ? setByte(editor, target.node.id(), *target.byte, *text)
                       : verbs::set(editor, target.node.id(), *text);
}

Status withoutId(const Result<NodeId>& result)
{
    SW_TRY(result);
    return {};
}

Status editTarget(Editor& editor, const Target& target, const Step& step)
{
    const NodeId id = target.node.id();
    if (step.verb == Verb::Set)
        return setTarget(editor, target, step);
    const std::uint32_t row = step.row.value_or(Editor::atEnd);
    switch (step.verb) {
    case Verb::Append:
        if (target.node.kind() == Kind::ByteArray)
            return setByte(editor, id, Editor::atEnd, step.text.value_or("0"));
        return withoutId(verbs::append(editor, id, step.text));
    case Verb::Duplicate:
        return withoutId(verbs::duplicate(editor, id, step.text));
    case Verb::Rename:
        return verbs::rename(editor, id, step.text.value_or(""));
    case Verb::Insert:
        if (step.asObject)
            return withoutId(insertObject(editor, id, row, step.literal.value_or(Value())));
        return withoutId(editor.insert(id, row, step.literal.value_or(Value())));
    case Verb::Replace:
        return editor.assign(id, step.literal.value_or(Value()));
    default:
        return step.asObject ? verbs::move(editor, id, row) : editor.move(id, row);
    }
}

Status editTargets(Editor& editor, const std::vector<Target>& targets, const Step& step)
{
    if (step.verb != Verb::Set && targets.front().byte)
        return Error{Core::tr("a byte can only be read, set or removed"), {}, targets.front().path()};
    if (step.verb != Verb::Add) {
        for (const Target& target : targets)
            SW_TRY(editTarget(editor, target, step));
        return {};
    }
    std::vector<NodeId> parents;
    parents.reserve(targets.size());
    for (const Target& target : targets)
        parents.push_back(target.node.id());
    return verbs::addToEach(editor, parents, step.path.segments.back(), step.text, step.type);
}

/// Whether earlier removals leave the meaning of the path alone.
bool isFreeOfPositions(const Path& path)
{
    return std::all_of(path.segments.begin(), path.segments.end(), [](const PathSegment& segment) {
        return !segment.index && segment.kind != PathSegment::Kind::AnyDepth;
    });
}

StepFailure failureOf(const Step& step, StepFailure::Cause cause, Error error)
{
    error.file = step.file;
    error.line = step.line;
    return {cause, std::move(error)};
}

std::optional<StepFailure> refusalOf(const Step& step, const Status& status)
{
    return status ? std::nullopt
                  : std::optional(failureOf(step, StepFailure::Cause::Refused, status.error()));
}

class StepRunner {
public:
    explicit StepRunner(Editor& editor)
        : m_editor(editor)
    {
    }

    /// Runs the first of `steps`, perhaps with those that follow, and removes what it ran.
    std::optional<StepFailure> runNext(std::span<const Step>& steps)
    {
        const Step& step = steps.front();
        steps = steps.subspan(1);
        if (step.verb == Verb::Expect) {
            const std::optional<StepFailure> failure =
                testExpectation(m_editor.root(), step, m_editor.index());
            return failure ? std::optional(failureOf(step, failure->cause, failure->error)) : std::nullopt;
        }
        if (step.verb == Verb::Add
            && (step.path.segments.empty() || step.path.segments.back().kind != PathSegment::Kind::Name))
            return refusalOf(step, Core::tr("the path must end in the name of the new property"));
        const Result<std::vector<Target>> targets = targetsOf(step);
        if (!targets)
            return failureOf(step, StepFailure::Cause::NoMatch, targets.error());
        if (step.verb >= Verb::Insert)
            m_editor.noteObjectsUnchecked();
        if (step.verb == Verb::Remove || step.verb == Verb::Delete)
            return refusalOf(step, remove(step, *targets, steps));
        return refusalOf(step, m_editor.together([&] { return editTargets(m_editor, *targets, step); }));
    }

private:
    Result<std::vector<Target>> targetsOf(const Step& step)
    {
        Path path = step.path;
        if (step.verb == Verb::Add)
            path.segments.pop_back();
        return selectTargets(m_editor.root(), path, &m_editor.index());
    }

    /// Removing objects takes a pass over the save, so a run of removals shares one.
    Status remove(const Step& step, const std::vector<Target>& targets, std::span<const Step>& following)
    {
        std::set<NodeId> going;
        for (const Target& target : targets) {
            if (target.byte)
                SW_TRY(removeByte(m_editor, target.node.id(), *target.byte));
            else
                going.insert(target.node.id());
        }
        while (step.verb == Verb::Remove && !going.empty() && !following.empty()
               && joinRemoval(step, following.front(), going))
            following = following.subspan(1);
        const std::vector<NodeId> ids(going.begin(), going.end());
        return step.verb == Verb::Remove ? verbs::remove(m_editor, ids, step.dangling) : m_editor.remove(ids);
    }

    bool joinRemoval(const Step& first, const Step& next, std::set<NodeId>& going)
    {
        if (next.verb != Verb::Remove || next.dangling != first.dangling || !isFreeOfPositions(next.path))
            return false;
        const Result<std::vector<Node>> nodes = m_editor.select(next.path);
        // Whatever may fail runs by itself, so that the failure names its own line.
        const auto isSafe = [&](const Node& node) {
            for (Node at = node; at; at = at.parent()) {
                if (going.contains(at.id()))
                    return false;
            }
            return node.parent() && node.parent().shape().resizable && !node.shape().pinned
                && isChosenFirmly(node, next.path, going);
        };
        if (!nodes || !std::all_of(nodes->begin(), nodes->end(), isSafe))
            return false;
        for (const Node& node : *nodes)
            going.insert(node.id());
        return true;
    }

    /// Whether the values by which the selectors of `path` led to `match` outlast the removal of `going`.
    /// It may take them along, shift them, renumber an outer or clear a reference.
    bool isChosenFirmly(Node match, const Path& path, const std::set<NodeId>& going)
    {
        for (auto segment = path.segments.rbegin(); segment != path.segments.rend(); ++segment) {
            for (const PathSegment::Condition& condition : segment->conditions) {
                const Node leaf = conditionLeaf(match, condition.names);
                for (Node at = leaf; at != match; at = at.parent()) {
                    if (going.contains(at.id()) || at.name().empty())
                        return false;
                }
                const auto graph = m_editor.objectsKnowing(leaf.id());
                const bool refers = graph->mayRefer((leaf.shape().primary ? leaf.parent() : leaf).shape());
                if (graph->indexLink(leaf) || (refers && !graph->dependsOn(leaf)))
                    return false;
            }
            match = match.parent();
        }
        return true;
    }

    Editor& m_editor;
};

} // namespace

std::optional<StepFailure> runSteps(Editor& editor, std::span<const Step> steps, Progress* progress)
{
    StepRunner runner(editor);
    for (const std::size_t total = steps.size(); !steps.empty();) {
        if (isCancelled(progress))
            return StepFailure{StepFailure::Cause::Refused, cancelledError()};
        if (progress != nullptr)
            progress->report(total - steps.size(), total);
        if (std::optional<StepFailure> failure = runner.runNext(steps))
            return failure;
    }
    return std::nullopt;
}

} // namespace sw

#include "model/scenario/expectation.h"

#include "model/knowledge/knowledge.h"
#include "model/verbs/known_paths.h"
#include "model/verbs/target.h"
#include "serialization/path/matching.h"
#include "serialization/tree/stream.h"
#include "serialization/value/row_text.h"

#include <algorithm>

namespace sw {
namespace {

bool satisfies(std::partial_ordering order, Operator op)
{
    switch (op) {
    case Operator::Less:
        return std::is_lt(order);
    case Operator::LessOrEqual:
        return std::is_lteq(order);
    case Operator::Greater:
        return std::is_gt(order);
    case Operator::GreaterOrEqual:
        return std::is_gteq(order);
    default:
        return std::is_eq(order) == (op == Operator::Equal);
    }
}

Result<bool> compareNumbers(const Scalar& found, Role role, Operator op, std::string_view typed)
{
    const std::optional<Number> plain = typedNumber(found, role, typed);
    Result<Number> wanted = plain ? *plain : Number::evaluate(typed);
    SW_TRY(wanted);
    wanted = wanted->narrowedLike(found);
    const Result<Number> own = Number::parse(toText(found));
    SW_TRY(own);
    const bool sameText = own->text() == wanted->text(); // So that nan == nan.
    return satisfies(sameText ? std::partial_ordering::equivalent : own->compare(*wanted), op);
}

Result<bool> equalsTyped(const Node& leaf, const std::string& typed)
{
    if (leaf.kind() == Kind::Bool) {
        const Result<bool> wanted = asBool(typed);
        SW_TRY(wanted);
        return sameScalar(leaf.value(), *wanted);
    }
    if (leaf.role() == Role::ScriptValue && Number::parse(leaf.text()))
        SW_TRY(refuseComma(typed));
    const bool isPlainText = leaf.kind() == Kind::String && leaf.role() == Role::None;
    return isPlainText ? leaf.text() == typed : looselyEquals(leaf, typed);
}

Result<bool> compareTarget(const Target& target, Operator op, const std::string& typed);

Result<bool> compareRow(const Node& row, Operator op, const std::string& typed)
{
    const auto parts = parseRowText(row, typed);
    SW_TRY(parts);
    for (const auto& [member, text] : *parts) {
        const Result<bool> equal = compareTarget({row.tree().node(member)}, Operator::Equal, text);
        SW_TRY(equal);
        if (!*equal)
            return op == Operator::NotEqual;
    }
    return op == Operator::Equal;
}

bool containsTyped(const Target& target, const std::string& typed)
{
    if (!target.node.shape().isSequence())
        return target.text().find(typed) != std::string::npos;
    const ChildRange elements = target.node.children();
    return std::any_of(elements.begin(), elements.end(), [&typed](const Node& element) {
        const Node leaf = (element.role() == Role::MapEntry ? element.child(0U) : element).primaryLeaf();
        return leaf && looselyEquals(leaf, typed);
    });
}

Result<bool> compareTarget(const Target& target, Operator op, const std::string& typed)
{
    if (op == Operator::Contains)
        return containsTyped(target, typed);
    const bool isEquality = op == Operator::Equal || op == Operator::NotEqual;
    if (isEquality && isNumberRow(target.node))
        return compareRow(target.node, op, typed);
    if (const std::optional<Bytes> bytes =
            isEquality && target.node.shape().stream ? fromHex(typed) : std::nullopt) {
        const Result<Slice> stored = storedBytes(target.node);
        SW_TRY(stored);
        return sameBytes(stored->view, *bytes) == (op == Operator::Equal);
    }
    const Node leaf = target.node.primaryLeaf();
    if (!leaf)
        return Core::tr("this holds no single value; name one of its parts");
    if (const Scalar found = target.value(); !isEquality || toDouble(found))
        return compareNumbers(found, leaf.role(), op, typed);
    const Result<bool> equal = equalsTyped(leaf, typed);
    SW_TRY(equal);
    return *equal == (op == Operator::Equal);
}

StepFailure unmet(const Step& step, std::string path, std::string_view found)
{
    return {StepFailure::Cause::Expectation,
            {Core::tr("\"%1\" failed: found %2").arg(step.spelled()).arg(found), {}, std::move(path)}};
}

std::optional<StepFailure> testCount(const Step& step, std::size_t count)
{
    const Result<bool> holds =
        compareNumbers(std::uint64_t{count}, Role::None, step.op, step.text.value_or(""));
    if (!holds)
        return StepFailure{StepFailure::Cause::Refused, holds.error()};
    return *holds ? std::nullopt : std::optional(unmet(step, {}, std::to_string(count)));
}

/// Whether the comparison holds because the property is absent and its default unknown. Only `!=` can.
bool holdsForAbsent(const Node& root, const Step& step, const PathContext& context)
{
    return step.op == Operator::NotEqual && !structsLacking(root, step.path, context).empty();
}

/// An enum's entry may be given by its display name.
std::string comparedText(const Knowledge& knowledge, const Target& target, const Step& step)
{
    Node leaf = target.node;
    while (step.op == Operator::Contains && leaf.childCount() > 0)
        leaf = leaf.child(0U);
    const std::string typed = step.text.value_or("");
    return leaf.role() == Role::Enum ? knowledge.valueMeant(leaf, typed).value_or(typed) : typed;
}

std::optional<StepFailure> testAsItIs(Editor& editor, const Step& step)
{
    const Node root = editor.root();
    PathContext context = editor.pathContext();
    const bool mayMatchNothing =
        step.tries || step.counts || step.op == Operator::Absent || holdsForAbsent(root, step, context);
    context.suggests = !mayMatchNothing;
    const Result<std::vector<Target>> targets = selectTargets(root, step.path, context);
    if (step.counts)
        return testCount(step, targets ? targets->size() : 0);
    if (step.op == Operator::Absent)
        return targets ? std::optional(unmet(step, {}, targets->front().path())) : std::nullopt;
    if (!targets && mayMatchNothing)
        return std::nullopt;
    if (!targets)
        return StepFailure{StepFailure::Cause::NoMatch, targets.error()};
    if (step.op == Operator::Exists)
        return std::nullopt;
    for (const Target& target : *targets) {
        const Result<bool> holds =
            compareTarget(target, step.op, comparedText(editor.knowledge(), target, step));
        if (!holds)
            return StepFailure{StepFailure::Cause::Refused, {holds.error().message, {}, target.path()}};
        if (!*holds) {
            const bool isText =
                std::holds_alternative<std::string>(target.value()) || !target.node.primaryLeaf();
            const std::string label = editor.knowledge().labelOf(target.node);
            return unmet(step, target.path(),
                         !label.empty() ? label
                             : isText   ? quotedExcerpt(target.text())
                                        : target.text());
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<StepFailure> testExpectation(Editor& editor, const Step& step)
{
    const bool compares = !step.counts && step.op != Operator::Exists && step.op != Operator::Absent;
    if (!compares || !editor.base().schema() || !isLackingAlong(editor, step.path))
        return testAsItIs(editor, step);
    Editor withDefaults(withDefaultsAlong(editor, step.path));
    return testAsItIs(withDefaults, step);
}

std::vector<Verdict> checkExpectations(const Snapshot& snapshot, std::span<const Step> steps)
{
    std::vector<Verdict> verdicts;
    Editor reader(SnapshotPtr(SnapshotPtr(), &snapshot));
    for (const Step& step : steps) {
        if (step.verb != Verb::Expect)
            continue;
        verdicts.push_back({&step, std::nullopt});
        Step stored = step;
        stored.path = withStoredEntries(reader, step.path);
        if (std::optional<StepFailure> failure = testExpectation(reader, stored)) {
            failure->error.file = step.file;
            failure->error.line = step.line;
            verdicts.back().failure = std::move(failure->error);
        }
    }
    return verdicts;
}

} // namespace sw

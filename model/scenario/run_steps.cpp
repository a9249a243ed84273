#include "model/scenario/step.h"

#include "model/graph/object_graph.h"
#include "model/scenario/expectation.h"
#include "model/verbs/defaults.h"
#include "model/verbs/known_paths.h"
#include "model/verbs/target.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"
#include "serialization/path/object_lookup.h"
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
    if (step.verb == Verb::Set || step.verb == Verb::Put)
        return setTarget(editor, target, step);
    const std::uint32_t row = step.row.value_or(Editor::atEnd);
    switch (step.verb) {
    case Verb::Append:
        if (target.node.kind() == Kind::ByteArray && !verbs::isEmptyEnumArray(editor, target.node))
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

std::vector<NodeId> idsOfEach(const std::vector<Node>& nodes)
{
    std::vector<NodeId> ids;
    ids.reserve(nodes.size());
    for (const Node& node : nodes)
        ids.push_back(node.id());
    return ids;
}

/// The key, where a path ends in `[key=Gold]/value`.
std::optional<std::string> mapKeyAtEndOf(const Path& path)
{
    if (path.segments.size() < 2 || !equalsIgnoringCase(path.segments.back().text(), "value"))
        return std::nullopt;
    const PathSegment& entry = path.segments[path.segments.size() - 2];
    if (entry.kind != PathSegment::Kind::Selector || entry.index || entry.conditions.size() != 1)
        return std::nullopt;
    const PathSegment::Condition& key = entry.conditions.front();
    const bool isKey = !key.glob && key.names.size() == 1 && equalsIgnoringCase(key.names.front(), "key");
    return isKey ? std::optional(key.value) : std::nullopt;
}

/// Whether earlier removals leave the meaning of the path alone.
bool isFreeOfPositions(const Path& path)
{
    return std::all_of(path.segments.begin(), path.segments.end(), [&path](const PathSegment& segment) {
        const bool spansDepths = segment.kind == PathSegment::Kind::AnyDepth
            || (segment.searches() && &segment != &path.segments.front());
        return !segment.index && !spansDepths;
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
        Step step = steps.front();
        steps = steps.subspan(1);
        step.path = withStoredEntries(m_editor, std::move(step.path));
        if (step.verb == Verb::Expect) {
            const std::optional<StepFailure> failure = testExpectation(m_editor, step);
            return failure ? std::optional(failureOf(step, failure->cause, failure->error)) : std::nullopt;
        }
        if (const Status clear = checkPath(step); !clear)
            return refusalOf(step, clear);
        std::optional<Error> noMatch;
        const Status outcome = step.verb == Verb::Remove || step.verb == Verb::Delete
            ? edit(step, steps, noMatch)
            : m_editor.together([&] { return edit(step, steps, noMatch); });
        if (noMatch)
            return step.tries ? std::nullopt
                              : std::optional(failureOf(step, StepFailure::Cause::NoMatch, *noMatch));
        return refusalOf(step, outcome);
    }

    /// A later line may mend a reference that a removal left behind, so they are told of at the end.
    void warnOfLooseEnds()
    {
        std::vector<NodeId> unchanged;
        for (const auto& [id, text] : m_looseEnds) {
            if (m_editor.tree().contains(id) && m_editor.node(id).primaryLeaf().text() == text)
                unchanged.push_back(id);
        }
        warnOfDangling(m_editor, unchanged);
    }

private:
    Status edit(const Step& step, std::span<const Step>& following, std::optional<Error>& noMatch)
    {
        if (step.verb == Verb::Put) {
            SW_TRY(addWayAlong(m_editor, parentPathOf(step.path)));
            if (const std::vector<Node> lacking = placesLacking(step.path); !lacking.empty())
                return put(step, lacking);
        }
        Result<std::vector<Target>> targets = targetsOf(step);
        if (!targets && !step.tries) {
            const Stamp before = m_editor.tree().stamp();
            SW_TRY(addWhatIsLacking(step));
            if (m_editor.tree().stamp() != before)
                targets = targetsOf(step);
        }
        if (!targets) {
            noMatch = withAdviceOnAbsence(m_editor, step.path, targets.error());
            return *noMatch;
        }
        if (step.verb >= Verb::Insert)
            m_editor.noteObjectsUnchecked();
        if (step.verb == Verb::Remove || step.verb == Verb::Delete)
            return remove(step, *targets, following);
        return editTargets(*targets, step);
    }

    static Path parentPathOf(Path path)
    {
        if (!path.segments.empty())
            path.segments.pop_back();
        return path;
    }

    /// For a path that matches nothing.
    Status addWhatIsLacking(const Step& step)
    {
        if (step.verb == Verb::Add || step.verb == Verb::Append)
            return addWayAlong(m_editor, step.verb == Verb::Add ? parentPathOf(step.path) : step.path);
        // What `get` shows can be set. A path for many means those that are there.
        const bool isForOne = std::ranges::none_of(step.path.segments, [](const PathSegment& segment) {
            return segment.glob
                || (segment.kind > PathSegment::Kind::Selector && segment.kind != PathSegment::Kind::Object);
        });
        const bool hasDefault = step.verb == Verb::Set && isForOne && m_editor.base().schema()
            && selectTargets(*withDefaultsAlong(m_editor, step.path), step.path);
        return hasDefault ? addWayAlong(m_editor, step.path) : Status();
    }

    PathContext quietContext()
    {
        PathContext context = m_editor.pathContext();
        context.suggests = false;
        return context;
    }

    Status checkPath(const Step& step)
    {
        const std::vector<PathSegment>& segments = step.path.segments;
        if (step.verb == Verb::Add
            && (segments.empty() || segments.back().kind != PathSegment::Kind::Name || segments.back().glob))
            return Core::tr("the path must end in the name of the new property");
        return segments.empty() ? Status() : requireOneObject(segments.front());
    }

    /// Whoever names an object without a star means one object.
    Status requireOneObject(const PathSegment& segment)
    {
        if (segment.kind != PathSegment::Kind::Object || segment.glob
            || std::ranges::any_of(segment.outers, &NamePattern::glob))
            return {};
        const PathContext context = quietContext();
        const Result<std::vector<Node>> records = select(m_editor.root(), {{segment}}, context);
        if (!records || records->size() == 1)
            return {};
        const auto spelled = [&](const Node& record) {
            const std::optional<PathSegment> named = context.objects().segmentOf(record.id());
            return named ? named->text() : pathOf(record);
        };
        return Core::tr("%1 fits %2 objects, such as %3 and %4; name one of them, or use * to edit several")
            .arg(segment.text())
            .arg(records->size())
            .arg(spelled((*records)[0]))
            .arg(spelled((*records)[1]));
    }

    Result<std::vector<Target>> targetsOf(const Step& step)
    {
        Path path = step.path;
        if (step.verb == Verb::Add)
            path.segments.pop_back();
        return selectTargets(m_editor.root(), path, step.tries ? quietContext() : m_editor.pathContext());
    }

    /// The structs that lack the property which ends the path, or the maps that lack its entry.
    std::vector<Node> placesLacking(const Path& path)
    {
        const std::vector<PathSegment>& segments = path.segments;
        // `**/Gold` means the Gold that there is, and not one in every struct.
        if (segments.size() >= 2 && segments[segments.size() - 2].kind == PathSegment::Kind::AnyDepth)
            return {};
        std::vector<Node> lacking = structsLacking(m_editor.root(), path, quietContext());
        if (!lacking.empty() || !mapKeyAtEndOf(path))
            return lacking;
        Result<std::vector<Node>> maps =
            select(m_editor.root(), {{segments.begin(), segments.end() - 2}}, quietContext());
        if (!maps)
            return {};
        std::erase_if(*maps, [&](const Node& map) {
            return map.kind() != Kind::Map
                || !matchingChildren(map, segments[segments.size() - 2], &m_editor.index()).empty();
        });
        return std::move(*maps);
    }

    Status put(const Step& step, const std::vector<Node>& lacking)
    {
        if (const auto present = selectTargets(m_editor.root(), step.path, quietContext()))
            SW_TRY(editTargets(*present, step));
        if (lacking.front().kind() != Kind::Map)
            return verbs::addToEach(m_editor, idsOfEach(lacking), step.path.segments.back(), step.text,
                                    step.type);
        const auto fill = [&](NodeId entry) -> Status {
            const std::string key = mapKeyAtEndOf(step.path).value_or("");
            SW_TRY(verbs::set(m_editor, m_editor.node(entry).child(0U).id(), key));
            return setTarget(m_editor, {m_editor.node(entry).child(1U)}, step);
        };
        for (const Node& map : lacking)
            SW_TRY(m_editor.appendBlank(map.id(), fill));
        return {};
    }

    Status editTargets(const std::vector<Target>& targets, const Step& step)
    {
        if (step.verb != Verb::Set && step.verb != Verb::Put && targets.front().byte)
            return Error{Core::tr("a byte can only be read, set or removed"), {}, targets.front().path()};
        if (step.verb != Verb::Add) {
            for (const Target& target : targets)
                SW_TRY(editTarget(m_editor, target, step));
            return {};
        }
        std::vector<NodeId> parents;
        parents.reserve(targets.size());
        for (const Target& target : targets)
            parents.push_back(target.node.id());
        return verbs::addToEach(m_editor, parents, step.path.segments.back(), step.text, step.type);
    }

    /// Removing objects renumbers all that follow, so a run of removals shares one pass.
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
               && (joinRemoval(step, following.front(), going) || setAhead(following.front(), going)))
            following = following.subspan(1);
        const std::vector<NodeId> ids(going.begin(), going.end());
        if (step.verb == Verb::Delete)
            return m_editor.remove(ids);
        std::vector<NodeId> dangling;
        SW_TRY(verbs::remove(m_editor, ids, step.dangling, &dangling));
        for (const NodeId id : dangling)
            m_looseEnds.emplace_back(id, m_editor.node(id).primaryLeaf().text());
        return {};
    }

    bool joinRemoval(const Step& first, const Step& next, std::set<NodeId>& going)
    {
        if (next.verb != Verb::Remove || next.dangling != first.dangling || !isFreeOfPositions(next.path)
            || !checkPath(next))
            return false;
        const Result<std::vector<Node>> nodes = select(m_editor.root(), next.path, quietContext());
        if (!nodes) {
            // A selector may yet match a value that the removal changes.
            return next.tries && std::ranges::all_of(next.path.segments, [](const PathSegment& segment) {
                       return segment.conditions.empty();
                   });
        }
        // Whatever may fail runs by itself, so that the failure names its own line.
        const auto isSafe = [&](const Node& node) {
            for (Node at = node; at; at = at.parent()) {
                if (going.contains(at.id()))
                    return false;
            }
            return node.parent() && node.parent().shape().resizable && !node.shape().pinned
                && isChosenFirmly(node, next.path, going);
        };
        if (!std::all_of(nodes->begin(), nodes->end(), isSafe))
            return false;
        for (const Node& node : *nodes)
            going.insert(node.id());
        return true;
    }

    /// Runs a `set` before the removals that precede it, where neither can tell.
    bool setAhead(Step next, const std::set<NodeId>& going)
    {
        if (next.verb != Verb::Set || !isFreeOfPositions(next.path) || !checkPath(next))
            return false;
        next.path = withStoredEntries(m_editor, std::move(next.path));
        const Result<std::vector<Target>> targets = selectTargets(m_editor.root(), next.path, quietContext());
        const auto isUnaffected = [&](const Target& target) {
            return staysAsItIs(target.node, going) && isChosenFirmly(target.node, next.path, going);
        };
        return targets && std::ranges::all_of(*targets, isUnaffected)
            && m_editor.together([&] { return editTargets(*targets, next); });
    }

    /// Whether this is a plain number or flag of an object that outlasts the removal of `going`.
    bool staysAsItIs(const Node& leaf, const std::set<NodeId>& going)
    {
        if (leaf.kind() != Kind::Bool && leaf.kind() != Kind::Integer && leaf.kind() != Kind::Float)
            return false;
        for (Node at = leaf; at; at = at.parent()) {
            if (going.contains(at.id()))
                return false;
        }
        const auto graph = m_editor.objectsKnowing(leaf.id());
        const ObjectIndex holder = graph->objectHolding(leaf);
        for (ObjectIndex at = holder; at != noObject; at = graph->object(at).outer) {
            if (going.contains(graph->object(at).record))
                return false;
        }
        return holder != noObject && !graph->dependsOn(leaf) && !graph->indexLink(leaf);
    }

    /// Whether the values by which the selectors of `path` led to `match` outlast the removal of `going`.
    /// It may take them along, shift them, renumber an outer or clear a reference.
    bool isChosenFirmly(Node match, const Path& path, const std::set<NodeId>& going)
    {
        for (auto segment = path.segments.rbegin(); segment != path.segments.rend(); ++segment) {
            for (const PathSegment::Condition& condition : segment->conditions) {
                const Node leaf = conditionLeaf(match, condition.names);
                if (!leaf)
                    return false;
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
    std::vector<std::pair<NodeId, std::string>> m_looseEnds; ///< References, and what they said.
};

} // namespace

std::optional<StepFailure> runSteps(Editor& editor, std::span<const Step> steps, Progress* progress)
{
    StepRunner runner(editor);
    std::optional<StepFailure> failure;
    for (const std::size_t total = steps.size(); !steps.empty() && !failure;) {
        if (isCancelled(progress))
            return StepFailure{StepFailure::Cause::Refused, cancelledError()};
        if (progress != nullptr)
            progress->report(total - steps.size(), total);
        failure = runner.runNext(steps);
    }
    runner.warnOfLooseEnds();
    return failure;
}

} // namespace sw

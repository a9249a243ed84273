#include "model/diff/step_planner.h"

#include "model/diff/indexed_list.h"
#include "model/diff/transfer.h"
#include "serialization/path/identity.h"
#include "serialization/tree/ticks.h"

#include <algorithm>
#include <iterator>

namespace sw {
namespace {

/// Edits to objects come first, since they also do some of what follows. Values come last: by then
/// positions agree, so that an index link is a number like any other.
enum class Phase : std::uint8_t { Rename, RemoveObjects, Remove, Move, InsertObjects, Insert, Set, Rebuild };

bool hasSetVerbFor(const Node& from, const Node& to)
{
    return from.isLeaf() && from.kind() == to.kind() && from.kind() != Kind::Opaque && !from.shape().readOnly
        && (from.role() != Role::ScriptValue || from.shape().type == to.shape().type);
}

void giveValue(Step& step, const Node& leaf)
{
    const Scalar value = leaf.value();
    const auto* ticks = std::get_if<std::int64_t>(&value);
    const std::optional<std::string> date =
        ticks != nullptr && leaf.role() == Role::DateTime ? isoFromTicks(*ticks) : std::nullopt;
    step.text = date.value_or(toText(value));
    step.mayBeFormula = leaf.kind() == Kind::Bool || toDouble(value); // So that it is not quoted.
}

/// A plain value needs no literal. `step` has the path of `list`.
bool spellAsAddOrAppend(Step& step, const Node& list, const Node& added)
{
    const Shape& shape = added.shape();
    const bool isProperty =
        list.role() == Role::Properties && shape.arrayIndex == 0 && shape.attributes.empty();
    if (shape.kind > Kind::Guid || shape.pinned || shape.role == Role::ScriptValue
        || (!isProperty && !list.shape().isSequence()))
        return false;
    step.verb = isProperty ? Verb::Add : Verb::Append;
    giveValue(step, added);
    if (isProperty) {
        step.path.segments.push_back({PathSegment::Kind::Name, shape.name});
        step.type = shape.type;
    }
    return true;
}

bool isIdentityLeaf(const Node& leaf)
{
    for (Node at = leaf; at.parent(); at = at.parent()) {
        if (at.parent().shape().isSequence()) {
            const std::vector<Node> leaves = identityLeaves(at);
            return std::find(leaves.begin(), leaves.end(), leaf) != leaves.end();
        }
    }
    return false;
}

class StepPlanner {
public:
    StepPlanner(const Diff& diff, Attempts& attempts)
        : m_diff(diff)
        , m_attempts(attempts)
    {
    }

    std::vector<StepGroup> plan(Phase phase)
    {
        m_phase = phase;
        visit(m_diff.root());
        std::move(m_lastSteps.rbegin(), m_lastSteps.rend(), std::back_inserter(m_steps));
        for (Step& step : m_steps)
            m_groups.emplace_back().push_back(std::move(step));
        return std::move(m_groups);
    }

private:
    Node from(const Pairing& pairing) const { return m_diff.node(pairing, Side::Before); }
    Node to(const Pairing& pairing) const { return m_diff.node(pairing, Side::After); }
    const ObjectGraph& objects(Side side) const { return m_diff.snapshot(side)->objects(); }

    /// The number of earlier tries in this phase.
    int attempt(const Pairing& pairing)
    {
        const Side side = Diff::sideOf(pairing);
        return m_attempts[{side, pairing.id[side], static_cast<int>(m_phase)}]++;
    }

    Step stepAt(Verb verb, const Node& node)
    {
        return {.verb = verb, .path = pathFrom(m_speller.pathOf(node))};
    }

    static Path pathFrom(const std::string& spelled)
    {
        return spelled.empty() ? Path() : *Path::parse(spelled);
    }

    /// From the leaves up: an edit to a list moves only what lies in that list.
    void visit(const Pairing& pairing)
    {
        if (!pairing.differs() || !pairing.has(Side::Before) || !pairing.has(Side::After))
            return;
        if (isIndivisible(m_diff, pairing)) {
            if (m_phase == Phase::Set)
                set(pairing);
            else if (m_phase == Phase::Rebuild)
                rebuildAround(pairing);
            return;
        }
        for (const Pairing& child : pairing.children)
            visit(child);
        if (m_phase == Phase::Rename)
            renameIn(pairing);
        else if (m_phase == Phase::RemoveObjects || m_phase == Phase::Remove)
            removeFrom(pairing);
        else if (m_phase == Phase::Move && pairing.counts.moved != 0)
            moveIn(pairing);
        else if (m_phase == Phase::InsertObjects || m_phase == Phase::Insert)
            insertInto(pairing);
        else if (m_phase == Phase::Rebuild)
            rebuildIn(pairing);
    }

    void renameIn(const Pairing& parent)
    {
        for (auto child = parent.children.rbegin(); child != parent.children.rend(); ++child) {
            if (child->difference == Difference::Name && !child->ignored && attempt(*child) == 0) {
                m_steps.push_back(stepAt(Verb::Rename, from(*child)));
                m_steps.back().text = to(*child).name();
            }
        }
    }

    /// Whether `remove` may take this object with all its children.
    bool goesWithChildren(ObjectIndex object) const
    {
        const ObjectGraph& graph = objects(Side::Before);
        const Snapshot& save = *m_diff.snapshot(Side::Before);
        const auto goes = [&](ObjectIndex child) {
            const Diff::Found found = m_diff.find(Side::Before, save.node(graph.object(child).record));
            return !found.counterpart && !found.pairing->ignored && goesWithChildren(child);
        };
        return std::all_of(graph.children(object).begin(), graph.children(object).end(), goes);
    }

    bool goesWithItsOuter(ObjectIndex object) const
    {
        const ObjectGraph& graph = objects(Side::Before);
        const ObjectIndex outer = graph.object(object).outer;
        if (outer >= graph.savedCount())
            return false;
        const Diff::Found found =
            m_diff.find(Side::Before, m_diff.snapshot(Side::Before)->node(graph.object(outer).record));
        return found.own && !found.counterpart && !found.pairing->ignored;
    }

    void removeFrom(const Pairing& parent)
    {
        std::vector<Step> steps;
        for (const Pairing& child : parent.children) {
            if (child.difference != Difference::Removed || child.ignored)
                continue;
            const ObjectIndex object = objects(Side::Before).objectOfRecord(child.id.before);
            const bool isObject = object < objects(Side::Before).savedCount();
            if (m_phase == Phase::Remove) {
                if (const int tries = attempt(child); tries < 2)
                    steps.push_back(
                        stepAt(object != noObject || tries != 0 ? Verb::Delete : Verb::Remove, from(child)));
            } else if (isObject && !goesWithItsOuter(object) && goesWithChildren(object)
                       && attempt(child) == 0) {
                steps.push_back(stepAt(Verb::Remove, from(child)));
            }
        }
        const bool countsPlaces = std::any_of(steps.begin(), steps.end(), [](const Step& step) {
            return step.path.segments.back().index.has_value();
        });
        if (countsPlaces)
            std::reverse(steps.begin(), steps.end());
        m_steps.insert(m_steps.end(), steps.begin(), steps.end());
    }

    bool isIndexed(const Pairing& list) const
    {
        return IndexedList::of(objects(Side::Before), from(list))
            && IndexedList::of(objects(Side::After), to(list));
    }

    void moveIn(const Pairing& parent)
    {
        const std::string above = m_speller.pathOf(from(parent));
        Tree scratch = m_diff.snapshot(Side::Before)->tree();
        NodeId anchor = noNode;
        for (const Pairing& child : parent.children) {
            if (!child.has(Side::Before) || !child.has(Side::After) || (child.moved && child.ignored))
                continue;
            if (const int tries = child.moved ? attempt(child) : 2; tries < 2) {
                const Node moving = scratch.node(child.id.before);
                const std::uint32_t next = anchor == noNode ? 0 : scratch.node(anchor).row() + 1;
                Step step{.verb = Verb::Move, .path = pathFrom(above)};
                step.path.segments.push_back(segmentWhileMoving(from(child), moving));
                step.row = next > moving.row() ? next - 1 : next;
                step.asObject = tries == 0 && isIndexed(parent);
                scratch.move(moving.id(), *step.row);
                m_steps.push_back(std::move(step));
            }
            anchor = from(parent).child(child.row.before + child.span - 1).id();
        }
    }

    PathSegment segmentWhileMoving(const Node& original, const Node& moving)
    {
        PathSegment segment = pathFrom(m_speller.segmentOf(original)).segments.front();
        if (!segment.index)
            return segment;
        return pathFrom(PathSpeller().segmentOf(moving)).segments.front();
    }

    void insertInto(const Pairing& parent)
    {
        const Node list = from(parent);
        const bool orderMatters = m_diff.options().exactOrder || list.kind() == Kind::Array
            || (list.kind() == Kind::Struct && list.role() != Role::Properties);
        std::uint32_t passed = 0;
        std::uint32_t inserted = 0;
        for (const Pairing& child : parent.children) {
            if (child.has(Side::Before) && !child.moved)
                passed = std::max(passed, child.row.before + child.span);
            if (child.difference != Difference::Added || child.ignored)
                continue;
            const bool asObject = m_phase == Phase::InsertObjects;
            if (asObject && !isIndexed(parent))
                continue;
            const int tries = attempt(child);
            if (tries > (asObject ? 0 : 1))
                continue;
            const bool atEnd = !orderMatters || passed >= list.childCount();
            Step step = stepAt(Verb::Insert, list);
            if (tries != 0 || !atEnd || !spellAsAddOrAppend(step, list, to(child))) {
                step.literal = valueOf(to(child));
                step.asObject = asObject;
                step.row = atEnd ? std::nullopt : std::optional(passed + inserted);
            }
            ++inserted;
            m_steps.push_back(std::move(step));
        }
    }

    Step replacementOf(const Pairing& pairing)
    {
        Step step = stepAt(Verb::Replace, from(pairing));
        step.literal = valueOf(to(pairing));
        return step;
    }

    void set(const Pairing& pairing)
    {
        const Node node = from(pairing);
        const int tries = attempt(pairing) + (hasSetVerbFor(node, to(pairing)) ? 0 : 1);
        if (tries > 1 || node.shape().readOnly)
            return;
        Step step = tries == 0 ? stepAt(Verb::Set, node) : replacementOf(pairing);
        if (tries == 0)
            giveValue(step, to(pairing));
        (node.isLeaf() && isIdentityLeaf(node) ? m_lastSteps : m_steps).push_back(std::move(step));
    }

    void rebuildIn(const Pairing& parent)
    {
        for (const Pairing& child : parent.children) {
            if (child.ignored || child.difference == Difference::None || isIndivisible(m_diff, child))
                continue;
            rebuildAround(child.difference == Difference::Name ? child : parent);
        }
    }

    /// What no edit in place has changed is taken out, with the least that can be, and put in anew.
    void rebuildAround(const Pairing& stubborn)
    {
        const Pairing* unit = &stubborn;
        while (unit->parent != nullptr
               && (from(*unit).shape().pinned || !from(*unit->parent).shape().resizable))
            unit = unit->parent;
        if (unit->parent == nullptr) {
            // Only a root with a fixed set of members, such as a layout's, is worth spelling out whole.
            if (!from(*unit).shape().resizable && !isInHeader(stubborn) && attempt(*unit) == 0)
                m_steps.push_back(replacementOf(*unit));
            return;
        }
        if (attempt(*unit) != 0)
            return;
        Step insertion = stepAt(Verb::Insert, from(*unit->parent));
        insertion.row = unit->row.before;
        insertion.literal = valueOf(to(*unit));
        m_groups.push_back({stepAt(Verb::Delete, from(*unit)), std::move(insertion)});
    }

    bool isInHeader(const Pairing& pairing) const
    {
        return from(pairing).role() == Role::Header
            || (pairing.parent != nullptr && isInHeader(*pairing.parent));
    }

    const Diff& m_diff;
    Attempts& m_attempts;
    PathSpeller m_speller{PathStyle::ByIdentity};
    Phase m_phase = Phase::Rename;
    std::vector<StepGroup> m_groups;
    std::vector<Step> m_steps;
    std::vector<Step> m_lastSteps; ///< They change identities, and so go last, from the bottom up.
};

} // namespace

std::vector<StepGroup> planSteps(const Diff& diff, Attempts& attempts)
{
    StepPlanner planner(diff, attempts);
    for (const Phase phase : {Phase::Rename, Phase::RemoveObjects, Phase::Remove, Phase::Move,
                              Phase::InsertObjects, Phase::Insert, Phase::Set, Phase::Rebuild}) {
        if (std::vector<StepGroup> groups = planner.plan(phase); !groups.empty())
            return groups;
    }
    return {};
}

} // namespace sw

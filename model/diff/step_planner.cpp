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
    step.verb = isProperty ? Verb::Put : Verb::Append;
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

/// Each rename takes a pass over the save, so many new numbers are set field by field.
bool hasFewRenumbered(const Diff& diff)
{
    constexpr std::ptrdiff_t few = 20;
    return std::ranges::count(diff.changes(), Nuance::Renumbered, &Change::nuance) <= few;
}

class StepPlanner {
public:
    StepPlanner(const Diff& diff, const Snapshot& start, Attempts& attempts, RunTimeNumbers numbers)
        : m_diff(diff)
        , m_attempts(attempts)
        , m_speller(*diff.snapshot(Side::Before), numbers, {&start, diff.snapshot(Side::After).get()})
    {
    }

    std::vector<StepGroup> plan(Phase phase)
    {
        m_phase = phase;
        visit(m_diff.root());
        std::ranges::move(m_namingGroups, std::back_inserter(m_groups));
        std::move(m_lastGroups.rbegin(), m_lastGroups.rend(), std::back_inserter(m_groups));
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

    /// A group of one step. Edits to the fields and rows that names and outers come from cannot go by them.
    StepGroup stepAt(Verb verb, const Node& node)
    {
        const ObjectGraph& graph = objects(Side::Before);
        const bool isRaw = verb == Verb::Delete || verb == Verb::Replace;
        const bool upsetsNames =
            node.isLeaf() ? graph.dependsOn(node) : isRaw && graph.objectOfRecord(node.id()) != noObject;
        LastingPath lasting = upsetsNames ? m_speller.placeOf(node) : m_speller.pathTo(node);
        return {{{.verb = verb, .path = std::move(lasting.path)}}, std::move(lasting.guards)};
    }

    /// A record or a field that is written may give outers by their rows, which another save need not share.
    void guardIndexLinks(StepGroup& group, const Node& written)
    {
        const ObjectGraph& graph = objects(Side::After);
        const ObjectIndex holder = graph.objectHolding(written);
        if (holder == noObject)
            return;
        const Snapshot& after = *m_diff.snapshot(Side::After);
        const Node record = after.node(graph.object(holder).record);
        const auto guardLink = [&](const Node& leaf) {
            const ObjectIndex linked = graph.indexLink(leaf).value_or(noObject);
            if (linked == noObject)
                return;
            const Node target = after.node(graph.object(linked).record);
            const Node present = m_diff.counterpart(Side::After, target);
            const Node list = m_diff.counterpart(Side::After, target.parent());
            if (!list)
                return;
            std::ranges::move(present ? m_speller.guardsOfRow(present) : m_speller.guardsOfLength(list),
                              std::back_inserter(group.guards));
        };
        if (written != record)
            return guardLink(written);
        for (const Node& field : record.children())
            guardLink(field);
    }

    /// From the leaves up: an edit to a list moves only what lies in that list.
    void visit(const Pairing& pairing)
    {
        if (!pairing.differs() || !pairing.has(Side::Before) || !pairing.has(Side::After))
            return;
        if (isIndivisible(m_diff, pairing)) {
            if (m_phase == Phase::Rename && m_renamesRenumbered && pairing.nuance == Nuance::Renumbered)
                renumber(pairing);
            else if (m_phase == Phase::Set)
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

    /// A rename also does what followed the new number. Children go first, while their outers' names hold.
    void renumber(const Pairing& name)
    {
        const ObjectIndex object = objects(Side::Before).objectNamedBy(from(name));
        const ObjectIndex partner = objects(Side::After).objectNamedBy(to(name));
        if (object == noObject || partner == noObject || attempt(name) != 0)
            return;
        const NodeId record = objects(Side::Before).object(object).record;
        m_lastGroups.push_back(stepAt(Verb::Rename, m_diff.snapshot(Side::Before)->node(record)));
        m_lastGroups.back().steps.front().text = objects(Side::After).object(partner).name;
    }

    void renameIn(const Pairing& parent)
    {
        for (auto child = parent.children.rbegin(); child != parent.children.rend(); ++child) {
            if (child->difference == Difference::Name && !child->ignored && attempt(*child) == 0) {
                m_groups.push_back(stepAt(Verb::Rename, from(*child)));
                m_groups.back().steps.front().text = to(*child).name();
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
        std::vector<StepGroup> steps;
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
        const bool countsPlaces = std::any_of(steps.begin(), steps.end(), [](const StepGroup& group) {
            return group.steps.front().path.segments.back().index.has_value();
        });
        if (countsPlaces)
            std::reverse(steps.begin(), steps.end());
        std::ranges::move(steps, std::back_inserter(m_groups));
    }

    bool isIndexed(const Pairing& list) const
    {
        return IndexedList::of(objects(Side::Before), from(list))
            && IndexedList::of(objects(Side::After), to(list));
    }

    void moveIn(const Pairing& parent)
    {
        Tree scratch = m_diff.snapshot(Side::Before)->tree();
        NodeId anchor = noNode;
        for (const Pairing& child : parent.children) {
            if (!child.has(Side::Before) || !child.has(Side::After) || (child.moved && child.ignored))
                continue;
            if (const int tries = child.moved ? attempt(child) : 2; tries < 2) {
                const Node moving = scratch.node(child.id.before);
                const std::uint32_t next = anchor == noNode ? 0 : scratch.node(anchor).row() + 1;
                StepGroup group = moveOf(from(child), moving);
                Step& step = group.steps.front();
                step.row = next > moving.row() ? next - 1 : next;
                step.asObject = tries == 0 && isIndexed(parent);
                scratch.move(moving.id(), *step.row);
                m_groups.push_back(std::move(group));
            }
            anchor = from(parent).child(child.row.before + child.span - 1).id();
        }
    }

    /// `moving` is `original` after the moves so far, which have changed its position but not its identity.
    StepGroup moveOf(const Node& original, const Node& moving)
    {
        // Among the repeats of a name, the order is all that a move is about, and it loses no value.
        const bool isRepeat = m_speller.stepTo(original).kind == PathSegment::Kind::Name;
        LastingPath lasting = m_speller.placeOf(isRepeat ? original.parent() : original);
        if (isRepeat)
            lasting.path.segments.push_back(m_speller.stepTo(original));
        if (lasting.path.segments.back().index)
            lasting.path.segments.back() = PathSpeller().stepTo(moving);
        return {{{.verb = Verb::Move, .path = std::move(lasting.path)}}, std::move(lasting.guards)};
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
            StepGroup group = stepAt(Verb::Insert, list);
            guardIndexLinks(group, to(child));
            Step& step = group.steps.front();
            if (tries != 0 || !atEnd || !spellAsAddOrAppend(step, list, to(child))) {
                step.literal = valueOf(to(child));
                step.asObject = asObject;
                step.row = atEnd ? std::nullopt : std::optional(passed + inserted);
            }
            ++inserted;
            m_groups.push_back(std::move(group));
        }
    }

    StepGroup replacementOf(const Pairing& pairing)
    {
        StepGroup group = stepAt(Verb::Replace, from(pairing));
        group.steps.front().literal = valueOf(to(pairing));
        return group;
    }

    void set(const Pairing& pairing)
    {
        const Node node = from(pairing);
        const int tries = attempt(pairing) + (hasSetVerbFor(node, to(pairing)) ? 0 : 1);
        if (tries > 1 || node.shape().readOnly)
            return;
        StepGroup group = tries == 0 ? stepAt(Verb::Set, node) : replacementOf(pairing);
        if (tries == 0)
            giveValue(group.steps.front(), to(pairing));
        guardIndexLinks(group, to(pairing));
        if (node.isLeaf() && isIdentityLeaf(node))
            m_lastGroups.push_back(std::move(group));
        else if (node.isLeaf() && objects(Side::Before).dependsOn(node))
            m_namingGroups.push_back(std::move(group));
        else
            m_groups.push_back(std::move(group));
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
                m_groups.push_back(replacementOf(*unit));
            return;
        }
        if (attempt(*unit) != 0)
            return;
        StepGroup group = stepAt(Verb::Delete, from(*unit));
        guardIndexLinks(group, to(*unit));
        Step insertion{.verb = Verb::Insert, .path = group.steps.front().path};
        insertion.path.segments.pop_back();
        insertion.row = unit->row.before;
        insertion.literal = valueOf(to(*unit));
        group.steps.push_back(std::move(insertion));
        m_groups.push_back(std::move(group));
    }

    bool isInHeader(const Pairing& pairing) const
    {
        return from(pairing).role() == Role::Header
            || (pairing.parent != nullptr && isInHeader(*pairing.parent));
    }

    const Diff& m_diff;
    Attempts& m_attempts;
    LastingSpeller m_speller;
    bool m_renamesRenumbered = hasFewRenumbered(m_diff);
    Phase m_phase = Phase::Rename;
    std::vector<StepGroup> m_groups;
    std::vector<StepGroup>
        m_namingGroups; ///< They change outers or classes, and so follow all `@object` paths.
    std::vector<StepGroup> m_lastGroups; ///< They change identities, and so go last, from the bottom up.
};

} // namespace

std::vector<StepGroup> planSteps(const Diff& diff, const Snapshot& start, Attempts& attempts,
                                 RunTimeNumbers numbers)
{
    StepPlanner planner(diff, start, attempts, numbers);
    for (const Phase phase : {Phase::Rename, Phase::RemoveObjects, Phase::Remove, Phase::Move,
                              Phase::InsertObjects, Phase::Insert, Phase::Set, Phase::Rebuild}) {
        if (std::vector<StepGroup> groups = planner.plan(phase); !groups.empty())
            return groups;
    }
    return {};
}

} // namespace sw

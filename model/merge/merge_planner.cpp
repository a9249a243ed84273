#include "model/merge/merge_planner.h"

#include "model/diff/likeness.h"
#include "model/diff/transfer.h"
#include "model/merge/slots.h"

#include <algorithm>

namespace sw {
namespace {

/// Namesakes under different outers are different objects; what has no name goes by its content.
Token additionKey(const Snapshot& save, const Node& node)
{
    const Token key = matchKey(node);
    const bool mayRepeat = node.role() == Role::ScriptCall || node.kind() == Kind::Opaque
        || (node.name().empty() && node.role() == Role::ScriptObject);
    if (key == noKey || (mayRepeat && !node.shape().pinned))
        return mixTokens(key, contentToken(node));
    const ObjectIndex object = save.objects().objectOfRecord(node.id());
    return object == noObject ? key : mixTokens(key, tokenOfText(save.objects().object(object).objectPath));
}

std::string_view linkedPath(const ObjectGraph& graph, ObjectIndex object)
{
    return object == noObject ? std::string_view() : graph.object(object).objectPath;
}

/// The record of the saved object that `record` lies under, or a null node.
Node savedOuterOf(const Snapshot& save, const Node& record)
{
    const ObjectGraph& graph = save.objects();
    const ObjectIndex object = graph.objectOfRecord(record.id());
    const ObjectIndex outer = object == noObject ? noObject : graph.object(object).outer;
    return outer < graph.savedCount() ? save.node(graph.object(outer).record) : Node();
}

} // namespace

MergePlanner::MergePlanner(Merge& merge)
    : m_merge(merge)
    , m_ours(merge.ours())
    , m_theirs(merge.theirs())
    , m_base(*m_ours.snapshot(Side::Before))
    , m_ourSave(*m_ours.snapshot(Side::After))
    , m_theirSave(*m_theirs.snapshot(Side::After))
{
}

void MergePlanner::run()
{
    visit(m_theirs.root());
}

std::size_t MergePlanner::addConflict(Conflict::Kind kind, const Node& base, const Node& ours,
                                      const Node& theirs)
{
    const bool canKeepBoth = (kind == Conflict::Kind::BothAdded || kind == Conflict::Kind::BothChanged)
        && ours.parent() && ours.parent().shape().resizable && ours.parent().role() != Role::Optional
        && (ours.parent().kind() == Kind::Array || ours.role() == Role::ScriptObject);
    m_merge.m_conflicts.push_back({kind, base ? m_baseSpeller.pathOf(base) : m_theirSpeller.pathOf(theirs),
                                   base, ours, theirs, canKeepBoth});
    return m_merge.m_conflicts.size() - 1;
}

void MergePlanner::visit(const Pairing& theirs)
{
    if (!theirs.differs())
        return;
    if (!theirs.has(Side::After))
        return visitRemoved(theirs);
    if (!theirs.has(Side::Before)) {
        if (theirs.isChange())
            visitAdded(theirs);
        return forEachArrival(theirs, [this](const Pairing& arrival) { visit(arrival); });
    }

    const Node base = m_theirs.node(theirs, Side::Before);
    const Diff::Found ours = m_ours.find(Side::Before, base);
    if (!ours.counterpart) {
        if (ours.pairing->ignored && theirs.difference != Difference::None)
            m_merge.m_steps.push_back({Step::Kind::Add, theirs.id.after});
        else if (holdsRealChange(theirs))
            restore(base);
        return;
    }
    if (theirs.moved)
        visitMoved(theirs, ours);
    if (theirs.moved && theirs.counts.total() == 1)
        return;
    // What only followed on their side gives way to anything on ours.
    if (isIncidental(theirs) && ours.own && ours.pairing->difference != Difference::None)
        return;
    if (theirs.difference == Difference::Name)
        visitName(theirs, ours);
    const bool weReplacedIt =
        ours.own && ours.pairing->difference != Difference::Removals && isIndivisible(m_ours, *ours.pairing);
    if (weReplacedIt || isIndivisible(m_theirs, theirs)
        || (changedByUs(base) && holdsRealChange(theirs)
            && !isStillOneThing(m_ours, *ours.pairing, m_theirs, theirs)))
        return visitWhole(theirs, ours);
    for (const Pairing& child : theirs.children)
        visit(child);
}

bool MergePlanner::changedByUs(const Node& base) const
{
    const Diff::Found ours = m_ours.find(Side::Before, base);
    return ours.own && ours.counterpart && holdsRealChange(*ours.pairing);
}

bool MergePlanner::agree(const Node& ours, const Node& theirs) const
{
    const std::optional<ObjectIndex> ourLink =
        ours.isLeaf() ? m_ourSave.objects().indexLink(ours) : std::nullopt;
    const std::optional<ObjectIndex> theirLink =
        ourLink ? m_theirSave.objects().indexLink(theirs) : std::nullopt;
    if (theirLink)
        return linkedPath(m_ourSave.objects(), *ourLink) == linkedPath(m_theirSave.objects(), *theirLink);
    if (haveSameValues(ours, theirs, m_theirs.options().noise))
        return true;
    if (!IndexedList::of(m_ourSave.objects(), ours.parent()) || ours.childCount() != theirs.childCount())
        return false;
    const ChildRange fields = ours.children();
    return std::all_of(fields.begin(), fields.end(), [&](const Node& field) {
        const Node other = theirs.child(field.name());
        return other && agree(field, other);
    });
}

void MergePlanner::visitWhole(const Pairing& theirs, const Diff::Found& ours)
{
    const Node base = m_theirs.node(theirs, Side::Before);
    const Node their = m_theirs.node(theirs, Side::After);
    Step step{Step::Kind::Overwrite, their.id(), ours.counterpart.id()};
    if (changedByUs(base)) {
        if (agree(ours.counterpart, their))
            return;
        step.conflict = addConflict(Conflict::Kind::BothChanged, base, ours.counterpart, their);
    } else if (their.isLeaf() && m_theirSave.objects().indexLink(their)) {
        step.conflict = conflictOverRemovedOuter(their.parent());
    }
    m_merge.m_steps.push_back(step);
}

void MergePlanner::visitName(const Pairing& theirs, const Diff::Found& ours)
{
    const Node their = m_theirs.node(theirs, Side::After);
    if (ours.counterpart.name() == their.name())
        return;
    Step step{Step::Kind::Rename, their.id(), ours.counterpart.id()};
    if (ours.own && ours.pairing->difference == Difference::Name)
        step.conflict = addConflict(Conflict::Kind::BothRenamed, m_theirs.node(theirs, Side::Before),
                                    ours.counterpart, their);
    m_merge.m_steps.push_back(step);
}

void MergePlanner::visitMoved(const Pairing& theirs, const Diff::Found& ours)
{
    // The nearest sibling above it that all three saves have, as the base knows it.
    const auto anchorOf = [](const Diff& diff, const Diff& other, const Node& node) {
        for (std::uint32_t row = node.row(); row-- > 0;) {
            const Node base = diff.counterpart(Side::After, node.parent().child(row));
            if (base && other.counterpart(Side::Before, base))
                return base.id();
        }
        return noNode;
    };
    const Node their = m_theirs.node(theirs, Side::After);
    Step step{Step::Kind::Move, their.id(), ours.counterpart.id()};
    if (ours.own && ours.pairing->moved) {
        const bool inOneList = m_merge.oursFor(their.parent()) == ours.counterpart.parent();
        if (inOneList
            && (theirs.relocated
                || anchorOf(m_ours, m_theirs, ours.counterpart) == anchorOf(m_theirs, m_ours, their)))
            return;
        step.conflict = addConflict(Conflict::Kind::BothMoved, m_theirs.node(theirs, Side::Before),
                                    ours.counterpart, their);
    }
    m_merge.m_steps.push_back(step);
}

/// Whether we added to this object of ours, or changed or added any object under it.
bool MergePlanner::hasOurWorkBelow(ObjectIndex ours) const
{
    const ObjectGraph& graph = m_ourSave.objects();
    return std::any_of(graph.children(ours).begin(), graph.children(ours).end(), [&](ObjectIndex child) {
        const Node base = m_ours.counterpart(Side::After, m_ourSave.node(graph.object(child).record));
        return !base || changedByUs(base) || hasOurWorkBelow(child);
    });
}

/// An object goes or stays with its outer, so the topmost one that they removed has the one conflict.
std::optional<std::size_t> MergePlanner::conflictOverRemoval(const Node& base)
{
    if (const auto known = m_removals.find(base.id()); known != m_removals.end())
        return known->second;
    std::optional<std::size_t> conflict;
    const Node ours = m_ours.counterpart(Side::Before, base);
    const Node outer = savedOuterOf(m_base, base);
    if (outer && !m_theirs.counterpart(Side::Before, outer) && m_ours.counterpart(Side::Before, outer))
        conflict = conflictOverRemoval(outer);
    const ObjectIndex object = m_ourSave.objects().objectOfRecord(ours.id());
    if (!conflict
        && (changedByUs(base) || (object < m_ourSave.objects().savedCount() && hasOurWorkBelow(object))))
        conflict = addConflict(Conflict::Kind::TheirsRemoved, base, ours, {});
    return m_removals[base.id()] = conflict;
}

void MergePlanner::visitRemoved(const Pairing& theirs)
{
    const Node base = m_theirs.node(theirs, Side::Before);
    if (const Node ours = m_ours.counterpart(Side::Before, base))
        m_merge.m_steps.push_back(
            {Step::Kind::Remove, theirs.parent->id.after, ours.id(), conflictOverRemoval(base)});
}

/// Makes a conflict of something that we removed and they need. Their way brings it back: an object
/// with its outers, and with all that lies under the topmost of them.
std::size_t MergePlanner::restore(const Node& base)
{
    if (const auto known = m_restored.find(base.id()); known != m_restored.end())
        return known->second;
    Node top = base;
    while (!m_ours.counterpart(Side::Before, top.parent()))
        top = top.parent();
    const Node outer = savedOuterOf(m_base, top);
    if (top == base && outer && !m_ours.counterpart(Side::Before, outer)
        && m_theirs.counterpart(Side::Before, outer))
        top = outer;
    if (top != base) {
        const std::size_t conflict = restore(top);
        return m_restored[base.id()] = conflict;
    }

    const Node theirs = m_theirs.counterpart(Side::Before, base);
    const std::size_t conflict = addConflict(Conflict::Kind::OursRemoved, base, {}, theirs);
    m_merge.m_steps.push_back({Step::Kind::Add, theirs.id(), noNode, conflict});
    const ObjectGraph& graph = m_theirSave.objects();
    if (const ObjectIndex object = graph.objectOfRecord(theirs.id()); object < graph.savedCount()) {
        for (const ObjectIndex member : graph.withDescendants({&object, 1})) {
            const Node record = m_theirSave.node(graph.object(member).record);
            const Node known = m_theirs.counterpart(Side::After, record);
            if (member != object && known && !m_merge.oursFor(record) && m_merge.oursFor(record.parent()))
                m_merge.m_steps.push_back({Step::Kind::Add, record.id(), noNode, conflict});
        }
    }
    return m_restored[base.id()] = conflict;
}

std::optional<std::size_t> MergePlanner::conflictOverRemovedOuter(const Node& theirs)
{
    for (Node outer = savedOuterOf(m_theirSave, theirs); outer; outer = savedOuterOf(m_theirSave, outer)) {
        if (const Node base = m_theirs.counterpart(Side::After, outer))
            return m_ours.counterpart(Side::Before, base) ? std::nullopt : std::optional(restore(base));
    }
    return std::nullopt;
}

MergePlanner::Additions& MergePlanner::ourAdditionsTo(const Node& base)
{
    const auto [found, isNew] = m_additions.try_emplace(base.id());
    if (const Diff::Found ours = m_ours.find(Side::Before, base); isNew && ours.own) {
        for (const Pairing& child : ours.pairing->children) {
            const bool isRenamed = child.has(Side::Before) && child.has(Side::After) && child.differs()
                && matchKey(m_ours.node(child, Side::Before)) != matchKey(m_ours.node(child, Side::After));
            if ((child.difference == Difference::Added && !child.ignored) || isRenamed) {
                const Node added = m_ours.node(child, Side::After);
                found->second.emplace(additionKey(m_ourSave, added), added);
            }
        }
    }
    return found->second;
}

void MergePlanner::visitAdded(const Pairing& theirs)
{
    const Node their = m_theirs.node(theirs, Side::After);
    Additions& additions = ourAdditionsTo(m_theirs.node(*theirs.parent, Side::Before));
    const Token key = additionKey(m_theirSave, their);
    const auto twin = additions.lower_bound(key);
    // What lies under an object that both added in different ways goes the way of that object.
    std::optional<std::size_t> inherited;
    if (const auto outer = m_contested.find(savedOuterOf(m_theirSave, their).id());
        outer != m_contested.end())
        inherited = m_contested[their.id()] = std::size_t{outer->second};
    if (twin == additions.end() || twin->first != key) {
        m_merge.m_steps.push_back(
            {Step::Kind::Add, their.id(), noNode, inherited ? inherited : conflictOverRemovedOuter(their)});
        return;
    }
    const Node ours = twin->second;
    additions.erase(twin);
    m_merge.m_addedByBoth[their.id()] = ours.id();
    if (!agree(ours, their)) {
        m_contested[their.id()] =
            inherited ? *inherited : addConflict(Conflict::Kind::BothAdded, {}, ours, their);
        m_merge.m_steps.push_back({Step::Kind::Overwrite, their.id(), ours.id(), m_contested[their.id()]});
    }
}

} // namespace sw

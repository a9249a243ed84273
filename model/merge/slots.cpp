#include "model/merge/slots.h"

#include "model/diff/likeness.h"
#include "model/graph/object_graph.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"
#include "serialization/value/row_text.h"

#include <algorithm>
#include <unordered_map>

namespace sw {
namespace {

bool isPairedRowByRow(const Pairing& list, std::uint32_t baseCount)
{
    return std::all_of(list.children.begin(), list.children.end(), [baseCount](const Pairing& child) {
        return child.row.before == child.row.after
            || (child.row.before == noRow && child.row.after >= baseCount);
    });
}

/// One side's version of an array, read as slots.
class SideOfList {
public:
    SideOfList(const Diff& diff, const Pairing& list)
        : m_pairing(list)
        , m_base(diff.node(list, Side::Before))
        , m_side(diff.node(list, Side::After))
    {
        for (std::uint32_t row = 0; row < std::min(m_base.childCount(), m_side.childCount()); ++row)
            m_changed.push_back(!haveSameValues(m_base.child(row), m_side.child(row), diff.options().noise));
    }

    /// It has as many slots, or more at the end where an insertion would not explain it better.
    bool hasTheSlots() const
    {
        if (m_side.childCount() <= m_base.childCount() || m_base.childCount() == 0)
            return m_side.childCount() == m_base.childCount();
        const auto isTouched = [](const Pairing& child) {
            return child.has(Side::Before) && child.differs();
        };
        return std::count(m_changed.begin(), m_changed.end(), true)
            <= std::count_if(m_pairing.children.begin(), m_pairing.children.end(), isTouched)
            || (!m_base.child(0U).isLeaf() && hasRepeats(m_base));
    }

    bool sharesASlotWith(const SideOfList& other) const
    {
        for (std::size_t row = 0; row < m_changed.size(); ++row) {
            if (m_changed[row] && other.m_changed[row])
                return true;
        }
        return false;
    }

    /// Whether elements that can be told apart went to other rows, as in a queue or a ranking.
    bool hasShifted() const
    {
        if (hasRepeats(m_base) || hasRepeats(m_side))
            return false;
        const auto rows = rowsByKey(m_base);
        const ChildRange elements = m_side.children();
        return std::any_of(elements.begin(), elements.end(), [&rows](const Node& element) {
            const auto found = rows.find(keyOf(element));
            return found != rows.end() && found->second != element.row();
        });
    }

private:
    static Token keyOf(const Node& element)
    {
        const Token key = matchKey(element, true);
        return key != noKey ? key : contentToken(element);
    }

    static std::unordered_map<Token, std::uint32_t> rowsByKey(const Node& list)
    {
        std::unordered_map<Token, std::uint32_t> rows;
        for (std::uint32_t row = 0; row < list.childCount(); ++row)
            rows.emplace(keyOf(list.child(row)), row);
        return rows;
    }

    static bool hasRepeats(const Node& list) { return rowsByKey(list).size() != list.childCount(); }

    const Pairing& m_pairing;
    Node m_base, m_side;
    std::vector<bool> m_changed; ///< For each slot that both have.
};

void collectSlots(const Diff& ours, const Diff& theirs, const Pairing& their, std::vector<NodeId>& lists)
{
    if (!their.differs() || their.children.empty() || !their.has(Side::Before))
        return;
    const Node base = theirs.node(their, Side::Before);
    const Diff::Found our = ours.find(Side::Before, base);
    if (!our.own || !our.counterpart || !our.pairing->differs())
        return;
    if (base.kind() == Kind::Array && our.counterpart.kind() == Kind::Array
        && !(isPairedRowByRow(their, base.childCount()) && isPairedRowByRow(*our.pairing, base.childCount()))
        && !theirs.snapshot(Side::Before)->objects().isRecordList(base.id())) {
        const SideOfList ourList(ours, *our.pairing);
        const SideOfList theirList(theirs, their);
        if (ourList.hasTheSlots() && theirList.hasTheSlots()
            && !(ourList.sharesASlotWith(theirList) && (ourList.hasShifted() || theirList.hasShifted())))
            return lists.push_back(base.id());
    }
    for (const Pairing& child : their.children)
        collectSlots(ours, theirs, child, lists);
}

bool isAboutItsKind(const Node& member, const Node& element)
{
    for (Node at = member; at != element; at = at.parent()) {
        const std::string label = lowerCased(at.shape().label());
        if (label.find("item") != std::string::npos || label.ends_with("class") || label == "rowname")
            return at == member || member.kind() == Kind::String;
    }
    return false;
}

/// Whether `member` tells what the element is, and not how much of it there is or in what state.
bool saysWhatItIs(const Node& member, const Node& element, bool hasIdentity)
{
    if (member.shape().isSequence())
        return false;
    if (!member.isLeaf()) {
        const ChildRange parts = member.children();
        return std::any_of(parts.begin(), parts.end(),
                           [&](const Node& part) { return saysWhatItIs(part, element, hasIdentity); });
    }
    if (hasIdentity)
        return member.kind() == Kind::String && isAboutItsKind(member, element);
    return member.kind() == Kind::String || member.kind() == Kind::Guid
        || (member.kind() == Kind::Integer && member.row() == 0 && isAboutItsKind(member, element));
}

/// Nested lists are passed over: their elements are things of their own.
bool changesWhatItIs(const Diff& diff, const Pairing& pairing, const Pairing& element, bool hasIdentity)
{
    if (!pairing.differs() || isIncidental(pairing))
        return false;
    const Side side = Diff::sideOf(pairing);
    const Node member = diff.node(pairing, side);
    if (pairing.difference != Difference::None)
        return saysWhatItIs(member, diff.node(element, side), hasIdentity);
    return !member.shape().isSequence()
        && std::any_of(pairing.children.begin(), pairing.children.end(), [&](const Pairing& child) {
               return changesWhatItIs(diff, child, element, hasIdentity);
           });
}

/// Whether both gave one value, outside any nested list, different contents.
bool clashes(const Diff& ours, const Diff& theirs, const Pairing& their)
{
    const Node base = theirs.node(their, Side::Before);
    if (!base || !their.differs() || isIncidental(their) || base.shape().isSequence())
        return false;
    if (their.difference == Difference::None)
        return std::any_of(their.children.begin(), their.children.end(),
                           [&](const Pairing& child) { return clashes(ours, theirs, child); });
    const Diff::Found our = ours.find(Side::Before, base);
    const Node other = theirs.node(their, Side::After);
    return our.own && holdsRealChange(*our.pairing)
        && (our.counterpart && other ? !haveSameValues(our.counterpart, other) : our.counterpart || other);
}

bool holdsObjects(const ObjectGraph& graph, const Node& node)
{
    if (graph.isRecordList(node.id()) || graph.objectOfRecord(node.id()) != noObject)
        return true;
    const ChildRange members = node.children();
    return node.kind() == Kind::Struct
        && std::any_of(members.begin(), members.end(),
                       [&](const Node& member) { return holdsObjects(graph, member); });
}

bool keepsItsClass(const Diff& diff, const Pairing& record)
{
    const auto classOf = [&](Side side) {
        const ObjectGraph& graph = diff.snapshot(side)->objects();
        const ObjectIndex object = graph.objectOfRecord(record.id[side]);
        return object == noObject ? std::string_view() : graph.object(object).className;
    };
    return equalsIgnoringCase(classOf(Side::Before), classOf(Side::After));
}

} // namespace

std::vector<NodeId> misalignedSlots(const Diff& ours, const Diff& theirs)
{
    std::vector<NodeId> lists;
    collectSlots(ours, theirs, theirs.root(), lists);
    std::sort(lists.begin(), lists.end());
    return lists;
}

bool isIncidental(const Pairing& pairing)
{
    return pairing.difference != Difference::None && pairing.nuance != Nuance::None
        && pairing.nuance != Nuance::OnlyType;
}

bool holdsRealChange(const Pairing& pairing)
{
    if (!pairing.differs())
        return false;
    return (pairing.difference != Difference::None && !isIncidental(pairing))
        || std::any_of(pairing.children.begin(), pairing.children.end(), [](const Pairing& child) {
               return (child.moved && child.isChange()) || holdsRealChange(child);
           });
}

bool isStillOneThing(const Diff& ours, const Pairing& ourElement, const Diff& theirs,
                     const Pairing& theirElement)
{
    const Node base = ours.node(ourElement, Side::Before);
    const ObjectGraph& graph = ours.snapshot(Side::Before)->objects();
    if (graph.objectOfRecord(base.id()) != noObject)
        return keepsItsClass(ours, ourElement) && keepsItsClass(theirs, theirElement);
    // The numbers of a rotation, and the parts of a reference, mean something only together.
    if (base.role() == Role::Quaternion || base.role() == Role::Reference)
        return false;
    if (isNumberRow(base))
        return !clashes(ours, theirs, theirElement);
    if (!base.parent() || !base.parent().shape().isSequence() || holdsObjects(graph, base))
        return true;
    const Token key = matchKey(base, true);
    const auto keepsItsKey = [key](const Diff& diff, const Pairing& element) {
        const Node after = diff.node(element, Side::After);
        const std::vector<Node> leaves = identityLeaves(after);
        return key == matchKey(after, true)
            || (!leaves.empty() && std::none_of(leaves.begin(), leaves.end(), [&diff](const Node& leaf) {
                   return holdsRealChange(*diff.find(Side::After, leaf).pairing);
               }));
    };
    return keepsItsKey(ours, ourElement) && keepsItsKey(theirs, theirElement)
        && !changesWhatItIs(ours, ourElement, ourElement, key != noKey)
        && !changesWhatItIs(theirs, theirElement, theirElement, key != noKey)
        && (key != noKey || !clashes(ours, theirs, theirElement));
}

} // namespace sw

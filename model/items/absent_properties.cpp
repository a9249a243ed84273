#include "model/items/absent_properties.h"

#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/verbs/defaults.h"

namespace sw {
namespace {

constexpr std::uint32_t mostChildrenLookedInto = 300;
constexpr int deepestStandIn = 3;

bool takesProperties(const Node& node)
{
    return node && node.kind() == Kind::Struct && node.shape().resizable && node.shape().branch
        && node.role() != Role::Transform;
}

/// An empty struct has no row to open until its absent members are known.
std::vector<NodeId> listsAmong(const Tree& tree, std::span<const NodeId> branches)
{
    std::vector<NodeId> lists;
    for (const NodeId id : branches) {
        if (!tree.contains(id))
            continue;
        const Node branch = tree.node(id);
        if (takesProperties(branch))
            lists.push_back(id);
        for (std::uint32_t row = 0; row < std::min(branch.childCount(), mostChildrenLookedInto); ++row) {
            if (const Node child = branch.child(row); child.childCount() == 0 && takesProperties(child))
                lists.push_back(child.id());
        }
    }
    return lists;
}

bool haveSameMembers(const Node& a, const Node& b)
{
    if (a.editStamp() == b.editStamp())
        return true;
    bool same = a.childCount() == b.childCount();
    for (std::uint32_t row = 0; same && row < a.childCount(); ++row)
        same = a.child(row).id() == b.child(row).id() && a.child(row).name() == b.child(row).name();
    return same;
}

} // namespace

QString AbsentProperty::label() const
{
    const QString text = singleLine(blueprintLabel(name));
    return isIndexed ? text + QStringLiteral("[%1]").arg(arrayIndex) : text;
}

AbsentFinder::AbsentFinder(const Snapshot& snapshot)
    : m_base(snapshot.with(snapshot.tree(), snapshot.sharedObjects()))
    , m_scratch(snapshot.tree())
    , m_knowledge(*m_base, m_scratch, graphsOf(*m_base), &m_progress)
{
}

bool AbsentFinder::suits(const Snapshot& snapshot, std::span<const NodeId> branches) const
{
    // Another graph may give an object another class.
    if (snapshot.schema() != m_base->schema() || snapshot.sharedObjects() != m_base->sharedObjects())
        return false;
    return std::ranges::all_of(branches,
                               [&](NodeId id) {
                                   return !snapshot.tree().contains(id)
                                       || (m_base->tree().contains(id)
                                           && haveSameMembers(snapshot.node(id), m_base->node(id)));
                               })
        && listsAmong(snapshot.tree(), branches) == listsAmong(m_base->tree(), branches);
}

AbsentLists AbsentFinder::find(std::span<const NodeId> branches)
{
    const std::scoped_lock lock(m_mutex);
    AbsentLists found;
    for (const NodeId list : listsAmong(m_base->tree(), branches))
        collect(m_scratch.node(list), found, 0);
    const SnapshotPtr scratch = m_base->with(m_scratch, m_base->sharedObjects());
    for (auto& entry : found) {
        for (AbsentProperty& property : entry.second)
            property.scratch = scratch;
    }
    return found;
}

void AbsentFinder::collect(const Node& list, AbsentLists& found, int depth)
{
    if (!m_made.contains(list.id()))
        m_made[list.id()] = makeStandIns(list);
    const std::vector<AbsentProperty>& made = m_made[list.id()];
    if (!made.empty())
        found[list.id()] = made;
    // A struct's default leaves out the members whose own defaults are unknown.
    for (const AbsentProperty& property : made) {
        if (const Node standIn = m_scratch.node(property.standIn);
            depth < deepestStandIn && takesProperties(standIn))
            collect(standIn, found, depth + 1);
    }
}

std::vector<AbsentProperty> AbsentFinder::makeStandIns(const Node& list)
{
    const std::vector<KnownProperty> absent = m_knowledge.absentFrom(list);
    std::vector<std::uint32_t> rows(absent.size());
    std::ranges::transform(absent, rows.begin(),
                           [&](const auto& known) { return m_knowledge.rowFor(list, known); });
    std::vector<AbsentProperty> made;
    for (std::size_t at = 0; at < absent.size(); ++at) {
        const KnownProperty& known = absent[at];
        const std::uint32_t end = list.childCount();
        const Result<SegmentPtr> child =
            list.shape().branch->makeChild(list, end, m_knowledge.newValue(list, known));
        if (child)
            made.push_back({known.name, known.arrayIndex, known.type, known.isIndexed,
                            known.defaultValue.has_value(), rows[at],
                            m_scratch.insert(list.id(), end, *child)});
    }
    return made;
}

AbsentLists findAbsent(const Snapshot& snapshot, std::span<const NodeId> lists)
{
    return AbsentFinder(snapshot).find(lists);
}

AbsentRoute::AbsentRoute(const Snapshot& save, const Node& standIn)
{
    Node node = standIn;
    for (; node.parent() && !save.node(node.id()); node = node.parent()) {
        const Shape& shape = node.shape();
        Value value = valueOf(node);
        // The members that a struct leaves out keep their defaults, known or not.
        if ((node != standIn || formOf(node) == ValueForm::None) && node.kind() == Kind::Struct
            && shape.resizable)
            value.children.clear();
        KnownProperty property{shape.name, shape.arrayIndex, shape.hasIndex(), shape.type};
        property.defaultValue = std::move(value);
        m_steps.insert(m_steps.begin(), {std::move(property), node.row()});
    }
    m_list = node.id();
}

Node AbsentRoute::follow(const Node& parent, const Step& step)
{
    if (step.property.name.empty())
        return step.row < parent.childCount() ? parent.child(step.row) : Node();
    for (const Node& child : parent.children()) {
        const Shape& shape = child.shape();
        if (shape.name == step.property.name && shape.arrayIndex == step.property.arrayIndex
            && shape.hasIndex() == step.property.isIndexed)
            return child;
    }
    return {};
}

Node AbsentRoute::followIn(const Tree& tree) const
{
    Node node = tree.contains(m_list) ? tree.node(m_list) : Node();
    for (const Step& step : m_steps)
        node = node ? follow(node, step) : Node();
    return node;
}

Result<NodeId> AbsentRoute::add(Editor& editor, bool isTypedNext) const
{
    SW_TRY(editor.existing(m_list));
    Result<NodeId> at = m_list;
    for (const Step& step : m_steps) {
        const Node parent = editor.node(*at);
        if (const Node present = follow(parent, step))
            at = present.id();
        else if (editor.traits().hasFreeMembers)
            at = verbs::putAbsent(editor, parent.id(), step.property);
        else
            at = verbs::insertMember(editor, parent, step.property, *step.property.defaultValue,
                                     !isTypedNext || &step != &m_steps.back());
        SW_TRY(at);
    }
    return at;
}

} // namespace sw

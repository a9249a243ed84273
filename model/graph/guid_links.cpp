#include "model/graph/guid_links.h"

#include "serialization/path/identity.h"

#include <algorithm>

namespace sw {
namespace {

bool isNullGuid(std::string_view guid)
{
    return guid.find_first_not_of('0') == std::string_view::npos;
}

/// The innermost record, entry or element that holds a leaf.
NodeId thingHolding(const Node& leaf, const ObjectGraph& graph)
{
    Node at = leaf.parent();
    while (at.parent() && !at.parent().shape().isSequence() && graph.objectOfRecord(at.id()) == noObject)
        at = at.parent();
    return at.id();
}

std::vector<Node> guidsAt(const Tree& tree, const std::vector<Path>& paths)
{
    std::vector<Node> guids;
    for (const Path& path : paths) {
        const Result<std::vector<Node>> matches = select(tree.root(), path);
        for (const Node& match : matches ? *matches : std::vector<Node>())
            forEachGuid(match, [&guids](const Node& leaf) { guids.push_back(leaf); });
    }
    return guids;
}

} // namespace

void forEachGuid(const Node& root, const std::function<void(const Node&)>& visit)
{
    walk(root, [&visit](const Node& node) {
        const Shape& shape = node.shape();
        if (shape.kind == Kind::Guid)
            visit(node);
        return shape.role != Role::Header
            && (!shape.isPacked() || (shape.element != nullptr && shape.element->kind == Kind::Guid));
    });
}

GuidLinks::GuidLinks(const Tree& tree, const ObjectGraph& graph, const RecordIndex& index,
                     std::span<const LinkRule> rules)
    : m_hasRules(!rules.empty())
{
    forEachGuid(tree.root(), [&](const Node& leaf) { claimByShape(leaf, graph, index); });
    for (const LinkRule& rule : rules)
        obey(tree, graph, rule);
}

bool GuidLinks::forget(std::span<const Node> leaves)
{
    if (m_hasRules)
        return false;
    std::vector<std::string> disowned;
    for (const Node& leaf : leaves) {
        const auto claimed = m_identifying.extract(leaf.id());
        const auto owner = claimed ? m_owners.find(leaf.text()) : m_owners.end();
        if (owner == m_owners.end())
            continue;
        m_targets.extract(claimed.mapped());
        if (--owner->second.claimCount == 0)
            m_owners.erase(owner);
        else if (owner->second.holder == noNode || owner->second.holder == claimed.mapped())
            disowned.push_back(leaf.text());
    }
    return std::ranges::none_of(disowned,
                                [this](const std::string& guid) { return m_owners.contains(guid); });
}

void GuidLinks::learn(std::span<const Node> leaves, const ObjectGraph& graph, const RecordIndex& index)
{
    for (const Node& leaf : leaves)
        claimByShape(leaf, graph, index);
}

void GuidLinks::claimByShape(const Node& leaf, const ObjectGraph& graph, const RecordIndex& index)
{
    const Node parent = leaf.parent();
    if (!parent || parent.kind() != Kind::Struct)
        return;
    const std::optional<Claim> byLabel =
        m_claims.get(leaf.shape(), [](const Shape& shape) -> std::optional<Claim> {
            if (namesOneInstance(shape))
                return Claim::InstanceId;
            return objectNamingOf(plainWordOf(shape)) == Naming::Id ? std::optional(Claim::ElementId)
                                                                    : std::nullopt;
        });
    if (const ObjectIndex object = graph.objectHolding(leaf); index.isSaved(object)) {
        const FoundRecord& record = index.records()[object];
        const bool isOwnField =
            parent.id() == record.fields.body || parent.id() == graph.object(object).properties;
        if (leaf.id() == record.fields[RecordField::Name])
            return claim(m_owners, leaf, record.node, Claim::ObjectName);
        if (byLabel && isOwnField)
            return claim(m_owners, leaf, record.node, Claim::ObjectId);
    }
    const Node above = parent.parent();
    if (parent.role() == Role::MapEntry && leaf.row() == 0)
        claim(m_owners, leaf, parent.id(), Claim::Key);
    else if (above && above.role() == Role::MapEntry && parent.row() == 0
             && (byLabel || parent.childCount() == 1))
        claim(m_owners, leaf, above.id(), Claim::Key);
    else if (above && above.kind() == Kind::Array && byLabel)
        claim(m_owners, leaf, parent.id(), *byLabel);
}

void GuidLinks::claim(Owners& owners, const Node& leaf, NodeId holder, Claim claim)
{
    m_identifying.emplace(leaf.id(), holder);
    std::string guid = leaf.text();
    if (isNullGuid(guid))
        return;
    m_targets.insert(holder);
    const auto [found, isNew] = owners.try_emplace(std::move(guid), Owner{holder, leaf.id(), claim});
    Owner& owner = found->second;
    ++owner.claimCount;
    if (claim > owner.claim)
        owner = {holder, leaf.id(), claim, owner.claimCount};
    else if (claim == owner.claim && holder != owner.holder)
        owner.holder = noNode;
}

void GuidLinks::obey(const Tree& tree, const ObjectGraph& graph, const LinkRule& rule)
{
    Owners& owners = rule.from.empty() ? m_owners : m_ownersByRule.emplace_back();
    for (const Node& leaf : guidsAt(tree, rule.to)) {
        claim(owners, leaf, thingHolding(leaf, graph), Claim::Stated);
        m_stated.insert(leaf.id());
    }
    for (const Node& leaf : guidsAt(tree, rule.from))
        m_ruleOfLink.emplace(leaf.id(), m_ownersByRule.size() - 1);
}

NodeId GuidLinks::targetOf(const Node& leaf) const
{
    if (leaf.kind() != Kind::Guid)
        return noNode;
    const auto rule = m_ruleOfLink.find(leaf.id());
    const Owners& owners = rule == m_ruleOfLink.end() ? m_owners : m_ownersByRule[rule->second];
    const auto found = owners.find(leaf.text());
    if (found == owners.end() || found->second.leaf == leaf.id())
        return noNode;
    // What states its own GUID twice, as a key and as a field, does not refer to itself.
    for (Node at = leaf; at && identifies(leaf.id()); at = at.parent()) {
        if (at.id() == found->second.holder)
            return noNode;
    }
    return found->second.holder;
}

/// A key or a plain id of an element may name a kind of thing, such as an asset, and then must stay.
bool GuidLinks::mustBeUnique(const Node& leaf) const
{
    const auto found = m_owners.find(leaf.text());
    const bool isOwner =
        found != m_owners.end() && found->second.leaf == leaf.id() && found->second.holder != noNode;
    return (m_stated.contains(leaf.id()) && !isNullGuid(leaf.text()))
        || (isOwner && found->second.claim != Claim::Key && found->second.claim != Claim::ElementId);
}

} // namespace sw

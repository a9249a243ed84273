#include "model/diff/object_hints.h"

#include "model/diff/likeness.h"
#include "model/document/snapshot_paths.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"

namespace sw {
namespace {

NodeId onlyMatchIn(const Snapshot& snapshot, const Path& path)
{
    const Result<std::vector<Node>> matches = select(snapshot, path);
    return matches && matches->size() == 1 ? matches->front().id() : noNode;
}

/// The reference that a leaf is, or is a part of; otherwise null.
Node referenceAround(const Node& leaf)
{
    if (PathReferences::mayRefer(leaf.shape()))
        return leaf;
    const Node parent = leaf.parent();
    return parent && PathReferences::mayRefer(parent.shape()) ? parent : Node();
}

} // namespace

std::vector<GivenPair> givenPairsIn(const BySide<SnapshotPtr>& snapshots, const NoiseRules& rules)
{
    std::vector<GivenPair> given;
    for (const PairingRule& rule : rules.pairings) {
        for (const Side side : bothSides) {
            GivenPair each{{}, rule.same};
            each.record[side] = onlyMatchIn(*snapshots[side], rule.first);
            each.record[opposite(side)] = onlyMatchIn(*snapshots[opposite(side)], rule.second);
            if (each.record.before != noNode && each.record.after != noNode) {
                given.push_back(each);
                break;
            }
        }
    }
    return given;
}

ObjectHints::ObjectHints(const ObjectPairs& pairs, std::span<const GivenPair> given)
    : m_pairs(pairs)
{
    for (const GivenPair& each : given) {
        for (Node at = pairs.save(Side::Before).tree().node(each.record.before).parent(); at;
             at = at.parent())
            m_aboveGiven.insert(at.id());
    }
}

ObjectIndex ObjectHints::listedAt(Side side, const Node& node) const
{
    const ObjectClues& save = m_pairs.save(side);
    const ObjectIndex object = node.isLeaf() ? noObject : save.graph().objectOfRecord(node.id());
    return object < save.graph().savedCount() && save.isListed(object) ? object : noObject;
}

Token ObjectHints::keyOf(Side side, const Node& child, bool inSequence) const
{
    if (const ObjectIndex object = listedAt(side, child); object != noObject) {
        const bool isKnown =
            m_pairs.partnerOf(side, object) != noObject || m_pairs.save(side).hasEngineName(object);
        return isKnown ? m_pairs.identityOf(side, object) : matchKey(child, inSequence);
    }
    if (side == Side::Before || !inSequence || !m_pairs.anyPathChanged())
        return matchKey(child, inSequence);
    const std::string key = identityKey(child, [&](const Node& leaf) {
        return referenceAround(leaf) ? m_pairs.pathOnOtherSide(side, leaf.text(), leaf) : leaf.text();
    });
    return key.empty() ? noKey : tokenOfText(key);
}

bool ObjectHints::mayPair(const Node& before, const Node& after) const
{
    const BySide<ObjectIndex> objects{listedAt(Side::Before, before), listedAt(Side::After, after)};
    for (const Side side : bothSides) {
        if (const ObjectIndex partner = m_pairs.partnerOf(side, objects[side]); partner != noObject)
            return partner == objects[opposite(side)];
    }
    if (objects.before == noObject || objects.after == noObject)
        return true;
    const bool goByName = m_pairs.save(Side::Before).hasEngineName(objects.before)
        && m_pairs.save(Side::After).hasEngineName(objects.after);
    return !m_pairs.areKeptApart(objects)
        && (!goByName
            || m_pairs.identityOf(Side::Before, objects.before)
                == m_pairs.identityOf(Side::After, objects.after));
}

bool ObjectHints::maySkip(const Node& before, const Node& after) const
{
    return !m_aboveGiven.contains(before.id()) && mayPair(before, after);
}

Nuance ObjectHints::nuanceOf(const BySide<Node>& leaves) const
{
    if (leaves.before.kind() != Kind::String || m_pairs.save(Side::Before).index() == nullptr
        || m_pairs.save(Side::After).index() == nullptr)
        return Nuance::None;
    const ObjectGraph& graph = m_pairs.save(Side::Before).graph();
    if (graph.dependsOn(leaves.before)) {
        const BySide<ObjectIndex> objects{graph.objectHolding(leaves.before),
                                          m_pairs.save(Side::After).graph().objectHolding(leaves.after)};
        const bool arePartners =
            objects.after != noObject && m_pairs.partnerOf(Side::Before, objects.before) == objects.after;
        return arePartners ? nuanceOfField(leaves, objects) : Nuance::None;
    }
    return leadToPartners({referenceAround(leaves.before), referenceAround(leaves.after)}) ? Nuance::Followed
                                                                                           : Nuance::None;
}

/// Several fields may spell one new name, outer or level. One of them is the change, and the others follow.
Nuance ObjectHints::nuanceOfField(const BySide<Node>& leaves, BySide<ObjectIndex> objects) const
{
    const ObjectClues& before = m_pairs.save(Side::Before);
    const ObjectClues& after = m_pairs.save(Side::After);
    const auto is = [&](RecordField field) {
        return before.index()->fieldOf(objects.before, field) == leaves.before.id();
    };
    const auto differs = [&](RecordField field) {
        return before.tree().node(before.index()->fieldOf(objects.before, field)).text()
            != after.tree().node(after.index()->fieldOf(objects.after, field)).text();
    };
    const ObjectIndex outer = after.savedOuter(objects.after);
    const bool keptOuter = outer != noObject
        && m_pairs.partnerOf(Side::After, outer) == before.savedOuter(objects.before)
        && before.savedOuter(objects.before) != noObject;
    const bool wentAlong = keptOuter || before.list(objects.before) != after.list(objects.after);
    bool followed = false;
    if (before.graph().objectNamedBy(leaves.before) != noObject) {
        if (before.graph().object(objects.before).name != after.graph().object(objects.after).name)
            return m_pairs.isRenumbered(Side::Before, objects.before) ? Nuance::Renumbered : Nuance::None;
        followed = wentAlong || differs(RecordField::Level) || differs(RecordField::OuterPath);
    } else if (is(RecordField::Level)) {
        followed = wentAlong;
    } else if (is(RecordField::OuterPath) || is(RecordField::OuterName)) {
        followed = keptOuter;
    }
    return followed ? Nuance::Followed : Nuance::None;
}

/// Whether they lead to or under one object, whose path or level has changed.
bool ObjectHints::leadToPartners(const BySide<Node>& references) const
{
    BySide<ObjectIndex> objects;
    BySide<std::string> below;
    for (const Side side : bothSides) {
        if (!references[side])
            return false;
        const auto [object, length] =
            PathReferences(*m_pairs.save(side).index()).innermostOn(references[side]);
        if (object == noObject)
            return false;
        objects[side] = object;
        below[side] = references[side].primaryLeaf().text().substr(length);
    }
    return m_pairs.partnerOf(Side::Before, objects.before) == objects.after
        && equalsIgnoringCase(below.before, below.after)
        && (m_pairs.changedLevel(Side::Before, objects.before)
            || m_pairs.save(Side::Before).graph().object(objects.before).objectPath
                != m_pairs.save(Side::After).graph().object(objects.after).objectPath);
}

} // namespace sw

#include "model/graph/record_reader.h"

#include "model/graph/object_path.h"

#include <algorithm>

namespace sw {

RecordReader::RecordReader(const SaveInfo& info, const Profiles& profiles)
    : m_profiles(profiles.all())
{
    std::erase_if(m_profiles, [&info](const auto& profile) { return !profile->appliesTo(info); });
}

RecordReader::RecordReader(const RecordReader& other, const NewPlaces& places)
    : m_profiles(other.m_profiles)
    , m_index(other.m_index, places)
{
    const std::lock_guard lock(other.m_guidsMutex);
    m_byGuid = other.m_byGuid;
}

std::vector<SavedObject> RecordReader::collect(const Tree& tree)
{
    return m_index.collect(tree, m_profiles);
}

const GuidLinks& RecordReader::guidLinks() const
{
    const std::lock_guard lock(m_guidsMutex);
    if (!m_byGuid) {
        std::vector<LinkRule> rules;
        for (const auto& profile : m_profiles)
            rules.insert(rules.end(), profile->links.begin(), profile->links.end());
        m_byGuid = std::make_shared<GuidLinks>(graph().tree(), graph(), m_index, rules);
    }
    return *m_byGuid;
}

ObjectIndex RecordReader::targetOf(const Node& reference) const
{
    return reference.kind() == Kind::Guid ? graph().objectOfRecord(guidLinks().targetOf(reference))
                                          : m_byPath.targetOf(reference);
}

const RecordList* RecordReader::recordList(NodeId list) const
{
    const RecordList* known = m_index.listAt(list);
    return known != nullptr && known->node == list ? known : nullptr;
}

bool RecordReader::dependsOn(const Node& leaf) const
{
    if (leaf.kind() == Kind::Guid && guidLinks().identifies(leaf.id()))
        return true;
    const ObjectIndex holder = graph().objectHolding(leaf);
    if (holder == noObject) // A level's name may stand beside its lists.
        return leaf.shape().identifies;
    return !m_index.isSaved(holder) || m_index.isFieldOf(holder, leaf.id())
        || (isNamedByGuid(graph().object(holder)) && holdsNickname(leaf.shape()));
}

bool RecordReader::holdsName(const Node& leaf, ObjectIndex object) const
{
    const NodeId id = leaf.id();
    return m_index.isSaved(object)
        && (id == m_index.fieldOf(object, RecordField::Name)
            || id == m_index.fieldOf(object, RecordField::Path) || id == m_index.records()[object].fields.key)
        && object_path::endsInName(leaf.text(), graph().object(object).name);
}

std::optional<ObjectIndex> RecordReader::indexLink(const Node& leaf) const
{
    if (leaf.kind() != Kind::Integer)
        return std::nullopt;
    const ObjectIndex holder = graph().objectHolding(leaf);
    if (!m_index.isSaved(holder) || m_index.ties()[holder].outerBy != OuterBy::Index
        || m_index.fieldOf(holder, RecordField::OuterIndex) != leaf.id())
        return std::nullopt;
    return graph().objectOfRecord(m_index.ties()[holder].indexed);
}

std::vector<NodeId> RecordReader::placingLeaves(ObjectIndex object) const
{
    std::vector<NodeId> leaves;
    for (const RecordField field : {RecordField::Path, RecordField::OuterPath, RecordField::OuterName}) {
        if (m_index.isSaved(object) && m_index.fieldOf(object, field) != noNode)
            leaves.push_back(m_index.fieldOf(object, field));
    }
    return leaves;
}

bool RecordReader::needs(const Node& reference, const ObjectSet& objects) const
{
    const ObjectIndex innermost = m_byPath.innermostOn(reference).first;
    return innermost != noObject && objects[innermost];
}

bool RecordReader::maintains(const Node& reference) const
{
    const ObjectIndex target = targetOf(reference);
    if (target == noObject)
        return false;
    const Tree& tree = reference.tree();
    const std::vector<Node> entries = m_index.parallelEntries(tree, target);
    return std::find(entries.begin(), entries.end(), reference) != entries.end()
        || m_index.childListOf(tree, graph().object(target).outer) == reference.parent();
}

Node RecordReader::childListEntry(const Tree& tree, ObjectIndex object) const
{
    if (const Node list = m_index.childListOf(tree, graph().object(object).outer)) {
        for (const Node& entry : list.children()) {
            if (targetOf(entry) == object)
                return entry;
        }
    }
    return {};
}

const GuidLinks* guidLinksOf(const ObjectGraph& graph)
{
    const auto* reader = dynamic_cast<const RecordReader*>(&graph.reader());
    return reader == nullptr ? nullptr : &reader->guidLinks();
}

const RecordIndex* recordIndexOf(const ObjectGraph& graph)
{
    const auto* reader = dynamic_cast<const RecordReader*>(&graph.reader());
    return reader == nullptr ? nullptr : &reader->index();
}

} // namespace sw

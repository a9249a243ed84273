#include "model/objects/record_scheme.h"

#include "model/graph/object_path.h"

namespace sw {

bool RecordScheme::dependsOn(const Node& leaf) const
{
    const ObjectIndex holder = graph().objectHolding(leaf);
    if (holder == noObject || !isSaved(holder))
        return holder != noObject;
    const RecordFields& fields = m_records[holder].fields;
    for (std::size_t field = 0; field < recordFieldCount; ++field) {
        if (fields[static_cast<RecordField>(field)] == leaf.id())
            return true;
    }
    return fields.key == leaf.id() || fields.unusedName == leaf.id()
        || (isNamedByGuid(graph().object(holder)) && holdsNickname(leaf.shape()));
}

bool RecordScheme::holdsName(const Node& leaf, ObjectIndex object) const
{
    const NodeId id = leaf.id();
    return isSaved(object)
        && (id == fieldOf(object, RecordField::Name) || id == fieldOf(object, RecordField::Path)
            || id == m_records[object].fields.key)
        && object_path::endsInName(leaf.text(), graph().object(object).name);
}

const RecordList* RecordScheme::recordList(NodeId list) const
{
    const auto known = m_listsByNode.find(list);
    return known != m_listsByNode.end() && m_lists[known->second].node == list ? &m_lists[known->second]
                                                                               : nullptr;
}

std::optional<ObjectIndex> RecordScheme::indexLink(const Node& leaf) const
{
    if (leaf.kind() != Kind::Integer)
        return std::nullopt;
    const ObjectIndex holder = graph().objectHolding(leaf);
    if (!isSaved(holder) || m_ties[holder].outerBy != OuterBy::Index
        || fieldOf(holder, RecordField::OuterIndex) != leaf.id())
        return std::nullopt;
    return graph().objectOfRecord(m_ties[holder].indexed);
}

std::vector<NodeId> RecordScheme::placingLeaves(ObjectIndex object) const
{
    std::vector<NodeId> leaves;
    for (const RecordField field : {RecordField::Path, RecordField::OuterPath, RecordField::OuterName}) {
        if (isSaved(object) && fieldOf(object, field) != noNode)
            leaves.push_back(fieldOf(object, field));
    }
    return leaves;
}

std::unique_ptr<Scheme> makeRecordScheme(const SaveInfo& info, const Profiles& profiles)
{
    std::vector<std::shared_ptr<const Profile>> applying = profiles.all();
    std::erase_if(applying, [&info](const auto& profile) { return !profile->appliesTo(info); });
    return std::make_unique<RecordScheme>(std::move(applying));
}

} // namespace sw

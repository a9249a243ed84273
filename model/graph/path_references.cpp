#include "model/graph/path_references.h"

namespace sw {

bool PathReferences::isOwnPath(const Node& leaf, ObjectIndex target) const
{
    return m_index.fieldOf(target, RecordField::Path) == leaf.id()
        || m_index.records()[target].fields.key == leaf.id();
}

ObjectIndex PathReferences::targetOf(const Node& reference) const
{
    if (!mayRefer(reference.shape()) && !(reference.shape().primary && mayRefer(reference.parent().shape())))
        return noObject;
    const ReferenceText text(reference);
    const ObjectIndex target = m_index.paths().find(text.path(), reference);
    return target == noObject || isOwnPath(text.leaf(), target) ? noObject : target;
}

std::pair<ObjectIndex, std::size_t> PathReferences::innermostOn(const Node& reference) const
{
    const ReferenceText text(reference);
    const auto found = m_index.paths().innermostOn(text.path(), reference);
    return {found.first == noObject || isOwnPath(text.leaf(), found.first) ? noObject : found.first,
            found.second};
}

} // namespace sw

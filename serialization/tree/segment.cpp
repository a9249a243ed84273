#include "serialization/tree/segment.h"

#include <algorithm>

namespace sw {

const Shape& Segment::addShape(Shape shape, const Byte* data)
{
    shape.id = static_cast<std::uint32_t>(m_shapes.size());
    const Shape& added = m_shapes.emplace_back(std::move(shape));
    m_shapeById.push_back({&added, data});
    return added;
}

// The ids below a packed node: its children first, then each child's descendants in the same order.
NodeRecord Segment::childRecord(NodeId parentId, const NodeRecord& parent, std::uint32_t row) const
{
    if (parent.firstChild < firstPackedId)
        return stored(parent.firstChild + row);
    const Shape& outer = shape(parent);
    const Shape& inner = outer.element != nullptr ? *outer.element : *outer.members[row];
    std::uint32_t begin = parent.body;
    NodeId firstChild = parent.firstChild + parent.childCount;
    if (outer.element != nullptr) {
        begin += row * inner.packedSize;
        firstChild += row * inner.packedDescendants;
    } else {
        for (std::uint32_t earlier = 0; earlier < row; ++earlier) {
            begin += outer.members[earlier]->packedSize;
            firstChild += outer.members[earlier]->packedDescendants;
        }
    }
    const std::uint32_t end = begin + inner.packedSize;
    return {begin,    begin,    end,        end,
            inner.id, parentId, firstChild, static_cast<std::uint32_t>(inner.members.size())};
}

NodeRecord Segment::computed(NodeId id) const
{
    const auto after =
        std::upper_bound(m_packedOwners.begin(), m_packedOwners.end(), id,
                         [this](NodeId wanted, NodeId owner) { return wanted < stored(owner).firstChild; });
    NodeId parentId = *(after - 1);
    NodeRecord parent = stored(parentId);
    while (id - parent.firstChild >= parent.childCount) {
        const Shape& outer = shape(parent);
        std::uint32_t rest = id - parent.firstChild - parent.childCount;
        std::uint32_t row = 0;
        if (outer.element != nullptr) {
            row = rest / outer.element->packedDescendants;
        } else {
            while (rest >= outer.members[row]->packedDescendants)
                rest -= outer.members[row++]->packedDescendants;
        }
        const NodeId childId = parent.firstChild + row;
        parent = childRecord(parentId, parent, row);
        parentId = childId;
    }
    return childRecord(parentId, parent, id - parent.firstChild);
}

} // namespace sw

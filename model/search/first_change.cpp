#include "model/search/first_change.h"

#include <algorithm>

namespace sw {
namespace {

/// Users see these as one value.
bool isSeenWhole(const Node& node)
{
    const Role role = node.role();
    return node.primaryLeaf() || role == Role::Vector || role == Role::Rotator || role == Role::Quaternion
        || role == Role::Color || role == Role::Transform;
}

NodeId firstChangeWithin(const Node& before, const Node& after)
{
    if (isSeenWhole(after) || after.childCount() == 0)
        return after.id();
    const std::uint32_t common = std::min(before.childCount(), after.childCount());
    std::optional<std::uint32_t> edited;
    for (std::uint32_t row = 0; row < common; ++row) {
        const Node then = before.child(row);
        const Node now = after.child(row);
        if (then.id() != now.id())
            return now.id();
        if (!edited && then.editStamp() != now.editStamp())
            edited = row;
    }
    if (before.childCount() != after.childCount())
        return after.child(std::min(common, after.childCount() - 1)).id();
    return edited ? firstChangeWithin(before.child(*edited), after.child(*edited)) : after.id();
}

} // namespace

NodeId firstChange(const Snapshot& before, const Snapshot& after, NodeId near)
{
    for (const NodeId top : {near, after.root().id()}) {
        if (before.tree().contains(top) && after.tree().contains(top)
            && before.node(top).editStamp() != after.node(top).editStamp())
            return firstChangeWithin(before.node(top), after.node(top));
    }
    return noNode;
}

} // namespace sw

#include "model/document/snapshot_paths.h"

#include "model/graph/subclass_lookup.h"

namespace sw {

ObjectSource objectsOf(const Snapshot& snapshot)
{
    return withSubclasses([&snapshot]() -> const NameIndex& { return snapshot.objects().names(); },
                          snapshot.schema().get());
}

Result<std::vector<Node>> select(const Snapshot& snapshot, const Path& path, ChildIndex* index)
{
    return select(snapshot.root(), path, {objectsOf(snapshot), index});
}

Result<Node> selectOne(const Snapshot& snapshot, const Path& path, ChildIndex* index)
{
    return selectOne(snapshot.root(), path, {objectsOf(snapshot), index});
}

bool covers(const Snapshot& snapshot, const Path& pattern, const Node& node, ChildIndex* index)
{
    return covers(pattern, node, {objectsOf(snapshot), index});
}

std::string identityPathOf(const Snapshot& snapshot, const Node& node)
{
    return PathSpeller(PathStyle::ByIdentity, objectsOf(snapshot)).pathOf(node);
}

} // namespace sw

#pragma once

#include "model/document/snapshot.h"
#include "serialization/path/path.h"

/// The functions of serialization/path/path.h for an open save, where `@object` and `@class` work too.
/// They build the snapshot's object graph only when a path needs it.
namespace sw {

/// Valid for as long as the snapshot lives.
ObjectSource objectsOf(const Snapshot& snapshot);

Result<std::vector<Node>> select(const Snapshot& snapshot, const Path& path, ChildIndex* index = nullptr);
Result<Node> selectOne(const Snapshot& snapshot, const Path& path, ChildIndex* index = nullptr);
bool covers(const Snapshot& snapshot, const Path& pattern, const Node& node, ChildIndex* index = nullptr);

/// The path that users are shown and copy.
std::string identityPathOf(const Snapshot& snapshot, const Node& node);

} // namespace sw

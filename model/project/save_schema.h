#pragma once

#include "model/document/snapshot.h"
#include "serialization/schema/binding.h"

/// Between a save and a schema. The snapshot must outlive what these return.
namespace sw {

/// Gives a graph that knows this node; for a null node, that of the tree as it is. The source keeps it alive.
using GraphSource = std::function<std::shared_ptr<const ObjectGraph>(const Node&)>;
GraphSource graphsOf(const Snapshot& snapshot);

/// The save's own class for its root, and a record's for the node that holds its properties. The object graph
/// is built when the first record is asked about.
schema::ClassOfNode classesOf(const Snapshot& snapshot);
/// The same for a later state of its tree.
schema::ClassOfNode classesOf(const Snapshot& snapshot, GraphSource graphs);

/// With the snapshot's schema; nothing if it has none.
std::optional<schema::Binder> binderFor(const Snapshot& snapshot);

/// What this save teaches about its game. `name` is the file that the facts will cite.
schema::Facts learnFromSave(const Snapshot& snapshot, const std::string& name);

} // namespace sw

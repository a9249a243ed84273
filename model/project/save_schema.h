#pragma once

#include "model/document/snapshot.h"
#include "serialization/schema/binding.h"

/// Between a save and a schema. The snapshot must outlive what these return.
namespace sw {

/// The save's own class for its root, and a record's for the node that holds its properties. The object graph
/// is built when the first record is asked about.
schema::ClassOfNode classesOf(const Snapshot& snapshot);

/// With the snapshot's schema; nothing if it has none.
std::optional<schema::Binder> binderFor(const Snapshot& snapshot);

/// What this save teaches about its game. `name` is the file that the facts will cite.
schema::Facts learnFromSave(const Snapshot& snapshot, const std::string& name);

} // namespace sw

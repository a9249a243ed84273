#pragma once

#include "model/document/snapshot.h"
#include "model/graph/object_graph.h"

#include <QString>

namespace sw {

/// Its name, or a stand-in where it has none or only a GUID.
QString objectLabel(const SavedObject& object);
/// The same, but one that has no name is told by what it holds: `Lucas Jones`, `(GemItem)`.
/// The members that the user chose for its class follow a name.
QString objectTitle(const Snapshot& snapshot, ObjectIndex object);

/// The struct whose members title an object; a null node where it has none.
Node titledPartOf(const Snapshot& snapshot, const SavedObject& object);
/// What the user's choice of members is kept under.
QString titleTypeOf(const SavedObject& object);

} // namespace sw

#pragma once

#include "model/document/snapshot.h"

namespace sw::fuzz {

/// Does to a save what users do, at a node that the save's own bytes pick: addresses it, exports and imports
/// it, edits it, compares and saves. An edit may be refused; a null `save` is passed over.
void useSave(const SnapshotPtr& save);

} // namespace sw::fuzz

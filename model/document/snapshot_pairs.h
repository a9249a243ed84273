#pragma once

#include "model/document/snapshot.h"
#include "model/graph/object_pairs.h"

namespace sw {

/// Valid for as long as both snapshots live. It builds their object graphs, so call it in a job.
ObjectPairs pairObjects(const Snapshot& before, const Snapshot& after, std::span<const GivenPair> given = {});

} // namespace sw

#include "model/document/snapshot_pairs.h"

#include "serialization/archive/parallel.h"

namespace sw {

ObjectPairs pairObjects(const Snapshot& before, const Snapshot& after, std::span<const GivenPair> given)
{
    parallelFor(2, [&](std::size_t which) { (which == 0 ? before : after).objects(); });
    return ObjectPairs({{before.tree(), before.objects()}, {after.tree(), after.objects()}}, given);
}

} // namespace sw

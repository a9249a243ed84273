#include "model/diff/known_defaults.h"

#include "model/diff/report.h"
#include "model/verbs/defaults.h"

namespace sw {
namespace {

void gatherLoneProperties(Pairing& pairing, Side side, const Snapshot& save, std::vector<Pairing*>& found)
{
    if (pairing.ignored || !pairing.has(side))
        return;
    if (!pairing.has(opposite(side)) && defaultsWhenAbsent(save.node(pairing.id[side])))
        found.push_back(&pairing);
    if (pairing.has(opposite(side))) {
        for (Pairing& child : pairing.children)
            gatherLoneProperties(child, side, save, found);
    }
}

} // namespace

BySide<SnapshotPtr> weighDefaults(Pairing& root, const BySide<SnapshotPtr>& snapshots)
{
    BySide<SnapshotPtr> atDefaults;
    for (const Side side : bothSides) {
        const SnapshotPtr& own = snapshots[side];
        const auto& schema = own->schema() ? own->schema() : snapshots[opposite(side)]->schema();
        std::vector<Pairing*> lone;
        if (schema)
            gatherLoneProperties(root, side, *own, lone);
        if (lone.empty())
            continue;
        Editor scratch(own->schema() ? own : own->withSchema(schema));
        scratch.setForced(true);
        for (Pairing* pairing : lone) {
            const NodeId id = pairing->id[side];
            const KnownProperty known = scratch.knowledge().about(scratch.node(id));
            pairing->ignored = known.isAtDefault == true;
            pairing->knowsDefault =
                !pairing->ignored && known.defaultValue && verbs::setToDefault(scratch, id).ok();
        }
        atDefaults[side] = scratch.finish();
    }
    return atDefaults;
}

} // namespace sw

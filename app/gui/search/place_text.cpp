#include "app/gui/search/place_text.h"

#include "model/items/node_text.h"
#include "model/objects/object_graph.h"

namespace sw {

QString placeText(const Snapshot& snapshot, const Node& node)
{
    constexpr int mostOuters = 4;
    const ObjectGraph& graph = snapshot.objects();
    ObjectIndex holder = graph.objectHolding(node);
    const SavedObject object = holder == noObject ? SavedObject() : graph.object(holder);

    QStringList parts;
    for (Node at = node; at.parent() && at.id() != object.record; at = at.parent()) {
        const bool saysNothing = at.shape().primary || at.parent().role() == Role::MapEntry
            || (at.id() == object.properties && at != node);
        if (!saysNothing)
            parts.prepend(displayName(at).simplified());
    }
    for (int named = 0; holder != noObject && named < mostOuters;
         ++named, holder = graph.object(holder).outer) {
        const SavedObject& outer = graph.object(holder);
        if (named > 0 && outer.kind == ObjectKind::External)
            break;
        parts.prepend(singleLine(outer.name.empty() ? outer.className : outer.name));
    }
    return parts.isEmpty() ? displayName(node) : parts.join(QStringLiteral(" › "));
}

} // namespace sw

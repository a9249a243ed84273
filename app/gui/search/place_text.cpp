#include "app/gui/search/place_text.h"

#include "model/items/node_text.h"
#include "model/items/outline_model.h"

namespace sw {
namespace {

QString withoutMiddle(const QString& name)
{
    constexpr qsizetype start = 21;
    constexpr qsizetype end = 10;
    return name.size() <= start + end + 1 ? name : name.first(start) + u'…' + name.last(end);
}

} // namespace

QString briefName(const SavedObject& object)
{
    return withoutMiddle(objectLabel(object));
}

QString placeText(const Snapshot& snapshot, const Node& node)
{
    constexpr int mostOuters = 4;
    const ObjectGraph& graph = snapshot.objects();
    ObjectIndex holder = graph.objectHolding(node);
    const SavedObject object = holder == noObject ? SavedObject() : graph.object(holder);

    QStringList parts;
    for (Node at = node; at.parent() && at.id() != object.record; at = at.parent()) {
        if (at.id() == object.properties && at != node)
            break;
        if (!at.shape().primary && at.parent().role() != Role::MapEntry)
            parts.prepend(withoutMiddle(displayName(at).simplified()));
    }
    for (int named = 0; holder != noObject && named < mostOuters;
         ++named, holder = graph.object(holder).outer) {
        if (named > 0 && graph.object(holder).kind == ObjectKind::External)
            break;
        parts.prepend(briefName(graph.object(holder)));
    }
    return parts.isEmpty() ? displayName(node) : parts.join(QStringLiteral(" › "));
}

QString briefValue(const Node& node)
{
    const Node leaf = node.primaryLeaf();
    if (!leaf || leaf.kind() != Kind::String)
        return displayValue(node);
    const std::string text = leaf.text();
    const Role role = leaf.shape().primary ? leaf.parent().role() : leaf.role();
    const bool isPath = role == Role::Reference || role == Role::SoftReference || text.starts_with("/Game/")
        || text.starts_with("/Script/");
    return isPath || role == Role::Enum ? shortName(text) : displayValue(node);
}

} // namespace sw

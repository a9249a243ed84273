#include "model/items/bookkeeping.h"

#include "model/graph/record_fields.h"

namespace sw {

bool isBookkeeping(const Node& member, const ObjectGraph& objects)
{
    const Shape& shape = member.shape();
    if (shape.role == Role::Header || shape.name == classMemberName)
        return true;
    const Node holder = member.parent();
    const ObjectIndex index = objects.objectHolding(holder);
    if (index >= objects.savedCount() || member.role() == Role::ScriptObject)
        return false;
    const SavedObject& object = objects.object(index);
    const bool isRecord = holder.id() == object.record;
    if (isRecord && holder.role() == Role::MapEntry)
        return member.row() == 0;
    const bool isBody =
        isRecord || (holder.parent().id() == object.record && holder.parent().role() == Role::MapEntry);
    if (!isBody) {
        // A format may write an object's links to its parent and components among its properties.
        const TypeName& type = shape.type.name == "Array" ? shape.type.parameter(0) : shape.type;
        return holder.id() == object.properties && shape.pinned && type.name == "Object";
    }
    const Node leaf = member.primaryLeaf();
    if (!leaf || holdsNickname(shape))
        return false;
    // A record that keeps its data apart has little else to tell, unless in numbers.
    const bool keepsDataApart = object.properties != noNode && object.properties != holder.id();
    const bool isMeasure = leaf.kind() == Kind::Integer || leaf.kind() == Kind::Float
        || leaf.role() == Role::Enum || leaf.kind() == Kind::ByteArray || leaf.kind() == Kind::Opaque;
    return shape.derived || objects.dependsOn(leaf) || (keepsDataApart && !isMeasure);
}

} // namespace sw

#include "serialization/tree/value.h"

#include "serialization/tree/tree.h"

#include <algorithm>

namespace sw {

const Value* Value::child(std::string_view childName) const
{
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Value& candidate) { return candidate.name == childName; });
    return found == children.end() ? nullptr : &*found;
}

Value* Value::child(std::string_view childName)
{
    return const_cast<Value*>(std::as_const(*this).child(childName));
}

Value valueOf(const Node& node)
{
    const Shape& shape = node.shape();
    Value value{shape.name, shape.arrayIndex, shape.type, node.value(), {}, shape.attributes};
    value.children.reserve(node.childCount());
    for (const Node& child : node.children())
        value.children.push_back(valueOf(child));
    return value;
}

} // namespace sw

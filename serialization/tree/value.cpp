#include "serialization/tree/value.h"

#include "serialization/tree/stream.h"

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
    Value value{shape.name, shape.arrayIndex, shape.type, {}, {}, shape.attributes};
    // What a stream holds is of its own format, so it travels as the bytes that are stored.
    if (shape.stream) {
        if (const Result<Slice> stored = storedBytes(node)) {
            value.scalar = toBytes(stored->view);
            return value;
        }
    }
    value.scalar = shape.measure ? measuredValue(node) : node.value();
    value.children.reserve(node.childCount());
    for (const Node& child : node.children())
        value.children.push_back(valueOf(child));
    return value;
}

} // namespace sw

#include "model/edit/value_match.h"

#include "serialization/tree/stream.h"

#include <algorithm>

namespace sw {

bool holdsValue(const Node& node, const Value& value)
{
    const Shape& shape = node.shape();
    if (shape.derived)
        return true;
    if (const Bytes* bytes = shape.stream ? std::get_if<Bytes>(&value.scalar) : nullptr) {
        const Result<Slice> stored = storedBytes(node);
        return stored && sameBytes(stored->view, *bytes);
    }
    if (node.childCount() != value.children.size() || !typesAgree(shape.type, value.type)
        || (!value.attributes.empty() && value.attributes != shape.attributes)
        || !sameScalar(node.value(), value.scalar))
        return false;
    for (std::uint32_t row = 0; row < node.childCount(); ++row) {
        const Node child = node.child(row);
        const Value& wanted = value.children[row];
        if (child.name() != wanted.name || child.shape().arrayIndex != wanted.arrayIndex
            || !holdsValue(child, wanted))
            return false;
    }
    return true;
}

std::vector<Node> pairByName(const Node& node, const Value& value)
{
    std::multimap<std::pair<std::string_view, std::uint32_t>, Node> unpaired;
    for (const Node& child : node.children())
        unpaired.insert({{child.name(), child.shape().arrayIndex}, child});
    std::vector<Node> partners;
    partners.reserve(value.children.size());
    for (const Value& wanted : value.children) {
        const std::pair<std::string_view, std::uint32_t> key{wanted.name, wanted.arrayIndex};
        const auto found = unpaired.lower_bound(key);
        const bool paired = found != unpaired.end() && found->first == key;
        partners.push_back(paired ? found->second : Node());
        if (paired)
            unpaired.erase(found);
    }
    return partners;
}

} // namespace sw

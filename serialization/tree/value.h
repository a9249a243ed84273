#pragma once

#include "serialization/tree/scalar.h"
#include "serialization/tree/shape.h"

namespace sw {

class Node;

/// A subtree by value, free of any file: what is pasted, imported, and added by a scenario.
/// A format's BranchCodec encodes it in its own dialect. What is left empty takes its default:
/// an empty Value is a zeroed element, and an element's type comes from its container.
struct Value {
    std::string name{};
    std::uint32_t arrayIndex = 0;
    TypeName type{};
    Scalar scalar{}; ///< Of a leaf. For an opaque one, its bytes.
    std::vector<Value> children{};
    Attributes attributes{};

    bool hasScalar() const { return !isUnset(scalar); }
    /// Null when there is no child of that name.
    const Value* child(std::string_view childName) const;
    Value* child(std::string_view childName);
};

Value valueOf(const Node& node);

} // namespace sw

#include "model/knowledge/stored_defaults.h"

#include "serialization/archive/unicode.h"
#include "serialization/unreal/attributes.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>

namespace sw {
namespace {

std::optional<bool> leafEquals(const Node& leaf, const Scalar& wanted)
{
    // Through the leaf's codec, which knows its width and how it spells null.
    const ValueCodec& codec = *leaf.shape().codec;
    LeafBytes made{toBytes(leaf.head()), toBytes(leaf.body()), toBytes(leaf.tail())};
    if (leaf.kind() == Kind::Opaque || !codec.encode(wanted, made))
        return std::nullopt;
    const Scalar exact = codec.decode({made.head, made.body, made.tail});
    if (leaf.kind() == Kind::Float)
        return toDouble(exact) == toDouble(leaf.value());
    if (leaf.kind() != Kind::String || leaf.role() == Role::None)
        return sameScalar(exact, leaf.value());
    const auto spelled = [&leaf](const std::string& text) {
        return text.empty() ? "none" : lowerCased(leaf.role() == Role::Enum ? withoutEnumType(text) : text);
    };
    return spelled(toText(exact)) == spelled(leaf.text());
}

/// What an element leaves out has its struct's default, which need not be what `wanted` has there.
std::optional<bool> nodeEquals(const Node& node, const Value& wanted, bool inElement)
{
    if (node.isLeaf())
        return wanted.children.empty() ? leafEquals(node, wanted.scalar) : false;
    if (const Node leaf = node.primaryLeaf(); leaf && wanted.children.empty())
        return leafEquals(leaf, wanted.scalar);
    if (node.role() == Role::Text)
        return node.childCount() <= 3 ? std::optional(!wanted.hasScalar()) : std::nullopt;

    const bool isSequence = node.shape().isSequence();
    // A set or a map is saved as its difference from the default.
    const bool isDifference = node.kind() == Kind::Set || node.kind() == Kind::Map;
    const std::optional<bool> differs =
        isDifference && !wanted.children.empty() ? std::nullopt : std::optional(false);
    if (node.shape().attributes.contains(unreal::attribute::removedBytes))
        return false;
    if (isSequence && node.childCount() != wanted.children.size())
        return differs;
    bool isSure = isSequence || !inElement || node.childCount() >= wanted.children.size();
    for (const Node& child : node.children()) {
        const auto part = isSequence
            ? wanted.children.begin() + child.row()
            : std::find_if(wanted.children.begin(), wanted.children.end(), [&child](const Value& each) {
                  return each.arrayIndex == child.shape().arrayIndex
                      && equalsIgnoringCase(each.name, child.name());
              });
        const std::optional<bool> equal =
            part == wanted.children.end() ? std::nullopt : nodeEquals(child, *part, inElement || isSequence);
        if (equal == false)
            return differs;
        isSure = isSure && equal.has_value();
    }
    return isSure ? std::optional(true) : std::nullopt;
}

} // namespace

Value asStored(const schema::Schema& schema, Value declared)
{
    const schema::Type* type = schema.findType(declared.type);
    const bool isNative = type != nullptr && type->native;
    // An old tag has no place for the packages, and leaves them out.
    declared.type = schema.storedType(declared.type, true);
    if (declared.type.name == "Text" && toText(declared.scalar).empty())
        declared.scalar = {};
    for (Value& part : declared.children) {
        // As text, a vector's number suits either width.
        if (isNative && std::holds_alternative<double>(part.scalar))
            part.scalar = toText(part.scalar);
        part = asStored(schema, std::move(part));
    }
    return declared;
}

std::optional<bool> equalsDefault(const Node& node, const Value& wanted)
{
    return nodeEquals(node, wanted, false);
}

} // namespace sw

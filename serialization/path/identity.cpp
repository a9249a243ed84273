#include "serialization/path/identity.h"

#include "serialization/archive/unicode.h"

#include <algorithm>
#include <array>

namespace sw {
namespace {

/// How well a field names its record; the best comes first.
enum class Aptness : std::uint8_t { Path, Name, Id, AnyGuid, SomeName, SomeId, None };

bool isAnyOf(std::string_view label, std::initializer_list<std::string_view> names)
{
    return std::any_of(names.begin(), names.end(),
                       [label](std::string_view name) { return equalsIgnoringCase(label, name); });
}

bool namesAnother(std::string_view label)
{
    constexpr std::array<std::string_view, 6> others{"Outer", "Parent", "Owner", "Class", "Target", "Type"};
    return std::any_of(others.begin(), others.end(),
                       [label](std::string_view word) { return label.find(word) != std::string_view::npos; });
}

Aptness aptnessOf(std::string_view label, Kind kind)
{
    if (kind == Kind::String && isAnyOf(label, {"PathName", "ObjectPath", "ActorPath", "Path"}))
        return Aptness::Path;
    if (kind == Kind::String && isAnyOf(label, {"ActorName", "ObjectName", "Name"}))
        return Aptness::Name;
    if (kind != Kind::String && kind != Kind::Integer && kind != Kind::Guid)
        return Aptness::None;
    if (isAnyOf(label, {"Id", "Guid", "Uid", "Uuid", "UniqueId", "InstanceId", "Key", "Identifier"}))
        return Aptness::Id;
    Aptness aptness = Aptness::None;
    if (kind == Kind::Guid)
        aptness = Aptness::AnyGuid;
    else if (kind == Kind::String && label.ends_with("Name"))
        aptness = Aptness::SomeName;
    else if (label.ends_with("ID") || label.ends_with("Id") || label.ends_with("_id"))
        aptness = Aptness::SomeId;
    return aptness == Aptness::None || namesAnother(label) ? Aptness::None : aptness;
}

void addKeyLeaves(const Node& key, std::vector<Node>& leaves)
{
    walk(key, [&leaves](const Node& node) {
        if (node.isLeaf() && !node.shape().derived)
            leaves.push_back(node);
        return true;
    });
}

std::vector<Node> recordIdentity(const Node& record)
{
    std::vector<Node> marked;
    Node best;
    Aptness bestAptness = Aptness::None;
    for (const Node& field : record.children()) {
        const Node leaf = field.primaryLeaf();
        if (field.shape().identifies) {
            addKeyLeaves(leaf ? leaf : field, marked);
        } else if (leaf && marked.empty() && !leaf.shape().derived) {
            if (const Aptness aptness = aptnessOf(field.shape().label(), leaf.kind());
                aptness < bestAptness) {
                best = leaf;
                bestAptness = aptness;
            }
        }
    }
    return marked.empty() && best ? std::vector{best} : marked;
}

} // namespace

std::vector<Node> identityLeaves(const Node& element)
{
    std::vector<Node> leaves;
    const Node parent = element.parent();
    if (element.role() == Role::MapEntry && element.childCount() > 0)
        addKeyLeaves(element.child(0U), leaves);
    else if (parent && parent.kind() == Kind::Set)
        addKeyLeaves(element, leaves);
    else if (element.kind() == Kind::Struct)
        return recordIdentity(element);
    return leaves;
}

std::string identityKey(const Node& element)
{
    std::string key;
    for (const Node& leaf : identityLeaves(element))
        key += leaf.text() + '\x1F';
    return key;
}

std::string engineKeyOf(const Node& element)
{
    std::string key;
    // The names count, because a struct leaves out the members that have their defaults.
    for (const Node& leaf : identityLeaves(element)) {
        const std::string text = lowerCased(leaf.text());
        key += leaf.name() + '=' + std::to_string(text.size()) + ':' + text;
    }
    return key;
}

} // namespace sw

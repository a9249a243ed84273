#include "serialization/path/identity.h"

#include "serialization/archive/unicode.h"
#include "serialization/value/engine_rules.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace sw {
namespace {

/// Paths and objects differ in a few words. Paths that users have stored depend on that.
enum class WordUse : std::uint8_t { Both, Paths, Objects };

Naming namingOf(std::string_view label, WordUse use)
{
    static const std::tuple<Naming, WordUse, std::vector<std::string_view>> table[] = {
        {Naming::Path, WordUse::Both, {"Path", "PathName", "ActorPath", "ObjectPath"}},
        {Naming::Path, WordUse::Objects, {"ActorPathName", "ObjectPathName"}},
        {Naming::ObjectName, WordUse::Both, {"ActorName", "ObjectName"}},
        {Naming::ObjectName, WordUse::Objects, {"ComponentName", "InstanceName"}},
        {Naming::Name, WordUse::Both, {"Name"}},
        {Naming::Id, WordUse::Both, {"Id", "Guid", "Uid", "UniqueId", "InstanceId"}},
        {Naming::Id, WordUse::Paths, {"Uuid", "Key", "Identifier"}},
        {Naming::Id, WordUse::Objects, {"ActorId", "ObjectId", "ActorGuid", "ObjectGuid"}},
    };
    const auto isLabel = [label](std::string_view word) { return equalsIgnoringCase(label, word); };
    for (const auto& [naming, usedBy, words] : table) {
        if ((usedBy == use || usedBy == WordUse::Both) && std::any_of(words.begin(), words.end(), isLabel))
            return naming;
    }
    return Naming::None;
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
    Naming bestAptness = Naming::None;
    for (const Node& field : record.children()) {
        const Node leaf = field.primaryLeaf();
        if (field.shape().identifies) {
            addKeyLeaves(leaf ? leaf : field, marked);
        } else if (leaf && marked.empty() && !leaf.shape().derived) {
            if (const Naming aptness = aptnessOf(field.shape().label(), leaf.kind()); aptness < bestAptness) {
                best = leaf;
                bestAptness = aptness;
            }
        }
    }
    return marked.empty() && best ? std::vector{best} : marked;
}

} // namespace

bool namesAnother(std::string_view label)
{
    constexpr std::array<std::string_view, 6> others{"Outer", "Parent", "Owner", "Class", "Target", "Type"};
    return std::any_of(others.begin(), others.end(),
                       [label](std::string_view word) { return label.find(word) != std::string_view::npos; });
}

Naming aptnessOf(std::string_view label, Kind kind)
{
    if (kind != Kind::String && kind != Kind::Integer && kind != Kind::Guid)
        return Naming::None;
    if (const Naming word = namingOf(label, WordUse::Paths);
        word == Naming::Id || (word < Naming::Id && kind == Kind::String))
        return word == Naming::ObjectName ? Naming::Name : word;
    Naming aptness = Naming::None;
    if (kind == Kind::Guid)
        aptness = Naming::AnyGuid;
    else if (kind == Kind::String && label.ends_with("Name"))
        aptness = Naming::SomeName;
    else if (label.ends_with("ID") || label.ends_with("Id") || label.ends_with("_id"))
        aptness = Naming::SomeId;
    return aptness == Naming::None || namesAnother(label) ? Naming::None : aptness;
}

Naming objectNamingOf(std::string_view label)
{
    return namingOf(label, WordUse::Objects);
}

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
    return identityKey(element, &Node::text);
}

std::string identityKey(const Node& element, const std::function<std::string(const Node& leaf)>& textOf)
{
    std::string key;
    for (const Node& leaf : identityLeaves(element))
        key += textOf(leaf) + '\x1F';
    return key;
}

std::string engineKeyOf(const Node& element)
{
    std::string key;
    // The names count, because a struct leaves out the members that have their defaults.
    for (const Node& leaf : identityLeaves(element)) {
        const std::string text = engineText(leaf);
        key += leaf.name() + '=' + std::to_string(text.size()) + ':' + text;
    }
    return key;
}

} // namespace sw

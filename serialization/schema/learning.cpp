#include "serialization/schema/learning.h"

#include "serialization/tree/tree.h"

#include <algorithm>
#include <set>

namespace sw::schema {
namespace {

class Learner {
public:
    explicit Learner(const ClassOfNode& classOf)
        : m_classOf(classOf)
    {
    }

    /// `type` is the node's within the member that holds it, and is made more exact where the node shows
    /// more. `standIn` names a struct that the save does not.
    void visit(const Node& node, TypeName* type, const std::string& standIn)
    {
        const Shape& shape = node.shape();
        if (shape.role == Role::Enum)
            return learnEntry(node, type);
        if (shape.isLeaf() || shape.isPacked() || shape.role == Role::Header || shape.role == Role::Text)
            return;
        if (shape.isSequence())
            return visitElements(node, type, standIn);
        learnTags(node);
        Type* owner = ownerOf(node, type, standIn);
        for (const Node& child : node.children()) {
            if (owner == nullptr || child.name().starts_with('@') || child.shape().pinned)
                visit(child, nullptr, {});
            else
                visitMember(*owner, child);
        }
    }

    Facts finish() &&
    {
        Facts facts;
        for (auto& [key, type] : m_types)
            facts.types.push_back(std::move(type));
        for (const std::string& tag : m_tags)
            facts.tags.push_back({.name = tag});
        return facts;
    }

private:
    Type& typeCalled(TypeKind kind, std::string_view name, std::string_view package)
    {
        const auto [entry, isNew] = m_types.try_emplace({kind, std::string(package), std::string(name)});
        if (isNew)
            entry->second = {.kind = kind, .name = std::string(name), .package = std::string(package)};
        return entry->second;
    }

    Type* ownerOf(const Node& node, TypeName* type, const std::string& standIn)
    {
        const Shape& shape = node.shape();
        if (shape.role == Role::Properties || !node.parent()) {
            const std::string_view path = m_classOf(node);
            return path.empty() ? nullptr : &typeCalled(TypeKind::Class, shortNameOf(path), packageOf(path));
        }
        if (shape.type.name != "Struct" || !shape.resizable)
            return nullptr;
        if (const TypeName& name = shape.type.parameter(0); !name.name.empty())
            return &typeCalled(TypeKind::Struct, name.name, name.parameter(0).name);
        if (type == nullptr || type->name != "Struct")
            return nullptr;
        type->parameters = {{standIn}};
        return &typeCalled(TypeKind::Struct, standIn, {});
    }

    void visitMember(Type& owner, const Node& node)
    {
        const Shape& shape = node.shape();
        const auto [place, isNewShape] = m_members.try_emplace({&owner, &shape}, owner.members.size());
        if (isNewShape) {
            const auto [named, isNew] = m_memberNames.try_emplace({&owner, shape.name}, owner.members.size());
            place->second = named->second;
            if (isNew)
                owner.members.push_back({.name = shape.name, .type = shape.type});
            Member& member = owner.members[place->second];
            member.arraySize = std::max(member.arraySize, shape.arrayIndex + 1);
        }
        if (shape.role != Role::Enum && (shape.isLeaf() || shape.isPacked()) && !shape.guessed)
            return;
        // A copy, because a struct that holds its own kind adds to these members meanwhile.
        TypeName type = shape.type;
        visit(node, &type, shape.isSequence() ? owner.name + '@' + shape.name : std::string());
        // The elements of an empty container are a mere guess.
        TypeName& known = owner.members[place->second].type;
        if (type.name == known.name && node.childCount() + (shape.role == Role::Enum ? 1 : 0) > 0)
            known = std::move(type);
    }

    void visitElements(const Node& node, TypeName* type, const std::string& standIn)
    {
        const auto parameter = [&](std::size_t index) {
            return type != nullptr && index < type->parameters.size() ? &type->parameters[index] : nullptr;
        };
        const std::string keyStandIn = standIn + "@key";
        for (const Node& element : node.children()) {
            if (element.role() == Role::MapEntry && element.childCount() == 2) {
                visit(element.child(0U), parameter(0), keyStandIn);
                visit(element.child(1U), parameter(1), standIn);
            } else {
                visit(element, parameter(0), standIn);
            }
        }
    }

    void learnEntry(const Node& node, TypeName* type)
    {
        const std::string entry = node.text();
        TypeName name = node.shape().type.parameter(0);
        if (name.name.empty() || name.name == "Enum") {
            const std::size_t colons = entry.rfind("::");
            if (colons == std::string::npos)
                return;
            name = {entry.substr(0, colons)};
            if (type != nullptr)
                type->parameters = {name};
        }
        Type& enumeration = typeCalled(TypeKind::Enum, name.name, name.parameter(0).name);
        if (entry != "None" && !entry.empty() && m_entries.emplace(&enumeration, entry).second)
            enumeration.entries.push_back({.name = entry});
    }

    void learnTags(const Node& node)
    {
        const auto learn = [&](const Node& leaf) {
            if (std::string tag = leaf.text(); !tag.empty() && tag != "None")
                m_tags.insert(std::move(tag));
        };
        const std::string& name = node.shape().type.parameter(0).name;
        if (name == "GameplayTag")
            learn(node.child("TagName"));
        if (const Node list = name == "GameplayTagContainer" ? node.child("GameplayTags") : Node()) {
            for (const Node& tag : list.children())
                learn(tag);
        }
    }

    const ClassOfNode& m_classOf;
    std::map<std::tuple<TypeKind, std::string, std::string>, Type> m_types;
    std::map<std::pair<const Type*, const Shape*>, std::size_t> m_members;
    std::map<std::pair<const Type*, std::string>, std::size_t> m_memberNames;
    std::set<std::pair<const Type*, std::string>> m_entries;
    std::set<std::string> m_tags;
};

} // namespace

Facts learnFrom(const Tree& tree, const ClassOfNode& classOf)
{
    Learner learner(classOf);
    learner.visit(tree.root(), nullptr, {});
    return std::move(learner).finish();
}

} // namespace sw::schema

#include "serialization/schema/binding.h"

#include "serialization/archive/unicode.h"
#include "serialization/schema/defaults.h"
#include "serialization/tree/basic_codecs.h"
#include "serialization/tree/tree.h"

namespace sw::schema {
namespace {

/// The GUID in a property's tag, as a Member spells it.
std::string tagGuidOf(const Shape& shape)
{
    const auto found = shape.attributes.find("guid");
    const std::optional<Bytes> bytes =
        found == shape.attributes.end() ? std::nullopt : fromHex(found->second);
    return bytes && bytes->size() == 16 ? toText(codecOf(Primitive::Guid).decode({{}, *bytes, {}})) : "";
}

bool isEnumLike(const TypeName& type)
{
    return type.name == "Enum" || type.name == "Byte";
}

} // namespace

std::string_view Binding::allowedClass() const
{
    return !member ? std::string_view() : isKey ? member->allowedKeyClass : member->allowedClass;
}

Binder::Binder(const Schema& schema, ClassOfNode classOf)
    : m_schema(schema)
    , m_classOf(std::move(classOf))
{
}

Binding Binder::bind(const Node& node) const
{
    const Node parent = node.parent();
    return bind(node, parent ? bind(parent) : Binding());
}

Binding Binder::bind(const Node& node, const Binding& parent) const
{
    const Node holder = node.parent();
    Binding binding;
    if (holder && (holder.shape().isSequence() || holder.role() == Role::MapEntry)) {
        binding = {parent.owner, parent.member, true,
                   holder.role() == Role::MapEntry && node.name() == "key"};
        const TypeName* container = parent.declared;
        const bool inMap = holder.kind() == Kind::Map || holder.role() == Role::MapEntry;
        if (container == nullptr || !isContainerType(container->name) || (container->name == "Map") != inMap)
            binding.declared = nullptr;
        else if (holder.kind() == Kind::Map)
            binding.declared = container;
        else
            binding.declared =
                &container->parameter(holder.role() == Role::MapEntry && !binding.isKey ? 1 : 0);
    } else if (parent.type != nullptr && !node.name().starts_with('@')) {
        binding.owner = parent.type;
        binding.member = m_schema.findMember(*parent.type, node.name());
        if (!binding.member)
            binding.member = m_schema.findMember(*parent.type, node.name(), tagGuidOf(node.shape()));
        binding.declared = binding.member ? &binding.member->type : nullptr;
    }
    binding.type = typeOf(node, binding.declared);
    return binding;
}

const Type* Binder::typeOf(const Node& node, const TypeName* declared) const
{
    if (node.role() == Role::Properties || !node.parent()) {
        const std::string_view name = m_classOf(node);
        auto known = m_classes.find(name);
        if (known == m_classes.end())
            known = m_classes.emplace(name, m_schema.findType(name, TypeKind::Class)).first;
        return known->second;
    }
    const TypeName& stored = node.shape().type;
    if (stored.name != "Struct" && !isEnumLike(stored))
        return nullptr;
    const bool sameSort = declared != nullptr
        && (declared->name == stored.name || (isEnumLike(*declared) && isEnumLike(stored)));
    const Type* expected = sameSort ? m_schema.findType(*declared) : nullptr;
    // Old tags do not name what a container holds, and the reader calls such an enum `Enum`.
    const std::string& name = stored.parameter(0).name;
    const bool isUnnamed = name.empty() || name == "Enum";
    if (expected != nullptr && (isUnnamed || equalsIgnoringCase(expected->name, name)))
        return expected;
    if (node.role() == Role::Enum && isUnnamed) {
        const std::string entry = node.text();
        const std::size_t colons = entry.rfind("::");
        return colons == std::string::npos ? nullptr
                                           : m_schema.findType(entry.substr(0, colons), TypeKind::Enum);
    }
    return m_schema.findType(stored);
}

std::optional<Value> Binder::defaultOf(const Node& node) const
{
    const Binding binding = bind(node);
    if (binding.isElement) {
        const bool isEntry = node.role() == Role::MapEntry;
        return binding.declared == nullptr || isEntry ? std::nullopt
                                                      : schema::defaultOf(m_schema, *binding.declared);
    }
    return binding.member ? defaultOf(node.parent(), *binding.member.member, node.shape().arrayIndex)
                          : std::nullopt;
}

std::optional<Value> Binder::defaultOf(const Node& parent, const Member& member,
                                       std::uint32_t arrayIndex) const
{
    const Binding holder = bind(parent);
    if (holder.type == nullptr)
        return std::nullopt;
    if (holder.type->kind == TypeKind::Class || holder.isElement)
        return schema::defaultOf(m_schema, *holder.type, member, arrayIndex);
    std::optional<Value> whole = defaultOf(parent);
    if (!whole)
        return std::nullopt;
    for (Value& part : whole->children) {
        if (part.name == member.name && part.arrayIndex == arrayIndex)
            return std::move(part);
    }
    return std::nullopt;
}

} // namespace sw::schema

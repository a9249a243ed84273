#include "model/knowledge/blanks.h"

#include "model/knowledge/stored_defaults.h"
#include "serialization/schema/defaults.h"
#include "serialization/unreal/attributes.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>

namespace sw {
namespace {

/// Types of one name may hold each other.
constexpr int deepestBlank = 12;

bool givesDefaults(const schema::Type& type)
{
    return type.origin.source != schema::Source::Mappings && !type.origin.isLearned();
}

} // namespace

Attributes attributesToModelOn(const Shape& shape)
{
    Attributes attributes = shape.attributes;
    attributes.erase(unreal::attribute::removed);
    attributes.erase(unreal::attribute::removedBytes);
    return attributes;
}

BlankMaker::BlankMaker(const schema::Schema* schema, const LikeValues& likeValues)
    : m_schema(schema)
    , m_likeValues(likeValues)
{
}

Value BlankMaker::make(const TypeName& type, const Like* place, int depth) const
{
    const schema::Type* known = m_schema != nullptr ? m_schema->findType(type) : nullptr;
    const Like* sort = m_likeValues.ofStruct(type);
    if (sort == nullptr)
        sort = place;
    const Node model = place != nullptr ? place->example : sort != nullptr ? sort->example : Node();
    Value blank{.type = type};
    if (model && model.kind() != Kind::Opaque)
        blank.attributes = attributesToModelOn(model.shape());
    if (std::optional<Value> exact =
            known != nullptr && givesDefaults(*known) ? schema::defaultOf(*m_schema, type) : std::nullopt) {
        exact = asStored(*m_schema, std::move(*exact));
        blank.scalar = std::move(exact->scalar);
        blank.children = std::move(exact->children);
        return blank;
    }
    // Zero is no entry.
    if (known != nullptr && !known->entries.empty())
        blank.scalar = known->entries.front().name;
    else if (model && isSavedByName(model) && depth > 0)
        blank.scalar = model.value();
    if (type.name != "Struct" || depth == deepestBlank)
        return blank;
    if (model && model.kind() == Kind::Struct && model.shape().resizable)
        addSeenMembers(blank, *sort, model, depth);
    if (known != nullptr && !known->native && (!model || model.shape().resizable))
        addListedMembers(blank, *known, depth);
    return blank;
}

void BlankMaker::addSeenMembers(Value& blank, const Like& sort, const Node& model, int depth) const
{
    for (const Like* member : sort.members) {
        const Shape& shape = member->example.shape();
        if (!canBeModel(shape) || shape.kind == Kind::Opaque || member->isMixed
            || shape.attributes.contains(unreal::attribute::layout))
            continue;
        Value& part = blank.children.emplace_back(make(shape.type, member, depth + 1));
        part.name = shape.name;
        part.arrayIndex = shape.arrayIndex;
        // Zero would make these useless: nothing can be seen at scale 0, and no row found without a table.
        if (model.role() == Role::Transform && shape.name == "Scale3D")
            part.children = {
                {.name = "X", .scalar = 1.0}, {.name = "Y", .scalar = 1.0}, {.name = "Z", .scalar = 1.0}};
        else if (const Node table = shape.name == "DataTable" ? model.child(shape.name) : Node())
            part = valueOf(table);
    }
    // The game reads what it writes around a struct's properties, so that must be there.
    for (const Node& child : model.children()) {
        if (child.shape().pinned && child.kind() == Kind::Opaque && !child.shape().broken)
            blank.children.insert(child.name() == "@trailer" ? blank.children.end() : blank.children.begin(),
                                  valueOf(child));
    }
}

void BlankMaker::addListedMembers(Value& blank, const schema::Type& type, int depth) const
{
    for (const schema::FoundMember& member : m_schema->membersOf(type)) {
        if (member->transient || member->deprecated || blank.child(member->name) != nullptr
            || member->type.name.ends_with("Delegate"))
            continue;
        Value part = make(m_schema->storedType(member->type, true), nullptr, depth + 1);
        const bool isEnum =
            part.type.name == "Enum" || (part.type.name == "Byte" && !part.type.parameters.empty());
        part.name = member->name;
        if (!isEnum || part.hasScalar())
            blank.children.push_back(std::move(part));
    }
}

} // namespace sw

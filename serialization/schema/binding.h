#pragma once

#include "serialization/schema/schema.h"
#include "serialization/tree/node.h"

#include <functional>

namespace sw::schema {

/// What a schema says about one node of a save. Each part may be unknown.
struct Binding {
    /// The class or struct whose property the node is, or whose container holds it as an element.
    const Type* owner = nullptr;
    /// That property. It is false where `owner` has no such member.
    FoundMember member{};
    bool isElement = false; ///< An element, entry, key or value within `member`, not the member itself.
    bool isKey = false;     ///< A map's key.
    /// The node's own type as the schema declares it: for an element, a parameter of the member's.
    /// A map's entry has the map's.
    const TypeName* declared = nullptr;
    /// What the node is: the class of an object's properties, a struct or an enum. It goes by the save where
    /// that names another type than `declared`.
    const Type* type = nullptr;

    /// The class that a reference here may lead to; empty where that is not known.
    std::string_view allowedClass() const;
};

/// The class of the object whose properties are the children of this node, or empty. It is asked about the
/// root and each node of Role::Properties.
using ClassOfNode = std::function<std::string_view(const Node&)>;

/// Finds the schema's types and members for the nodes of one save. It caches, so each thread has its own.
class Binder {
public:
    Binder(const Schema& schema, ClassOfNode classOf);

    const Schema& schema() const { return m_schema; }
    /// It takes a step for each ancestor.
    Binding bind(const Node& node) const;
    /// One step, for a walk that has the binding of the node's parent.
    Binding bind(const Node& node, const Binding& parent) const;

    /// What the game has for a property or a part of one when the save leaves it out; nothing if unknown.
    /// A struct's member takes it from the default of the property that holds the struct, as the engine does.
    std::optional<Value> defaultOf(const Node& node) const;
    /// The same for a member of `parent`, present or absent.
    std::optional<Value> defaultOf(const Node& parent, const Member& member,
                                   std::uint32_t arrayIndex = 0) const;

private:
    const Type* typeOf(const Node& node, const TypeName* declared) const;

    const Schema& m_schema;
    ClassOfNode m_classOf;
    mutable std::map<std::string, const Type*, std::less<>> m_classes;
};

} // namespace sw::schema

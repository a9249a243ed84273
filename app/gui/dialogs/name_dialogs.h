#pragma once

#include "model/items/item_roles.h"
#include "model/knowledge/known_property.h"

#include <optional>

class QWidget;

namespace sw {

enum class NewPropertyPlace : std::uint8_t { Properties, ScriptObject, Script };

struct NewProperty {
    enum class Kind : std::uint8_t { Value, ScriptObject, ScriptCall };

    Kind kind = Kind::Value;
    std::string name{};
    std::optional<TypeName> type{}; ///< Nothing to take it from a similar record.
    std::string value{};            ///< As typed; for a script object, its class.
    std::optional<KnownProperty>
        known{}; ///< Where the name is that of an absent member, and no other type was given.
};

std::optional<NewProperty> askForNewProperty(QWidget* parent, NewPropertyPlace place, const NodeRef& list);

struct NewName {
    std::string name;
    bool updatesReferences;
};

std::optional<NewName> askForNewName(QWidget* parent, const QString& name, std::size_t references);

} // namespace sw

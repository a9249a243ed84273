#pragma once

#include "serialization/tree/value.h"

namespace sw {

/// What is known of a property or an element, present or absent. Empty texts are not known.
struct KnownProperty {
    std::string name{}; ///< As saves store it.
    std::uint32_t arrayIndex = 0;
    bool isIndexed = false; ///< One element of a C array.
    TypeName type{};
    Attributes attributes{}; ///< What its format needs to write it like the others in this save.
    bool isAbsent = false;

    /// What the game has where the save leaves it out, ready to be inserted. A struct's has those members
    /// whose defaults are known.
    std::optional<Value> defaultValue{};
    std::optional<bool> isAtDefault{}; ///< Nothing where the default is not known well enough.

    std::string displayName{};
    std::string category{};
    std::string tooltip{};
    std::optional<double> minimum{}, maximum{}; ///< An edit beyond these is refused.
    std::optional<double> sliderMinimum{}, sliderMaximum{};
};

struct ValueChoice {
    std::string value; ///< As the save stores it.
    std::string label; ///< As a designer knows it.
    std::string tooltip{};
    std::string table{}; ///< Of a row: the path of its data table.
};

/// What a value could be set to.
struct Choices {
    enum class Of : std::uint8_t { Text, Enum, Tag, Asset, Class, Row };

    Of of = Of::Text;
    /// The project lists them, and has no others. Otherwise they are suggestions.
    bool areCertain = false;
    std::vector<ValueChoice> list{};
};

} // namespace sw
